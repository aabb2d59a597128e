import { engine } from "../engine/engine.svelte";
import { offline } from "../offline/offline.svelte";

/** A first hand that is dealt within this time does not share the connection with the offline copy. */
const IDLE_MS = 3000;

/** For a component from which a game may start: load the rules, and then, if the player lingers, the rest. */
export function warmUp(): void {
  $effect(() => {
    // After the first paint, which needs none of it.
    const frame = requestAnimationFrame(() => setTimeout(() => engine.start()));
    return () => cancelAnimationFrame(frame);
  });
  $effect(() => {
    if (!engine.ready) return;
    const timer = setTimeout(() => offline.keepCopy(), offline.status === "ready" ? 0 : IDLE_MS);
    return () => clearTimeout(timer);
  });
}
