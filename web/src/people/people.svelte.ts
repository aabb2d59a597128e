/** The people who share this device. A name and a face are part of each one's settings. */
import { flushSync } from "svelte";
import { canBeSeen, lookAlike, tidied } from "../names";
import { MAX_NAME_LENGTH, settings } from "../settings.svelte";
import * as local from "../storage/local";
import { belongingTo } from "../storage/remembered.svelte";
import { choose, everyone, ME, newId } from "../storage/whose";
import { t } from "../words/words.svelte";

export const MAX_PEOPLE = 8;

/** The key of a person's own face in their settings. */
export const OWN = "you";

export interface Person {
  id: string;
  /** Empty for someone who has given none. */
  name: string;
  /** A place in the list of faces, once they have chosen one. */
  face?: number;
}

const opened = () => everyone().map((id) => ({ id, own: belongingTo(id, settings) }));

let here = $state.raw(opened());

const personOf = ({ id, own }: (typeof here)[number]): Person => ({
  id,
  name: own.name.trim(),
  face: own.faces[OWN],
});

export const people = {
  /** In the order in which they were added. */
  get all(): Person[] {
    return here.map(personOf);
  },

  /** Whom this tab belongs to, for as long as it is loaded. */
  get current(): Person {
    return personOf({ id: ME, own: settings });
  },

  get areSeveral(): boolean {
    return here.length > 1;
  },

  get haveRoom(): boolean {
    return here.length < MAX_PEOPLE;
  },

  /** Whoever has that name, in any case or spacing. */
  named: (name: string): Person | undefined =>
    people.all.find((person) => person.name && lookAlike(person.name, name)),

  /** Why a new person, or the one with `id`, can't have that name. Empty if they can. */
  objection(name: string, id?: string): string {
    if (!canBeSeen(name)) return t("people-name-needed");
    if ([...tidied(name)].length > MAX_NAME_LENGTH) return t("people-name-long", { most: MAX_NAME_LENGTH });
    const other = people.all.find((person) => person.id !== id && lookAlike(person.name, name));
    return other ? t("people-name-taken", { name: other.name }) : "";
  },

  /** Throws an error whose message is for the player. */
  add(name: string): Person {
    lookAgain();
    const objection = people.objection(name);
    if (objection) throw new Error(objection);
    const id = enrol({ name: tidied(name), language: settings.language });
    return people.all.find((person) => person.id === id)!;
  },

  /** Returns the objection, if there is one. */
  rename(id: string, name: string): string {
    const objection = people.objection(name, id);
    if (!objection && everyone().includes(id)) belongingTo(id, settings).name = tidied(name);
    return objection;
  },

  /** The player has given this name at a friends' table. On a shared device, that renames nobody who has one. */
  wasCalled(name: string): void {
    if (!people.areSeveral || !people.current.name) people.rename(ME, name);
  },

  /** Loads the page again as someone else. */
  switchTo(id: string, address = "/"): void {
    // Settings are written a moment after they change.
    flushSync();
    choose(id);
    history.replaceState(history.state, "", `#${address}`);
    location.reload();
  },
};

/** What to call a person among the others, even if they have given no name. */
export const labelOf = ({ id, name }: Person) =>
  name || t("menu-people-nameless", { number: 1 + here.findIndex((other) => other.id === id) });

/** Stores a new person with these settings, and returns their id. Throws an error whose message is for the player. */
export function enrol(begun: Partial<typeof settings>): string {
  if (everyone().length >= MAX_PEOPLE) throw new Error(t("people-full", { most: MAX_PEOPLE }));
  const id = newId();
  // Someone who has changed no setting has none stored, and would no longer be listed.
  const stored =
    local.write("settings", JSON.stringify(settings)) &&
    local.write("settings", JSON.stringify({ version: 1, ...begun }), id);
  if (!stored) {
    local.remove("settings", id);
    throw new Error(t("people-not-stored"));
  }
  lookAgain();
  return id;
}

/** A tab whose person has been removed starts again as someone who is left. */
export function lookAgain(): void {
  const ids = everyone();
  if (!ids.includes(ME)) people.switchTo(ids[0]);
  else if (ids.join() !== here.map(({ id }) => id).join()) here = opened();
}

addEventListener("storage", lookAgain);
// A page that was put to sleep has heard nothing meanwhile.
addEventListener("pageshow", lookAgain);
