/** The table that the player last chose for each game. */
import { games, type Listing } from "../games";
import { allOf, USUAL_LEVEL } from "../levels";
import type { Setup } from "../solo/start";
import { remembered } from "../storage/remembered.svelte";

const standard = ({ name, players }: Listing): Setup => ({
  preset: name,
  options: {},
  levels: allOf(USUAL_LEVEL, players),
});

export const setups = remembered<Record<string, Setup>>(
  "setups",
  Object.fromEntries(games.map((game) => [game.name, standard(game)])),
);

/** Give every computer player of a game's next table one level. */
export function seatAll(game: string, level: string): void {
  setups[game].levels = setups[game].levels.map(() => level);
}
