import * as local from "./local";
import { ME } from "./whose";

const VERSION = 1;

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

interface Form {
  defaults: object;
  /** Whether a value will do for a field. */
  fits: (field: string, value: unknown) => boolean;
  of: (person: string) => object;
}

const forms = new WeakMap<object, Form>();

/**
 * Reactive preferences that outlive the page and follow other tabs: change a field and it is stored.
 * Fields may be added in later releases. A stored value that is not of its default's kind, or not among
 * its `choices`, gives way to the default. Call this once for each key, at the top of a module.
 */
export function remembered<T extends object>(
  key: string,
  defaults: T,
  choices: { [Field in keyof T]?: readonly T[Field][] } = {},
): T {
  function fits(field: string, value: unknown): boolean {
    const allowed = (choices as Record<string, unknown[] | undefined>)[field];
    return allowed?.includes(value) ?? kindOf(value) === kindOf(defaults[field as keyof T]);
  }

  function load(person: string): T {
    const stored = local.parse(local.read(key, person)) ?? {};
    const values = { ...stored, version: VERSION } as Record<string, unknown>;
    for (const [field, fallback] of Object.entries(structuredClone(defaults))) {
      if (!fits(field, stored[field])) values[field] = fallback;
    }
    return values as T;
  }

  function open(person: string): T {
    const state = $state(load(person));
    let known = JSON.stringify(state);

    const follow = () => (known = JSON.stringify(Object.assign(state, load(person))));
    local.onOtherTab(key, follow, person);
    $effect.root(() => {
      $effect(() => {
        const text = JSON.stringify(state);
        if (text !== known) local.write(key, (known = text), person);
      });
    });
    forms.set(state, { defaults, fits, of });
    return state;
  }

  const opened: Record<string, T> = {};
  const of = (person: string) => (opened[person] ??= open(person));
  return of(ME);
}

/** What `person` has in place of one of this tab's remembered objects. */
export const belongingTo = <T extends object>(person: string, state: T) => forms.get(state)!.of(person) as T;

/**
 * Take another device's value for each field that is still at its default, and add to each list what it
 * lacks. Returns whether any changed.
 */
export function adopt(state: object, offered: Record<string, unknown>): boolean {
  const { defaults, fits } = forms.get(state)!;
  const fields = state as Record<string, unknown>;
  const before = JSON.stringify(state);
  for (const [field, usual] of Object.entries(defaults)) {
    const [own, theirs] = [fields[field], offered[field]];
    if (!fits(field, theirs)) continue;
    if (Array.isArray(own)) fields[field] = [...new Set([...own, ...(theirs as unknown[])])];
    else if (JSON.stringify(own) === JSON.stringify(usual)) fields[field] = theirs;
  }
  return JSON.stringify(state) !== before;
}
