/** What the coach has worked out, kept so that it is not worked out twice. All of it can be made again. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Comparison, Review } from "../engine/messages";
import { finishedGamesOf } from "../storage/finished";
import { idOf } from "../storage/records";
import { savesOf } from "../storage/saves";
import { DATABASES, databaseFor, ME } from "../storage/whose";
import { digestOf, type Digest } from "./digest";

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

/** The game and the seat that a review or a comparison is about. */
export type Owner = Pick<StoredReview, "id" | "seat">;

interface Schema extends DBSchema {
  reviews: { key: string; value: StoredReview };
  comparisons: { key: string; value: StoredComparison };
  /** One for each review of the player's own seat, under the same key. */
  digests: { key: string; value: Digest };
}

const STORES = ["reviews", "comparisons", "digests"] as const;
const keyOf = (id: string, seat: number | null) => `${seat ?? "own"} ${id}`;

function ownerOf(key: string): Owner {
  const [seat, id] = key.split(/ (.*)/s);
  return { id, seat: seat === "own" ? null : Number(seat) };
}

/** Where the browser refuses storage, the coach only has to think again next time. */
async function withDatabase<T>(
  person: string,
  use: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(databaseFor(person, DATABASES.coach), 2, {
      upgrade(old) {
        for (const store of STORES) if (!old.objectStoreNames.contains(store)) old.createObjectStore(store);
      },
    });
    return await use(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export const reviewsOf = (person: string) => ({
  get: (id: string, seat: number | null) =>
    withDatabase(person, (found) => found.get("reviews", keyOf(id, seat))),

  /** Resolves to true once it is stored. */
  put: (stored: StoredReview) =>
    withDatabase(person, async (found) => {
      const key = keyOf(stored.id, stored.seat);
      const transaction = found.transaction(["reviews", "digests"], "readwrite");
      await Promise.all([
        transaction.objectStore("reviews").put(stored, key),
        stored.seat === null && transaction.objectStore("digests").put(digestOf(stored), key),
        transaction.done,
      ]);
      return true;
    }),

  owners: async () =>
    (await withDatabase(person, (found) => found.getAllKeys("reviews")))?.map(ownerOf) ?? [],

  /** Of the reviews of the player's own decisions. What belongs to a game that is gone is deleted first. */
  async digests(): Promise<Digest[]> {
    const digests = await withDatabase(person, async (found) => {
      await prune(person, found);
      await digestOlder(found);
      return found.getAll("digests");
    });
    return digests ?? [];
  },
});

export const comparisonsOf = (person: string) => ({
  get: (id: string, seat: number | null) =>
    withDatabase(person, (found) => found.get("comparisons", keyOf(id, seat))),

  put: (seat: number | null, stored: StoredComparison) =>
    withDatabase(person, (found) => found.put("comparisons", stored, keyOf(stored.id, seat))),

  owners: async () =>
    (await withDatabase(person, (found) => found.getAllKeys("comparisons")))?.map(ownerOf) ?? [],
});

export const reviews = reviewsOf(ME);
export const comparisons = comparisonsOf(ME);

async function prune(person: string, database: IDBPDatabase<Schema>): Promise<void> {
  // A game is stored before its findings, so one that another tab is importing is not taken for gone.
  const keys = await Promise.all(STORES.map((store) => database.getAllKeys(store)));
  const ids = new Set([
    ...savesOf(person)
      .unfiled()
      .map(({ record }) => idOf(record)),
    ...(await finishedGamesOf(person).ids()),
  ]);
  for (const [at, store] of STORES.entries())
    for (const key of keys[at]) if (!ids.has(ownerOf(key).id)) await database.delete(store, key);
}

/** Version 1 of the database had no digests. A cursor lets go of each review as it moves on, to spare memory. */
async function digestOlder(database: IDBPDatabase<Schema>): Promise<void> {
  const own = IDBKeyRange.bound(keyOf("", null), keyOf("\uffff", null));
  if ((await database.count("digests")) >= (await database.count("reviews", own))) return;
  const transaction = database.transaction(["reviews", "digests"], "readwrite");
  const digestAll = async () => {
    for await (const { key, value } of transaction.objectStore("reviews").iterate(own))
      await transaction.objectStore("digests").put(digestOf(value), key);
  };
  await Promise.all([digestAll(), transaction.done]);
}
