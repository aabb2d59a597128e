import type { Request, Update } from "../engine/messages";
import type { Save } from "../storage/saves";
import { isShared } from "../together/shared";

export const present = (update: Update) => update.frames.at(-1)!.scene;

/** The table as it stands once `update` has been shown. */
export function atRest(update: Update): Update {
  return {
    ...update,
    frames: [
      { event: { kind: "sync", seat: null, action: null, said: null, news: null }, scene: present(update) },
    ],
  };
}

export const summaryAt = (update: Update) =>
  update.frames.findLastIndex(({ event }) => event.kind === "score");

/**
 * What to show after a reload: a deal's summary that had not been closed, or else the table at rest. Where the
 * device is passed round, it is all that the person who should have it may have missed.
 */
export function toResume(save: Save): Save {
  const { update, handover } = save;
  if (!update) return save;
  const summary = summaryAt(update);
  if (summary >= 0) return { ...save, update: { ...update, frames: update.frames.slice(summary) } };
  return { ...save, update: isShared(update) ? (handover ?? update) : atRest(update), handover: undefined };
}

/** The same, once its deal can no longer be taken back. */
export function withoutUndo(update: Update): Update {
  const frames = update.frames.map((frame) => ({ ...frame, scene: { ...frame.scene, can_undo: false } }));
  return { ...update, frames };
}

/** A game's last summary and its result are one scene, though only the first has the summary and an undo. */
export function sameScene(one: Update, other: Update): boolean {
  const drawn = (update: Update) => JSON.stringify({ ...present(update), summary: null, can_undo: false });
  return drawn(one) === drawn(other);
}

/** Each tab counts its own revisions. */
export const sameRequest = (one: Request | undefined, other: Request): boolean =>
  JSON.stringify({ ...one, revision: 0 }) === JSON.stringify({ ...other, revision: 0 });
