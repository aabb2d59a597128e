/** The games, from each folder's `Listing`. The build writes the list, so it is here before the engine is. */
import catalog from "virtual:catalog";

export interface Listing {
  /** As in addresses, records and the slots of saved games. */
  name: string;
  title: string;
  blurb: string;
  /** The cards that stand for the game. */
  fan: string[];
  /** What its players call one deal, in lower case. */
  dealWord: string;
  /** 1 where a higher score is better, and -1 where a lower one is. */
  direction: 1 | -1;
  /** How many play the standard game. */
  players: number;
  /** For each size of table, the seats of the player's partners. */
  partners: Record<number, number[]>;
  /** How long a short game is, in words. */
  short: string;
  /** How long the daily game is, if that is fixed. */
  dailyDeals: number | null;
}

export const games: Listing[] = catalog.games;

const named = (name?: string) => games.find((game) => game.name === name);

/** An unknown name, or none, gives the catalog's default game. */
export const gameNamed = (name?: string): Listing => named(name) ?? named(catalog.usual)!;

/** What a game's players call one deal, to begin a label. */
export function dealTitle(name: string): string {
  const { dealWord } = gameNamed(name);
  return dealWord[0].toUpperCase() + dealWord.slice(1);
}
