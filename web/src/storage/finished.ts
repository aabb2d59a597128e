/** Finished games, in IndexedDB, which has room for a lifetime of them. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { PastGame } from "../engine/messages";
import { askToKeep } from "./lasting";
import { notesOf, samePlay, withNotes } from "./records";
import { accepted, refused } from "./trouble.svelte";
import { DATABASES, databaseFor, everyone, ME } from "./whose";

export interface FinishedGame {
  /** The id in the record's notes. A game that is filed twice is still one game. */
  id: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  /** The text of the record. Everything else about the game can be worked out from it. */
  record: string;
  /** The seat that it is seen from. Without it, the first that a person has. */
  seat?: number;
  /** What the engine made of the record. It only saves time.  */
  summary?: { version?: number; past: PastGame };
}

interface Schema extends DBSchema {
  games: { key: string; value: FinishedGame };
}

async function withDatabase<T>(
  person: string,
  use: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(databaseFor(person, DATABASES.games), 1, {
      upgrade: (empty) => empty.createObjectStore("games", { keyPath: "id" }),
    });
    const result = await use(database);
    accepted("database");
    return result;
  } catch (error) {
    refused("database", error);
    throw error;
  } finally {
    // Left open, it would hold up the upgrade that a later release makes from another tab.
    database?.close();
  }
}

/** The same game under another id. It is made from the record, so that two tabs agree on it. */
function apart(game: FinishedGame): FinishedGame {
  const id = bytesToHex(sha256(utf8ToBytes(game.record))).slice(0, 32);
  const origin = notesOf(game.record).origin ?? game.id;
  return { ...game, id, record: withNotes(game.record, { id, origin }) };
}

/** Each of these rejects if the browser refuses, and the page then says that storage is full or blocked. */
export const finishedGamesOf = (person: string) => ({
  /** Newest first. */
  all: () =>
    withDatabase(person, async (database) =>
      (await database.getAll("games")).sort((a, b) => b.finishedAt - a.finishedAt),
    ),

  get: (id: string) => withDatabase(person, (database) => database.get("games", id)),

  ids: () => withDatabase(person, (database) => database.getAllKeys("games")),

  /**
   * Stores all of `games`, or none, and resolves to them as stored. Nothing is ever replaced: a game whose id
   * belongs to one that was played differently gets a new id.
   */
  put: (...games: FinishedGame[]) =>
    withDatabase(person, async (database) => {
      askToKeep();
      const { store, done } = database.transaction("games", "readwrite");
      const add = async (game: FinishedGame): Promise<FinishedGame> => {
        const there = await store.get(game.id);
        if (there) return samePlay(there.record, game.record) ? there : add(apart(game));
        await store.add(game);
        return game;
      };
      const [stored] = await Promise.all([Promise.all(games.map(add)), done]);
      return stored;
    }),

  /** Adds what has been worked out from a game's record, unless the game has since been changed or removed. */
  amend: ({ id, record }: FinishedGame, more: Partial<FinishedGame>) =>
    withDatabase(person, async (database) => {
      const { store, done } = database.transaction("games", "readwrite");
      const stored = await store.get(id);
      await Promise.all([stored?.record === record && store.put({ ...stored, ...more }), done]);
    }),

  remove: (id: string) => withDatabase(person, (database) => database.delete("games", id)),
});

export const finishedGames = finishedGamesOf(ME);

/** Files a game in anyone's history, seen from their `seat`. Someone who has since been removed is passed over. */
export async function fileFor(person: string, game: FinishedGame & { seat: number }): Promise<void> {
  if (everyone().includes(person)) await finishedGamesOf(person).put(game);
}
