/** Export. The engine writes the backup: see docs/page.md. */
import { packer } from "../coach/findings";
import { triesByGame } from "../coach/puzzles/schedule";
import { engine, type CallOptions } from "../engine/engine.svelte";
import { setups } from "../menu/setups.svelte";
import { discardedGames } from "../progress/discarded";
import { saved } from "../rules/saved.svelte";
import { settings } from "../settings.svelte";
import { day, download } from "../storage/download";
import { finishedGames } from "../storage/finished";
import { pads } from "../storage/pads";
import { idOf } from "../storage/records";
import { ASIDE, saves } from "../storage/saves";
import { recordOf, wholeShelf, type Shelf } from "./shelf";

/** Every game that an import would accept. They are read afresh, since another tab may have played on. */
async function allGames({ finished, unfinished, unreadable }: Shelf) {
  const readable = (record: string) => unfinished.some((game) => idOf(game.record) === idOf(record));
  const inSlots = saves.unfiled().filter(({ record, update, over }) => update || over || readable(record));
  // Where the browser has always blocked the database, finished games are still in their slots.
  const past = await finishedGames.all().catch((error) => (finished.length ? Promise.reject(error) : []));
  return [
    ...past
      .filter(({ id }) => !unreadable.some((game) => game.id === id))
      .map((game) => ({ record: recordOf(game), time: game.finishedAt, aside: false })),
    ...inSlots.map(({ slot, record, savedAt }) => ({ record, time: savedAt, aside: slot.startsWith(ASIDE) })),
  ];
}

/** Resolves to the number of files that it took. A screen that has the `shelf` in hand spares reading it. */
export async function exportAll(
  { signal, onProgress }: Required<CallOptions<number>>,
  shelf?: Shelf,
): Promise<number> {
  shelf ??= await wholeShelf(signal);
  const [stored, pack, tries] = [await allGames(shelf), await packer(signal), triesByGame()];
  const games = [];
  for (const game of stored) {
    onProgress(games.length / stored.length);
    const id = idOf(game.record);
    games.push({ ...game, findings: await pack(id, game.record), tries: tries.get(id) ?? [] });
  }
  const everything = {
    games,
    rules: saved.rules,
    preferences: { settings, setups },
    score_pads: Object.values(pads.all()),
    discarded: discardedGames(),
  };
  const texts = await engine.call("history.write_backup", everything, { signal });
  download(`upcard-${day(Date.now())}.json`, ...texts);
  return texts.length;
}
