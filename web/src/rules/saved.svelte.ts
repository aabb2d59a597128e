/** The sets of rules that the player has named. */
import type { RuleSet, SavedRules } from "../engine/messages";
import { remembered } from "../storage/remembered.svelte";
import { sameRules } from "./draft.svelte";

export const MAX_SAVED = 100;
export const MAX_NAME_LENGTH = 40;

export const saved = remembered<{ rules: SavedRules[] }>("house-rules", { rules: [] });

let preferred = $state("");

/** The same rules may be saved under several names, and go by the one that was chosen last. */
export function preferName(name: string): void {
  preferred = name;
}

/** The name that `rules` are saved under, if they are. */
export function savedName(rules: RuleSet): string | undefined {
  const names = saved.rules.filter((entry) => sameRules(entry, rules)).map(({ name }) => name);
  return names.includes(preferred) ? preferred : names[0];
}

export function forget(name: string): void {
  saved.rules = saved.rules.filter((rules) => rules.name !== name);
}
