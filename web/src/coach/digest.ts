/** The little of a review that Puzzles and the statistics need. A whole one is far too large to list. */
import type { Review } from "../engine/messages";
import { isOwn } from "../storage/records";
import { isMistake } from "./verdicts";

export interface Digest {
  id: string;
  /** Those that make a fair puzzle, each with what it cost in the chance of winning. */
  mistakes: { deal: number; at: number; cost: number }[];
  /** The points that decisions lost a deal; null until the game is over and all of it is reviewed. */
  lost: number | null;
}

export function digestOf({ id, record, review }: { id: string; record: string; review: Review }): Digest {
  if (!isOwn(record)) return { id, mistakes: [], lost: null };
  const { deals, finished_deals, winners, split } = review;
  const whole = winners.length > 0 && deals.length >= finished_deals;
  return {
    id,
    mistakes: deals
      .flatMap(({ moments }) => moments.filter((moment) => moment.puzzle ?? isMistake(moment)))
      .map(({ deal, at, cost }) => ({ deal, at, cost: cost.win_chance })),
    lost: whole ? Math.max(0, -(split.bidding + split.play) / deals.length) : null,
  };
}
