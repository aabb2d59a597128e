/** The games, from each folder's `Listing`. The build writes the list, so it is here before the engine is. */
import catalog from "virtual:catalog";
import { t, type Text } from "./words/words.svelte";

export interface Listing {
  /** As in addresses, records and the slots of saved games. */
  name: string;
  title: Text;
  blurb: Text;
  /** The cards that stand for the game. */
  fan: string[];
  /** What its players call one deal: a key for the catalogues' `DEAL()`. */
  dealWord: string;
  /** 1 where a higher score is better, and -1 where a lower one is. */
  direction: 1 | -1;
  /** How many play the standard game. */
  players: number;
  /** For each size of table, the seats of the player's partners. */
  partners: Record<number, number[]>;
  /** A sentence that says how long a short game is. */
  short: Text;
  /** How long the daily game is, if that is fixed. */
  dailyDeals: number | null;
}

export const games: Listing[] = catalog.games;

const named = (name?: string) => games.find((game) => game.name === name);

/** An unknown name, or none, gives the catalog's default game. */
export const gameNamed = (name?: string): Listing => named(name) ?? named(catalog.usual)!;

/** Such as "Round 3". */
export const dealTitle = (game: string, number: number) =>
  t("deal-title", { word: gameNamed(game).dealWord, number });
