/** The player's games, with what the engine makes of them. */
import { engine, Refusal } from "../engine/engine.svelte";
import type { About, PastGame } from "../engine/messages";
import { file } from "../solo/file";
import { finishedGames, type FinishedGame } from "../storage/finished";
import { parse } from "../storage/local";
import { saves } from "../storage/saves";

export interface Past extends FinishedGame {
  past: PastGame;
}

export interface Unfinished {
  slot: string;
  record: string;
  savedAt: number;
  about: About;
  deal: number;
}

export interface Shelf {
  /** Newest first. */
  finished: Past[];
  unfinished: Unfinished[];
  unreadable: FinishedGame[];
}

/** A game's record, saying which seat was this player's, so that an export says so too. */
export function recordOf({ record, seat }: FinishedGame): string {
  const parsed = parse(record);
  if (seat === undefined || !parsed) return record;
  return JSON.stringify({ ...parsed, notes: { ...(parsed.notes as object), seat } }, null, 1);
}

export const summaryOf = (past: PastGame) => ({ format: SCENE_FORMAT, past });

/** A replay takes a while, so its outcome is kept beside the record until a release changes its shape. */
export async function summarize(game: FinishedGame, signal?: AbortSignal): Promise<Past> {
  if (game.summary?.format === SCENE_FORMAT) return { ...game, past: game.summary.past };
  const past = await engine.call("history.summarize", { record: recordOf(game) }, { signal });
  await finishedGames.amend(game, { summary: summaryOf(past) }).catch(() => {});
  return { ...game, past };
}

export async function readShelf(
  signal: AbortSignal,
  onProgress: (done: number, of: number) => void,
): Promise<Shelf> {
  const shelf: Shelf = { finished: [], unfinished: [], unreadable: [] };
  for (const slot of saves.slots()) {
    await file(slot);
    const save = saves.read(slot);
    if (save?.filed && slot.startsWith("imported-")) saves.remove(slot);
    if (!save || save.over || save.practice) continue;
    const { record, savedAt } = save;
    const update =
      save.update ?? (await unlessRefused(engine.call("history.ending", { record }, { signal })));
    if (update)
      shelf.unfinished.push({
        slot,
        record,
        savedAt,
        about: update.about!,
        deal: update.frames.at(-1)!.scene.deal,
      });
  }
  // If the browser blocks storage, the page already says so.
  const games = await finishedGames.all().catch(() => []);
  for (const [done, game] of games.entries()) {
    onProgress(done, games.length);
    const past = await unlessRefused(summarize(game, signal));
    if (past) shelf.finished.push(past);
    else shelf.unreadable.push(game);
  }
  return shelf;
}

async function unlessRefused<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
