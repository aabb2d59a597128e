/** The little that the page reads in a record's text. All else about a game comes from the engine. */
import { parse } from "./local";

export const notesOf = (record: string) => (parse(record)?.notes ?? {}) as Record<string, unknown>;

export const idOf = (record: string) => String(notesOf(record).id);

/** An import marks a game that is someone else's. Most records are ruled out without being parsed. */
export const isOwn = (record: string) =>
  !(record.includes('"someone_elses"') && notesOf(record).someone_elses);

/** The day of a daily game. Most records are ruled out without being parsed. */
export function dailyOf(record: string): string | undefined {
  const day = record.includes('"daily"') && notesOf(record).daily;
  return typeof day === "string" ? day : undefined;
}

export function withNotes(record: string, notes: Record<string, unknown>): string {
  const parsed = parse(record);
  return parsed ? JSON.stringify({ ...parsed, notes: { ...notesOf(record), ...notes } }, null, 1) : record;
}

/** Whether two records hold the same cards and actions. */
export const samePlay = (one: string, other: string) =>
  JSON.stringify(parse(one)?.deals) === JSON.stringify(parse(other)?.deals);
