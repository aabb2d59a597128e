/** The sets of rules that the player has named. */
import type { SavedRules } from "../engine/messages";
import { remembered } from "../storage/remembered.svelte";

export const MAX_SAVED = 100;
export const MAX_NAME_LENGTH = 40;

export const saved = remembered<{ rules: SavedRules[] }>("house-rules", { rules: [] });

export function forget(name: string): void {
  saved.rules = saved.rules.filter((rules) => rules.name !== name);
}
