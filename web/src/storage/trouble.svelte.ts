/** Whether the browser is refusing to store things. The game goes on, and the page says so. */

type Store = "local" | "database";

const troubles = $state<Partial<Record<Store, "full" | "blocked">>>({});

export const storageTrouble = () => troubles.local ?? troubles.database;

export function refused(store: Store, error: unknown): void {
  troubles[store] = (error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "blocked";
}

export function accepted(store: Store): void {
  troubles[store] = undefined;
}
