/**
 * Small things, in localStorage: it is read and written at once, so nothing is half done when a tab dies.
 * What the browser refuses is held in memory, and written when it accepts something again.
 * A key is that of this tab's person unless another is named, or it is one that everyone shares.
 */
import { accepted, refused } from "./trouble.svelte";
import { keyFor, ME, PREFIX } from "./whose";

const unwritten = new Map<string, string>();

export function read(key: string, person = ME): string | null {
  key = keyFor(person, key);
  try {
    return unwritten.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch (error) {
    refused("local", error);
    return null;
  }
}

/** Returns whether the browser took it. */
export function write(key: string, text: string, person = ME): boolean {
  unwritten.set(keyFor(person, key), text);
  try {
    // In order, stopping at the first refusal: an original is never replaced before its copy is safe.
    for (const [key, text] of unwritten) {
      localStorage.setItem(PREFIX + key, text);
      unwritten.delete(key);
    }
    accepted("local");
  } catch (error) {
    refused("local", error);
  }
  return unwritten.size === 0;
}

export function remove(key: string, person = ME): void {
  key = keyFor(person, key);
  unwritten.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch (error) {
    refused("local", error);
  }
}

export function keys(prefix: string, person = ME): string[] {
  const all = new Set(unwritten.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
  } catch (error) {
    refused("local", error);
  }
  const stored = keyFor(person, prefix);
  return [...all]
    .filter((key) => key.startsWith(stored))
    .map((key) => prefix + key.slice(stored.length))
    .sort();
}

/** Call `listener` whenever another tab changes `key`. Returns a function that stops it. */
export function onOtherTab(key: string, listener: () => void, person = ME): () => void {
  key = keyFor(person, key);
  const hear = (event: StorageEvent) => {
    if (event.key !== PREFIX + key) return;
    unwritten.delete(key);
    listener();
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

/** The same functions, for the keys of one person. */
export const keysOf = (person: string) => ({
  read: (key: string) => read(key, person),
  write: (key: string, text: string) => write(key, text, person),
  remove: (key: string) => remove(key, person),
  keys: (prefix: string) => keys(prefix, person),
  onOtherTab: (key: string, listener: () => void) => onOtherTab(key, listener, person),
});

/** The object that `text` holds as JSON, if it holds one. */
export function parse(text: string | null): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text ?? "");
    return value && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}
