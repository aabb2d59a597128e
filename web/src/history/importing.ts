/** Import. The engine checks the file and says what it adds: see docs/page.md. */
import { takeFindings } from "../coach/findings";
import { takeTries } from "../coach/puzzles/schedule";
import { engine, Refusal, type CallOptions } from "../engine/engine.svelte";
import type { Additions, Doubt } from "../engine/messages";
import { setups } from "../menu/setups.svelte";
import { keepDiscarded } from "../progress/discarded";
import { saved } from "../rules/saved.svelte";
import { settings } from "../settings.svelte";
import { day } from "../storage/download";
import { finishedGames } from "../storage/finished";
import { pads } from "../storage/pads";
import { isOwn, notesOf } from "../storage/records";
import { adopt } from "../storage/remembered.svelte";
import { saves } from "../storage/saves";
import { present, sentences } from "../words/formats";
import { isText, t, type Text } from "../words/words.svelte";
import { setOwn } from "./owning";
import { recordOf, summaryOf } from "./shelf";

const MAX_MEGABYTES = 50;

/** How many of each kind of thing an import added. */
export interface Imported {
  finished: number;
  unfinished: number;
  /** Those of the games that are someone else's. */
  others: number;
  /** Games that were here as someone else's. */
  claimed: number;
  /** What could not be used of a published game. */
  leftOut: Text[];
  rules: number;
  pads: number;
  reviews: number;
  puzzles: number;
  settings: boolean;
  /** The games, pads and sets of rules that were here already. */
  known: number;
  /** The coach's findings that could not be read or stored. */
  lost: number;
}

interface Options extends Required<CallOptions<number>> {
  /** Resolves to whether the games are the player's own, or rejects if the player won't say. */
  ask: (doubt: Doubt) => Promise<boolean>;
}

const notStored = () => Promise.reject(new Refusal(t("games-files-not-stored")));
const slotsInUse = () => Object.fromEntries(saves.unfiled().map(({ slot, record }) => [slot, record]));

/**
 * Nothing is stored until the engine has accepted the whole file. After that, leaving does not stop it.
 * Progress runs from 0 to 1 while the file is checked, and on to 2 while its reviews are stored.
 */
export async function importFile(file: File, options: Options): Promise<Imported> {
  const additions = await storeGames(file, options);
  const { finished, unfinished, rules, known, coaching, preferences } = additions;
  saved.rules.push(...rules);
  keepDiscarded(additions.discarded);
  const imported = {
    finished: finished.length,
    unfinished: unfinished.length,
    others: [...finished, ...unfinished].filter(({ record }) => !isOwn(record)).length,
    claimed: additions.disowned.length,
    leftOut: finished.length === 1 ? [notesOf(finished[0].record).left_out].filter(isText) : [],
    rules: rules.length,
    pads: additions.pads.length,
    reviews: 0,
    puzzles: takeTries(coaching),
    settings: [adopt(settings, preferences.settings), adopt(setups, preferences.setups)].includes(true),
    known,
    lost: 0,
  };
  for (const [done, { id, findings }] of coaching.entries()) {
    options.onProgress(1 + done / coaching.length);
    if (!findings) continue;
    const { taken, lost } = await takeFindings(id, findings).catch(() => ({ taken: 0, lost: 1 }));
    imported.reviews += taken;
    imported.lost += lost;
  }
  return imported;
}

/** `own` is the player's answer, once they have been asked whose the games are. */
async function storeGames(file: File, options: Options, own?: boolean): Promise<Additions> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Refusal(t("games-files-too-large", { megabytes: MAX_MEGABYTES }));
  const slots = slotsInUse();
  const past = await finishedGames.all().catch(notStored);
  const finished = Object.fromEntries(past.map((game) => [game.id, recordOf(game)]));
  const asked = { text: await file.text(), finished, slots, rules: saved.rules, score_pads: pads.all() };
  const { signal, onProgress, ask } = options;
  const whose = { name: settings.name, own };
  const additions = await engine.call("history.read_file", { ...asked, ...whose }, { signal, onProgress });
  if (additions.doubt && own === undefined) {
    own = await ask(additions.doubt);
    if (!own) return storeGames(file, options, own);
  }
  if (!own) additions.disowned = [];
  for (const id of additions.disowned) await setOwn(id, true).catch(notStored);
  const written = additions.unfinished.map(({ slot }) => slot);

  const games = additions.finished.map(({ id, time, record, summary }) => ({
    id,
    finishedAt: time ?? dateOf(file),
    record,
    // A game that is plainly the player's own is stored just as it was on their other device.
    seat: own === undefined && isOwn(record) ? undefined : summary.seat,
    summary: summaryOf(summary),
  }));
  await finishedGames.put(...games).catch(notStored);
  // Another tab may have played on meanwhile, in a slot that is about to be written or emptied.
  const now = slotsInUse();
  const scored = JSON.stringify(pads.all()) !== JSON.stringify(asked.score_pads);
  if (scored || [...written, ...additions.overtaken].some((slot) => now[slot] !== slots[slot]))
    return { ...(await storeGames(file, options, own)), finished: additions.finished };
  for (const { slot, time, record, update, fixed_effort: fixedEffort } of additions.unfinished)
    saves.write(slot, { record, savedAt: time ?? dateOf(file), over: false, fixedEffort, update });
  for (const slot of additions.overtaken) if (!written.includes(slot)) saves.remove(slot);
  additions.pads.forEach(pads.write);
  return additions;
}

/** For a record with no time in its notes. An export's name has the game's day, and outlasts being sent. */
function dateOf({ name, lastModified }: File): number {
  const named = /^upcard-.*(\d{4}-\d\d-\d\d)/.exec(name)?.[1];
  const noon = new Date(`${named}T12:00`).getTime();
  return noon > 0 && named !== day(lastModified) ? noon : lastModified;
}

export function reportOf(imported: Imported): string {
  const { finished, unfinished, rules, pads, reviews, puzzles, others, claimed, known, lost } = imported;
  const things = present([
    finished && t("games-imported-finished", { count: finished }),
    unfinished && t("games-imported-unfinished", { count: unfinished }),
    rules && t("games-imported-rules", { count: rules }),
    pads && t("games-imported-pads", { count: pads }),
    reviews && t("games-imported-reviews", { count: reviews }),
    puzzles && t("games-imported-puzzles", { count: puzzles }),
    imported.settings && t("games-imported-settings"),
  ]);
  const had = things.length || lost ? t("games-imported-had-the-rest") : t("games-imported-had-everything");
  const report = sentences(
    things.length && t("games-imported", { things }),
    others && t("games-imported-others", { count: others, games: finished + unfinished }),
    ...imported.leftOut,
    claimed ? t("games-imported-claimed", { count: claimed }) : known && had,
    lost && t("games-imported-lost-reviews"),
  );
  return report || t("games-imported-nothing");
}
