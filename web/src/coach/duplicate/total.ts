import type { Run } from "../../engine/messages";
import { table } from "../../text/table";
import { wordingOf } from "../wording";

/** A player's points over all the deals, written as the game writes them. */
export function totalOf(game: string, { lines }: Run): string {
  const total = lines.reduce((sum, { points }) => sum + points, 0);
  return wordingOf(game).netPoints ? table.gain(total) : table.number(total);
}
