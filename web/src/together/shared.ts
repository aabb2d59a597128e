/** Games that several people play on this device. The menu uses this file, so keep it small. */
import type { Player, Update } from "../engine/messages";
import { shownName } from "../players";
import { notesOf } from "../storage/records";

/** It is not the game's own slot, so a solo game stays in progress beside it. history/merging.py agrees. */
export const sharedSlot = (game: string) => `together-${game}`;

const peopleAmong = (players: Player[]) => players.filter(({ bot }) => !bot);

/** Of the people in a record's game. */
export const namesIn = (record: string) =>
  peopleAmong((notesOf(record).players ?? []) as Player[]).map(({ name }) => shownName(name));

export const isShared = (update: Update) => peopleAmong(update.frames[0].scene.seats).length > 1;

/** Whether it is for one person's eyes. Everyone reads a deal's summary and the result. */
export function needsCover(update: Update): boolean {
  const [{ event, scene }] = update.frames;
  return isShared(update) && event.kind !== "score" && !scene.winners.length;
}
