/** What the rating keeps of games that were deleted or abandoned, so that it forgets no loss. */
import { engine, Refusal } from "../engine/engine.svelte";
import type { RatedGame } from "../engine/messages";
import * as local from "../storage/local";

const KEY = "discarded";
/** Older games than so many no longer move a rating. */
const MOST_KEPT = 2000;

/** The oldest first. */
export function discardedGames(person?: string): RatedGame[] {
  const games = local.parse(local.read(KEY, person))?.games;
  return Array.isArray(games) ? games : [];
}

export const hasDiscarded = (game: string) => discardedGames().some((one) => one.game === game);

export function keepDiscarded(games: RatedGame[], person?: string): void {
  if (!games.length) return;
  const once = new Map(
    [...discardedGames(person), ...games].map((game) => [`${game.cards} ${game.time}`, game]),
  );
  const latest = [...once.values()].sort((one, other) => one.time - other.time).slice(-MOST_KEPT);
  local.write(KEY, JSON.stringify({ version: 1, games: latest }), person);
}

/** What to keep of a game that is about to go: nothing if it isn't rated, or can't be read. */
export async function remainsOf(record: string, time = Date.now()): Promise<RatedGame[]> {
  try {
    const rated = await engine.call("history.discard", { record, time });
    return rated ? [rated] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
