/** The table that the player last chose for each game. */
import type { About } from "../engine/messages";
import type { Setup } from "../solo/start";
import { remembered } from "../storage/remembered.svelte";

export type GameName = About["game"];

export const GAMES: GameName[] = ["oh-hell", "five-hundred"];
export const LEVELS = ["casual", "strong", "expert"] as const;

/** Five Hundred has fixed partners, seated alternately, at tables of four and six. */
export const isPartner = (game: GameName, players: number, seat: number) =>
  game === "five-hundred" && players % 2 === 0 && seat % 2 === 0;

/** A level for each computer player at a table of `players`. */
export function defaultLevels(game: GameName, players: number): string[] {
  return Array.from({ length: players - 1 }, (_, bot) =>
    isPartner(game, players, bot + 1) ? "expert" : "strong",
  );
}

const standard = (game: GameName): Setup => ({ preset: game, options: {}, levels: defaultLevels(game, 4) });

export const setups = remembered<Record<GameName, Setup>>("setups", {
  "oh-hell": standard("oh-hell"),
  "five-hundred": standard("five-hundred"),
});
