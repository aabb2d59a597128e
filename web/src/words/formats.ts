/** Figures, dates and short lists, as the reader's language writes them. */
import { language, t, type Text } from "./words.svelte";

/** Anything else is left out of a list. */
type Item = Text | false | 0 | null | undefined;

export const asScore = (points: number) => t("shell-score", { points });

/** With a plus sign before a gain. */
export const asGain = (points: number) => t("shell-gain", { points });

export const asPercent = (part: number, whole = 1) =>
  t("shell-percent", { percent: Math.round((100 * part) / whole) });

export const present = (items: Item[]) => items.filter((item): item is Text => !!item);
export const withCommas = (...items: Item[]) => t("with-commas", { items: present(items) });
export const sentences = (...items: Item[]) => t("sentences", { items: present(items) });

const dated = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00`).toLocaleDateString(language(), parts);

export const longDate = (day: string) => dated(day, { weekday: "long", day: "numeric", month: "long" });
export const monthAndYear = (day: string) => dated(day, { month: "long", year: "numeric" });

/** In the device's own form, as its clock is. */
export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
