/** The bits of English that every screen's text needs. */
const ORDINALS = ["1st", "2nd", "3rd"];
const list = new Intl.ListFormat("en-GB");

export const listed = (items: string[]) => list.format(items);
export const count = (number: number, one: string, many = `${one}s`) =>
  `${number} ${number === 1 ? one : many}`;
export const capital = (words: string) => words[0].toUpperCase() + words.slice(1);
/** A place at a table, from 1. */
export const ordinal = (place: number) => ORDINALS[place - 1] ?? `${place}th`;
/** With a true minus sign. */
export const number = (value: number) => String(value).replace("-", "−");
