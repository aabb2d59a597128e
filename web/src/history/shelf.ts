/** The player's games, with what the engine makes of them. */
import { engine, Refusal } from "../engine/engine.svelte";
import type { About, PastGame } from "../engine/messages";
import { file } from "../solo/file";
import { finishedGamesOf, type FinishedGame } from "../storage/finished";
import { withNotes } from "../storage/records";
import { ASIDE, saves, savesOf } from "../storage/saves";
import { ME } from "../storage/whose";

export interface Past extends FinishedGame {
  past: PastGame;
}

export interface Unfinished {
  slot: string;
  record: string;
  savedAt: number;
  /** It was left on its last summary. */
  ended: boolean;
  about: About;
  deal: number;
}

export interface Shelf {
  /** Newest first. */
  finished: Past[];
  /** Newest first. */
  unfinished: Unfinished[];
  unreadable: FinishedGame[];
  /** How many past games have yet to be replayed before they can be listed. */
  waiting: number;
}

/** Raise it when `summarize` in summaries.py, or a game's `tallies`, would say something else of a game. */
const SUMMARY_VERSION = 4;
const REPLAYS_A_DRAWING = 10;

/** A game's record, saying which seat was this player's, so that an export says so too. */
export const recordOf = ({ record, seat }: FinishedGame) =>
  seat === undefined ? record : withNotes(record, { seat });

export const summaryOf = (past: PastGame) => ({ version: SUMMARY_VERSION, past });

const isSummarized = ({ summary }: FinishedGame) => summary?.version === SUMMARY_VERSION;

/** A replay takes a while, so its outcome is kept beside the record. */
export async function summarize(game: FinishedGame, signal?: AbortSignal, person = ME): Promise<Past> {
  if (isSummarized(game)) return { ...game, past: game.summary!.past };
  const past = await engine.call("history.summarize", { record: recordOf(game) }, { signal });
  await finishedGamesOf(person)
    .amend(game, { summary: summaryOf(past) })
    .catch(() => {});
  return { ...game, past };
}

/** Calls `show` with all that is known at once, and again as games are replayed, the newest first. */
export async function readShelf(
  signal: AbortSignal,
  show: (shelf: Shelf) => void,
  person = ME,
): Promise<void> {
  if (person === ME) await fileEnded();
  const unfinished = await readUnfinished(person, signal);
  // If the browser blocks storage, the page already says so.
  const games = await finishedGamesOf(person)
    .all()
    .catch(() => []);
  const known = new Map(games.filter(isSummarized).map((game) => [game, game.summary!.past]));
  const unreadable: FinishedGame[] = [];

  function draw() {
    signal.throwIfAborted();
    const finished = games.flatMap((game) => (known.has(game) ? { ...game, past: known.get(game)! } : []));
    const waiting = games.length - known.size - unreadable.length;
    show({ finished, unfinished, unreadable: [...unreadable], waiting });
  }

  for (const [done, game] of games.filter((game) => !known.has(game)).entries()) {
    // A few, such as the games just played, are quicker to wait for than to watch arriving.
    if (done && done % REPLAYS_A_DRAWING === 0) draw();
    const summarized = await unlessRefused(summarize(game, signal, person));
    if (summarized) known.set(game, summarized.past);
    else unreadable.push(game);
  }
  draw();
}

/** The shelf once every game has been replayed. */
export async function wholeShelf(signal: AbortSignal, person = ME): Promise<Shelf> {
  let whole: Shelf | undefined;
  await readShelf(signal, (shelf) => (whole = shelf), person);
  return whole!;
}

async function fileEnded(): Promise<void> {
  for (const slot of saves.slots()) {
    await file(slot);
    if (saves.read(slot)?.filed && slot.startsWith(ASIDE)) saves.remove(slot);
  }
}

async function readUnfinished(person: string, signal: AbortSignal): Promise<Unfinished[]> {
  const unfinished: Unfinished[] = [];
  for (const { slot, record, savedAt, over, ended = false, update: drawn } of savesOf(person).unfiled()) {
    if (over) continue;
    const update = drawn ?? (await unlessRefused(engine.call("history.ending", { record }, { signal })));
    if (update)
      unfinished.push({
        slot,
        record,
        savedAt,
        ended,
        about: update.about!,
        deal: update.frames.at(-1)!.scene.deal,
      });
  }
  return unfinished.sort((one, other) => other.savedAt - one.savedAt);
}

async function unlessRefused<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
