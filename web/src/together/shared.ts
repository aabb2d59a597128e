/** Games that several people play on this device. The menu uses this file, so keep it small. */
import type { Scene, Update } from "../engine/messages";

/** It is not the game's own slot, so a solo game stays in progress beside it. history/merging.py agrees. */
export const sharedSlot = (game: string) => `together-${game}`;

export const peopleIn = ({ seats }: Scene) => seats.filter(({ bot }) => bot === null);

export const isShared = (update: Update) => peopleIn(update.frames[0].scene).length > 1;

/** Whether it is for one person's eyes. Everyone reads a deal's summary and the result. */
export function needsCover(update: Update): boolean {
  const [{ event, scene }] = update.frames;
  return isShared(update) && event.kind !== "score" && !scene.winners.length;
}
