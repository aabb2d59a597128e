/** Each game's words for the coach. The build writes them, since a stored review is shown before the engine starts. */
import wordings from "virtual:coach";
import { gameNamed } from "../games";

/** As in `upcard.table.vocabulary`. */
type CallText = Record<"text" | "brief" | "spoken" | "deed", string>;

export interface Wording {
  /** By name. The heading is empty where the aim has no chance to give. */
  aims: Record<string, { heading: string; tricks: string; footnote: string } | undefined>;
  /** A seat's lead over its opponents is shown in place of its own points. */
  netPoints: boolean;
  decimals: number;
  /** Empty in a game with no bids. */
  biddingPhases: string[];
  /** What a side did, in the past tense: "bid". */
  bidVerb: string;
  /** With a blank, {taken}, for the tricks. */
  lineWithoutBid: string;
  /** The keys of its starter puzzles, from easy to hard. */
  starters: string[];
  /** By phase and action, as marked text. An action that is not here is a card. */
  calls: Record<string, Record<string, CallText | undefined> | undefined>;
  /** By phase, what is done with a card. */
  verbs: Record<string, string | undefined>;
}

export const wordingOf = (game: string): Wording => wordings[gameNamed(game).name];

/** Writes an average of points, to as many places as matter in the game. */
export const pointsIn = (game: string) => (value: number) =>
  value
    .toFixed(wordingOf(game).decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");

/** The same, with a plus sign before a gain. */
export const gainIn = (game: string) => (value: number) =>
  pointsIn(game)(value).replace(/^(?=[0-9.]*[1-9])/, "+");
