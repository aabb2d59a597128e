/** Finds the games that the coach's screens are about. */
import { Refusal } from "../engine/engine.svelte";
import { recordOf } from "../history/shelf";
import { finishedGames } from "../storage/finished";
import { parse } from "../storage/local";
import { saves } from "../storage/saves";
import { coach } from "../text/coach";

export const notesOf = (record: string) => (parse(record)?.notes ?? {}) as Record<string, unknown>;

export const savedGames = () => saves.slots().flatMap((slot) => saves.read(slot) ?? []);

/** The record of a finished game, or of one in progress. Rejects with a message for the player. */
export async function findRecord(id: string): Promise<string> {
  const filed = await finishedGames.get(id).catch(() => undefined);
  const record = filed
    ? recordOf(filed)
    : savedGames().find((save) => notesOf(save.record).id === id)?.record;
  if (!record) throw new Refusal(coach.missing);
  return record;
}

/** The seat named in an address. With none, the engine takes the player's own. */
export const seatIn = (query: URLSearchParams) =>
  /^\d$/.test(query.get("seat") ?? "") ? Number(query.get("seat")) : null;

/** The game named in an address. A stray % is taken as it stands. */
export const idIn = (path: string[]) => new URLSearchParams(`id=${path[0] ?? ""}`).get("id")!;
