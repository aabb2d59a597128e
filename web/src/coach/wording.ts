/** Each game's words for the coach. The build writes them, since a stored review is shown before the engine starts. */
import wordings from "virtual:coach";
import type { Moment } from "../engine/messages";
import { gameNamed } from "../games";
import { asDecimal } from "../words/formats";
import { t, type Text } from "../words/words.svelte";

/** As in `upcard.table.vocabulary`. */
type CallText = Record<"text" | "brief" | "spoken" | "deed", Text>;

export interface Wording {
  /** By name. The heading is empty where the aim has no chance to give. */
  aims: Record<string, { heading: Text; tricks: Text; footnote: Text } | undefined>;
  /** A seat's lead over its opponents is shown in place of its own points. */
  netPoints: boolean;
  decimals: number;
  /** Empty in a game with no bids. */
  biddingPhases: string[];
  /** What goes before the bid of the player's side, and of the other: "bid" and "they bid". */
  ownBid: Text;
  theirBid: Text;
  /** A message that takes `taken`, the tricks. */
  lineWithoutBid: { id: string } | null;
  /** The keys of its starter puzzles, from easy to hard. */
  starters: string[];
  /** By phase and action, as marked text. An action that is not here is a card. */
  calls: Record<string, Record<string, CallText | undefined> | undefined>;
  /** By phase, what is done with a card. */
  verbs: Record<string, Text | undefined>;
}

export const wordingOf = (game: string): Wording => wordings[gameNamed(game).name];

/** Writes an average of points, to as many places as matter in the game. */
export const pointsIn = (game: string) => (value: number) => asDecimal(value, wordingOf(game).decimals);

/** The same, with a plus sign before a gain. */
export const gainIn = (game: string) => (value: number) => asDecimal(value, wordingOf(game).decimals, "+");

/** As a percentage, or null if that would round to nothing. */
const chanceLost = ({ cost: { win_chance: chance } }: Moment) =>
  chance >= 0.0005 ? asDecimal(100 * chance, chance < 0.1 ? 1 : 0) : null;

export function costOf(game: string, moment: Moment): string {
  const points = moment.cost.points >= 0.05 ? pointsIn(game)(moment.cost.points) : null;
  return t("review-verdict-cost", { chance: chanceLost(moment), points });
}

export const shortCostOf = (game: string, moment: Moment) =>
  t("review-verdict-short-cost", { chance: chanceLost(moment), points: pointsIn(game)(-moment.cost.points) });
