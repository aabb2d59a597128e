/** A frame in words: the heading, the line above the hand, and what a screen reader is told. */
import type { Frame, Scene } from "../engine/messages";
import { table } from "../text/table";

const { news } = table;

function who(scene: Scene, seat: number): string | null {
  return seat === scene.seat ? null : scene.seats[seat].name;
}

/** How the deal stands, in short marked texts, the most useful first. */
export function factsOf({ heading, trumps, title }: Scene): string[] {
  return [...heading, ...(trumps ? [table.heading.trumps(trumps)] : []), title];
}

/** What is going on, while the player has nothing to decide. */
export function meanwhile({ event, scene }: Frame): string {
  if (scene.trick?.complete) return news.trick(who(scene, scene.trick.winner));
  return event.kind === "declare" ? event.said! : scene.status;
}

/** What just happened. A summary needs no telling: its dialog takes the focus. */
export function told({ event, scene }: Frame): string {
  switch (event.kind) {
    case "play":
      return news.play(who(scene, event.seat!), event.action!);
    case "trick":
      return news.trick(who(scene, event.seat!));
    case "undo":
      return news.undo;
    default:
      return event.said ?? "";
  }
}
