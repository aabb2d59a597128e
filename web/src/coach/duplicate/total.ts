import type { Run } from "../../engine/messages";
import { table } from "../../text/table";
import { wordingOf } from "../wording";

/** A player's points over all the deals. */
export const sumOf = ({ lines }: Run) => lines.reduce((sum, { points }) => sum + points, 0);

/** The same, written as the game writes them. */
export const totalOf = (game: string, run: Run) =>
  wordingOf(game).netPoints ? table.gain(sumOf(run)) : table.number(sumOf(run));
