/** Days by the player's own calendar, written 2030-12-31 so that they sort as text. */
import { createSubscriber } from "svelte/reactivity";
import { games } from "../games";

const DAY_MS = 24 * 60 * 60 * 1000;

// Swedish writes a date this way.
export const dayOf = (time: number) => new Date(time).toLocaleDateString("sv-SE");

/** In UTC, where every day is as long. */
export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text = "") => Date.parse(text) >= 0 && addDays(text, 0) === text;

/** The menu offers each game's daily in turn. */
export const gameOfTheDay = (day: string) => games[(Date.parse(day) / DAY_MS) % games.length];

const everySecond = createSubscriber((update) => {
  const watch = setInterval(update, 1000);
  return () => clearInterval(watch);
});

/** An effect that reads it follows the clock, since a screen may be left open past midnight. */
export function today(): string {
  everySecond();
  return dayOf(Date.now());
}
