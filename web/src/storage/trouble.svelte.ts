/** Whether the browser is refusing to store things. The game goes on, and the page says so. */

import { untrack } from "svelte";

type Store = "local" | "database";

const troubles = $state<Partial<Record<Store, "full" | "blocked">>>({});

export const storageTrouble = () => troubles.local ?? troubles.database;

export function refused(store: Store, error: unknown): void {
  const full = (error as Error | undefined)?.name === "QuotaExceededError";
  // Storage may be read while a screen is being drawn.
  untrack(() => (troubles[store] = full ? "full" : "blocked"));
}

export function accepted(store: Store): void {
  troubles[store] = undefined;
}
