/** What the past games come to, kept so that the menu can show it before the engine has started. */
import { remembered } from "../storage/remembered.svelte";

export const progress = remembered("progress", {
  /** Names the games that it was worked out from, and the release that did so. */
  of: "",
  ratings: {} as Record<string, { value: number; provisional: boolean } | undefined>,
  /** The last day on which a game was finished, and how many such days in a row end with it. */
  lastDay: "",
  streak: 0,
  /** For each game, the latest day whose daily has been played. */
  lastDailies: {} as Record<string, string | undefined>,
});
