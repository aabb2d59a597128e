/** A scene in words: the line above the hand, and what a screen reader is told. */
import type { Decision, Frame, Scene } from "../engine/messages";
import { table } from "../text/table";

const { status, news, heading } = table;

function who(scene: Scene, seat: number): string | null {
  return seat === scene.seat ? null : scene.seats[seat].name;
}

export function prompt(scene: Scene, decision: Decision): string {
  switch (decision.kind) {
    case "bid":
      return status.yourBid;
    case "call":
      return status.yourCall((scene.game.type === "five-hundred" && scene.game.standing?.action) || null);
    case "raise":
      return status.yourRaise;
    case "bury":
      return status.yourBurial(decision.count);
    case "partner":
      return status.yourPartner;
    case "play":
      if (!scene.hand.length) return status.yourBlind;
      if (!scene.trick?.plays.length) return status.yourLead;
      return scene.trick.led ? status.yourFollow(scene.trick.led) : status.yourTurn;
  }
}

/** What is going on, while the player has nothing to decide. */
export function meanwhile(frame: Frame): string {
  const { event, scene } = frame;
  if (scene.trick?.complete) return news.trick(who(scene, scene.trick.winner));
  if (event.kind === "declare") return told(frame);
  if (scene.seats[scene.seat].sitting_out) return status.sittingOut;
  const names = scene.seats
    .filter(({ to_act, seat }) => to_act && seat !== scene.seat)
    .map(({ name }) => name);
  if (!names.length || scene.phase === "over") return "";
  return scene.phase === "bidding" ? status.bidding(names) : status[scene.phase](names[0]);
}

/** What just happened. A summary needs no telling: its dialog takes the focus. */
export function told({ event, scene }: Frame): string {
  const doer = who(scene, event.seat ?? scene.dealer);
  const [first, second] = event.action?.split(":") ?? [];
  switch (event.kind) {
    case "deal": {
      const name = scene.game.type === "oh-hell" ? heading.round : heading.deal;
      const trumps = scene.trumps ? [heading.trumps(scene.trumps)] : [];
      return [name(scene.deal, scene.deals), news.deals(doer), ...trumps].join(". ");
    }
    case "bid":
      return news.bid(doer, event.action);
    case "declare":
      if (first === "alone") return news.alone(doer);
      return first === "call" ? news.calls(doer, second) : news.joker(doer, second);
    case "play": {
      const played = news.play(doer, scene.trick!.plays.at(-1)!.card);
      return second ? `${played}, ${table.trick.calls(second)}` : played;
    }
    case "kitty":
    case "bury":
    case "trick":
      return news[event.kind](doer);
    case "undo":
      return news.undo;
    default:
      return "";
  }
}
