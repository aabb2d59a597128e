/** Finds the games that the coach's screens are about. */
import { Refusal } from "../engine/engine.svelte";
import { recordOf } from "../history/shelf";
import { settle } from "../solo/settle";
import { finishedGames, finishedGamesOf, type FinishedGame } from "../storage/finished";
import { idOf, isOwn } from "../storage/records";
import { saves, savesOf } from "../storage/saves";
import { ME } from "../storage/whose";
import { t } from "../words/words.svelte";

/** A game that is played only once, as far as it has got: in a slot, or among the past games. */
export type Attempt = { slot: string; id?: undefined } | { slot?: undefined; id: string };

/** The player's own past games, or none if the browser blocks storage, which the page already says. */
export async function filedGames(): Promise<FinishedGame[]> {
  return (await finishedGames.all().catch(() => [])).filter(({ record }) => isOwn(record));
}

/** The player's attempt at a daily game or a challenge, told by its record, since an import may put it anywhere. */
export function findAttempt(past: FinishedGame[], matches: (record: string) => boolean): Attempt | undefined {
  const first = past.findLast(({ record }) => matches(record));
  if (first) return { id: first.id };
  const saved = saves.unfiled().filter(({ record }) => isOwn(record) && matches(record));
  const [latest] = saved.sort((one, other) => other.savedAt - one.savedAt);
  return latest && { slot: latest.slot };
}

/** The record of a finished game, or of one in progress. Rejects with a message for the player. */
export async function findRecord(id: string, person = ME): Promise<string> {
  const saves = savesOf(person);
  const slot = saves.slots().find((slot) => idOf(saves.read(slot)?.record ?? "") === id);
  if (slot && person === ME) settle(slot);
  const filed = await finishedGamesOf(person)
    .get(id)
    .catch(() => undefined);
  const record = filed ? recordOf(filed) : slot && saves.read(slot)?.record;
  if (!record) throw new Refusal(t("review-missing"));
  return record;
}

/** The seat named in an address. With none, the engine takes the player's own. */
export const seatIn = (query: URLSearchParams) =>
  /^\d$/.test(query.get("seat") ?? "") ? Number(query.get("seat")) : null;

/** The game named in an address. A stray % is taken as it stands. */
export const idIn = (path: string[]) => new URLSearchParams(`id=${path[0] ?? ""}`).get("id")!;
