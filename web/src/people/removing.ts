import { deleteDB } from "idb";
import * as local from "../storage/local";
import { databaseFor, DATABASES, everyone, isShared } from "../storage/whose";
import { lookAgain } from "./people.svelte";

/** Deletes all that a person has, unless they are the last. If the browser refuses, they stay listed. */
export async function remove(person: string): Promise<void> {
  if (everyone().length < 2) return;
  await Promise.all(Object.values(DATABASES).map((name) => deleteDB(databaseFor(person, name))));
  for (const key of local.keys("", person)) if (!isShared(key)) local.remove(key, person);
  lookAgain();
}
