/** What the player and the computer players are called on this device. */
import { settings } from "./settings.svelte";
import { t } from "./words/words.svelte";

/** What records, and links to a challenge, call a player who gave no name. No language changes them there. */
export const NAMELESS = "You";
export const ANONYMOUS = "A friend";
/** The same, on a score pad and in a published game. */
const NUMBERED = /^Player ([1-9][0-9]?)$/;

/** As the engine seats them, for screens that are drawn before it has started. */
export const BOT_NAMES = ["Kristján", "Íris", "Tómas", "Sóley", "Björn", "Hekla"];

export const playerName = () => settings.name.trim() || NAMELESS;

/** A stored name, as it is drawn. `shown_name` in upcard/words does the same. */
export function shownName(name: string): string {
  const numbered = NUMBERED.exec(name);
  if (numbered) return t("table-numbered-player", { number: Number(numbered[1]) });
  return name === NAMELESS ? t("you") : name === ANONYMOUS ? t("shell-a-friend") : name;
}

/** A stored name, as it was typed. */
export const typedName = (name: string) => (NUMBERED.test(name) ? "" : name);

/** The same, for someone who isn't the reader. */
export const otherName = (name: string) => (name === NAMELESS ? t("review-guest") : shownName(name));

/** For a sentence with a `[you]` variant: no name means the reader. A name goes in a list, which matches no variant. */
export const who = (name?: string | null) => (name ? [shownName(name)] : "you");

export const nameOf = (bot: string) => String(settings.renamed[bot] ?? "").trim() || bot;

/** For a call that seats a new game. */
export const names = () => ({ name: playerName(), renamed: settings.renamed });
