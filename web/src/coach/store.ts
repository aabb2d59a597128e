/** What the coach has worked out, kept so that it is not worked out twice. All of it can be made again. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Comparison, Review } from "../engine/messages";
import { finishedGames } from "../storage/finished";
import { notesOf, savedGames } from "./games";

export interface StoredReview {
  id: string;
  /** Null for the player's own seat. */
  seat: number | null;
  record: string;
  review: Review;
}

interface StoredComparison {
  id: string;
  record: string;
  comparison: Comparison;
}

interface Schema extends DBSchema {
  reviews: { key: string; value: StoredReview };
  comparisons: { key: string; value: StoredComparison };
}

const STORES = ["reviews", "comparisons"] as const;
const keyOf = (id: string, seat: number | null) => `${seat ?? "own"} ${id}`;

/** Where the browser refuses storage, the coach only has to think again next time. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>("upcard-coach", 1, {
      upgrade: (empty) => STORES.forEach((store) => empty.createObjectStore(store)),
    });
    return await use(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export const reviews = {
  get: (id: string, seat: number | null) => withDatabase((found) => found.get("reviews", keyOf(id, seat))),

  put: (stored: StoredReview) =>
    withDatabase((found) => found.put("reviews", stored, keyOf(stored.id, stored.seat))),

  /** The reviews of the player's own decisions. What belongs to a game that is gone is deleted first. */
  async own(): Promise<StoredReview[]> {
    const own = await withDatabase(async (found) => {
      const played = savedGames().filter(({ filed, practice }) => !filed && !practice);
      const ids = new Set(played.map(({ record }) => notesOf(record).id));
      for (const { id } of await finishedGames.all()) ids.add(id);
      for (const store of STORES)
        for (const key of await found.getAllKeys(store))
          if (!ids.has(key.slice(key.indexOf(" ") + 1))) await found.delete(store, key);
      return found.getAll("reviews");
    });
    return own?.filter(({ seat }) => seat === null) ?? [];
  },
};

export const comparisons = {
  get: (id: string, seat: number | null) =>
    withDatabase((found) => found.get("comparisons", keyOf(id, seat))),

  put: (seat: number | null, stored: StoredComparison) =>
    withDatabase((found) => found.put("comparisons", stored, keyOf(stored.id, seat))),
};
