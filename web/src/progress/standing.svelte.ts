/** For the screens that show the player's progress. */
import { engine } from "../engine/engine.svelte";
import { addDays, today } from "./days";
import { progress } from "./progress.svelte";

/** A streak stands until a whole day has been missed. */
export const streak = () => (progress.lastDay >= addDays(today(), -1) ? progress.streak : 0);

/** Has a component bring the progress up to date, once the engine is ready. */
export function refreshProgress(): void {
  $effect(() => {
    if (!engine.ready) return;
    const job = new AbortController();
    // If this fails, the screen shows what was last worked out.
    import("./refresh").then(({ refresh }) => refresh(job.signal)).catch(() => {});
    return () => job.abort();
  });
}
