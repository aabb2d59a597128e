/** Works the player's progress out from the past games, so that a backup needs nothing more to carry it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { engine } from "../engine/engine.svelte";
import { gameNamed } from "../games";
import { wholeShelf, type Past } from "../history/shelf";
import { setups } from "../menu/setups.svelte";
import { finishedGames } from "../storage/finished";
import { dailyOf } from "../storage/records";
import { addDays, dayOf } from "./days";
import { discardedGames } from "./discarded";
import { progress } from "./progress.svelte";

/** All that a game's rating rests on, up to some time. `past` is the newest first. */
export const resultsOf = (game: string, past: Past[], until = Infinity) => ({
  past: past
    .filter((one) => one.past.game === game)
    .map((one) => ({ time: one.finishedAt, summary: { ...one.past, tallies: [] } }))
    .reverse(),
  discarded: discardedGames().filter((one) => one.game === game && one.time <= until),
});

export function ratingOf(game: string, results: ReturnType<typeof resultsOf>, signal?: AbortSignal) {
  const { levels } = setups[game];
  const beside = gameNamed(game).partners[levels.length + 1] ?? [];
  const partners = levels.filter((_, bot) => beside.includes(bot + 1));
  const opponents = levels.filter((_, bot) => !beside.includes(bot + 1));
  return engine.call("history.rating", { game, ...results, partners, opponents }, { signal });
}

/** The player's own, the newest first. */
export async function pastGames(signal: AbortSignal): Promise<Past[]> {
  const { finished } = await wholeShelf(signal);
  return finished.filter(({ past }) => !past.someone_elses);
}

export async function refresh(signal: AbortSignal): Promise<void> {
  const discarded = discardedGames();
  const ids = [...(await finishedGames.ids()), ...discarded.map(({ time }) => time)];
  const of = ids.length ? bytesToHex(sha256(utf8ToBytes([ENGINE_FILES.rules.path, ...ids].join()))) : "";
  if (of === progress.of) return;

  const past = await pastGames(signal);
  const ratings: typeof progress.ratings = {};
  const lastDailies: typeof progress.lastDailies = {};
  for (const game of new Set([...past.map((one) => one.past), ...discarded].map((one) => one.game))) {
    const its = past.filter((one) => one.past.game === game);
    const rating = await ratingOf(game, resultsOf(game, its), signal);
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
