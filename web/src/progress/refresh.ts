/** Works the player's progress out from the past games, so that a backup needs nothing more to carry it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { engine } from "../engine/engine.svelte";
import { readShelf, type Past } from "../history/shelf";
import { finishedGames } from "../storage/finished";
import { dailyOf } from "../storage/records";
import { addDays, dayOf } from "./days";
import { progress } from "./progress.svelte";

/** `past` is of one game, the newest first. */
export const ratingOf = (game: string, past: Past[], signal?: AbortSignal) =>
  engine.call(
    "history.rating",
    { game, past: past.map((one) => ({ ...one.past, tallies: [] })).reverse() },
    { signal },
  );

/** The newest first. */
export async function pastGames(signal: AbortSignal): Promise<Past[]> {
  let finished: Past[] = [];
  await readShelf(signal, (shelf) => (finished = shelf.finished));
  return finished;
}

export async function refresh(signal: AbortSignal): Promise<void> {
  const ids = await finishedGames.ids();
  const of = ids.length ? bytesToHex(sha256(utf8ToBytes([ENGINE_FILES.rules.path, ...ids].join()))) : "";
  if (of === progress.of) return;

  const past = await pastGames(signal);
  const ratings: typeof progress.ratings = {};
  const lastDailies: typeof progress.lastDailies = {};
  for (const game of new Set(past.map((one) => one.past.game))) {
    const its = past.filter((one) => one.past.game === game);
    const rating = await ratingOf(game, its, signal);
    if (rating) ratings[game] = { value: rating.value, provisional: rating.provisional };
    lastDailies[game] = its
      .flatMap(({ record }) => dailyOf(record) ?? [])
      .sort()
      .at(-1);
  }

  const days = new Set(past.map(({ finishedAt }) => dayOf(finishedAt)));
  const [lastDay = ""] = days;
  let streak = 0;
  while (lastDay && days.has(addDays(lastDay, -streak))) streak++;
  Object.assign(progress, { of, ratings, lastDay, streak, lastDailies });
}
