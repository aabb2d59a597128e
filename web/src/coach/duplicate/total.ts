import type { Run } from "../../engine/messages";
import { asGain, asScore } from "../../words/formats";
import { wordingOf } from "../wording";

/** A player's points over all the deals. */
export const sumOf = ({ lines }: Run) => lines.reduce((sum, { points }) => sum + points, 0);

/** The same, written as the game writes them. */
export const totalOf = (game: string, run: Run) =>
  wordingOf(game).netPoints ? asGain(sumOf(run)) : asScore(sumOf(run));
