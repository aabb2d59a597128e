import type { Decision, Scene } from "../../engine/messages";
import type { Box } from "../geometry";

/** What every decision's tray is given. */
export interface DecisionProps {
  scene: Scene;
  decision: Decision;
  box: Box;
  suggested: string[];
  onact: (...actions: string[]) => void;
  /** Tell the player why a choice is barred. */
  onrefuse: (why: string) => void;
}

/** The height that a phase's tray needs, in units. */
export function trayHeight({ phase, game, seat, seats }: Scene): number {
  if (game.type === "oh-hell") return phase === "bidding" ? (game.cards > 5 ? 118 : 66) : 0;
  if (phase === "bidding" || phase === "raising") return 290;
  if (seats[seat].role !== "bidder") return 0;
  return phase === "burying" ? 150 : phase === "calling" ? 200 : 0;
}
