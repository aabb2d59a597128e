import type { Update } from "../engine/messages";

const present = (update: Update) => update.frames.at(-1)!.scene;

/** The table as it stands once `update` has been shown. */
export function atRest(update: Update): Update {
  return {
    ...update,
    frames: [{ event: { kind: "sync", seat: null, action: null }, scene: present(update) }],
  };
}

export const summaryAt = (update: Update) =>
  update.frames.findLastIndex(({ event }) => event.kind === "score");

/** What to show after a reload: a deal's summary that had not been closed, or else the table at rest. */
export function toResume(update: Update): Update {
  const summary = summaryAt(update);
  if (summary < 0) return atRest(update);
  return { ...update, frames: update.frames.slice(summary) };
}

export const sameScene = (a: Update, b: Update) => JSON.stringify(present(a)) === JSON.stringify(present(b));
