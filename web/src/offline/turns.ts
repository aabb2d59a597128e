/** The tables where it is this device's turn, which the app's icon counts. The service worker notes them too. */

/** A cache is the simplest store that a page and a service worker share. Its entries are only names. */
const STORE = "upcard-turns";
const PREFIX = "turn/";

/** Counts the tables in `add`, and of the others only those for which `stays` holds. */
export async function countTurns(
  add: string[],
  stays: (table: string) => boolean = () => true,
): Promise<void> {
  try {
    if (!add.length && !(await caches.has(STORE))) return;
    const store = await caches.open(STORE);
    for (const entry of await store.keys())
      if (!stays(entry.url.split(PREFIX).at(-1)!)) await store.delete(entry);
    for (const table of add) await store.put(PREFIX + table, new Response());
    await navigator.setAppBadge((await store.keys()).length);
  } catch {
    // Plain HTTP has no caches, and many browsers have no badge.
  }
}
