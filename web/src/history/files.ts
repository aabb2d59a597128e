/** Export and import. The engine writes and checks the files: see docs/page.md. */
import { engine, Refusal, type CallOptions } from "../engine/engine.svelte";
import type { Additions } from "../engine/messages";
import { saved } from "../rules/saved.svelte";
import { download } from "../storage/download";
import { finishedGames } from "../storage/finished";
import { saves } from "../storage/saves";
import { text } from "../text/history";
import { recordOf, summaryOf, type Shelf } from "./shelf";

const MAX_MEGABYTES = 50;

// Swedish dates are written as files sort best: 2026-03-31.
const day = (time: number) => new Date(time).toLocaleDateString("sv");

export const exportGame = (game: string, record: string, time: number) =>
  download(`upcard-${game}-${day(time)}.json`, record);

export async function exportAll({ finished, unfinished }: Shelf): Promise<void> {
  const games = [
    ...finished.map((game): [string, number] => [recordOf(game), game.finishedAt]),
    ...unfinished.map(({ slot, record, savedAt }): [string, number] => [
      saves.read(slot)?.record ?? record,
      savedAt,
    ]),
  ];
  download(
    `upcard-${day(Date.now())}.json`,
    await engine.call("history.write_backup", { games, rules: saved.rules }),
  );
}

/** The record in each slot that an import must not overwrite. */
function slotsInUse(): Record<string, string> {
  const used = saves.slots().map((slot) => [slot, saves.read(slot)] as const);
  return Object.fromEntries(
    used.flatMap(([slot, save]) => (save && !save.filed ? [[slot, save.record]] : [])),
  );
}

/** Nothing is stored until the engine has accepted the whole file. */
export async function importFile(file: File, options: CallOptions<number>): Promise<Additions> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(text.files.tooLarge(MAX_MEGABYTES));
  const notStored = () => Promise.reject(new Refusal(text.files.notStored));
  const finished = (await finishedGames.all().catch(notStored)).map(({ id }) => id);
  const slots = slotsInUse();
  const asked = { text: await file.text(), finished, slots, rules: saved.rules };
  const additions = await engine.call("history.read_file", asked, options);
  // Another tab has played on meanwhile, so a slot may no longer be free.
  const now = slotsInUse();
  if (additions.unfinished.some(({ slot }) => now[slot] !== slots[slot])) return importFile(file, options);

  const games = additions.finished.map(({ id, time, record, summary }) => ({
    id,
    finishedAt: time ?? file.lastModified,
    record,
    seat: summary.seat,
    summary: summaryOf(summary),
  }));
  await finishedGames.put(...games).catch(notStored);
  for (const { slot, time, record } of additions.unfinished) {
    const fixedEffort = slot in slots ? saves.read(slot)?.fixedEffort : undefined;
    saves.write(slot, { record, savedAt: time ?? file.lastModified, over: false, fixedEffort });
  }
  saved.rules.push(...additions.rules);
  return additions;
}
