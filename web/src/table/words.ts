/** A frame in words: the heading, the line above the hand, and what a screen reader is told. */
import type { Frame, Scene } from "../engine/messages";
import { who } from "../players";
import { say, t } from "../words/words.svelte";
import { isMine } from "./sides";

const whoAt = (scene: Scene, seat: number) => who(isMine(scene, seat) ? null : scene.seats[seat].name);

/** How the deal stands, in short marked texts, the most useful first. */
export function factsOf({ heading, trumps, title }: Scene): string[] {
  return [...heading, ...(trumps ? [t("trumps-are", { suit: trumps })] : []), title].map(say);
}

/** What is going on, while the player has nothing to decide. */
export function meanwhile({ event, scene }: Frame): string {
  if (scene.trick?.complete) return t("felt-news-trick", { who: whoAt(scene, scene.trick.winner) });
  return say(event.kind === "declare" ? event.said : scene.status);
}

/** What just happened. A summary needs no telling: its dialog takes the focus. */
export function told({ event, scene }: Frame): string {
  switch (event.kind) {
    case "play":
      return t("felt-news-play", { who: whoAt(scene, event.seat!), card: event.action! });
    case "trick":
      return t("felt-news-trick", { who: whoAt(scene, event.seat!) });
    case "undo":
      return t("felt-news-undo");
    default:
      return say(event.said);
  }
}
