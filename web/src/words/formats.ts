/** Figures, dates and short lists, as the reader's language writes them. */
import { language, t, type Text } from "./words.svelte";

/** Anything else is left out of a list. */
type Item = Text | false | 0 | null | undefined;

export const asScore = (points: number) => t("shell-score", { points });

/** With a plus sign before a gain. */
export const asGain = (points: number) => t("shell-gain", { points });

/** To so many decimal places. What rounds to nothing has no sign. */
export function asDecimal(value: number, places: number, plus = ""): string {
  const rounded = Number(value.toFixed(places));
  const digits = { minimumFractionDigits: places, useGrouping: false };
  return (rounded < 0 ? "−" : rounded > 0 ? plus : "") + Math.abs(rounded).toLocaleString(language(), digits);
}

export const asPercent = (part: number, whole = 1) =>
  t("shell-percent", { percent: Math.round((100 * part) / whole) });

export const present = (items: Item[]) => items.filter((item): item is Text => !!item);
export const withCommas = (...items: Item[]) => t("with-commas", { items: present(items) });
export const sentences = (...items: Item[]) => t("sentences", { items: present(items) });

const dated = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00`).toLocaleDateString(language(), parts);

export const longDate = (day: string) => dated(day, { weekday: "long", day: "numeric", month: "long" });
export const monthAndYear = (day: string) => dated(day, { month: "long", year: "numeric" });

export const shortDate = (time: number) =>
  new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });

/** Its clock has twelve hours or twenty-four, as the device's has. */
export function dateAndTime(time: number): string {
  const { hourCycle } = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short", hourCycle });
}
