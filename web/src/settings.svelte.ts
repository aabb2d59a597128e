import { remembered } from "./storage/remembered.svelte";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const SORTS = ["high-first", "low-first", "by-rank"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const MAX_NAME_LENGTH = 20;

export interface Settings {
  /** Empty until the player gives one. */
  name: string;
  speed: (typeof SPEEDS)[number];
  sort: (typeof SORTS)[number];
  theme: (typeof THEMES)[number];
  fourColour: boolean;
  sound: boolean;
  playForced: boolean;
  confirmTap: boolean;
  tipsSeen: string[];
  /** The keys of starter puzzles. */
  puzzlesSolved: string[];
}

export const settings = remembered<Settings>(
  "settings",
  {
    name: "",
    speed: "normal",
    sort: "high-first",
    theme: "auto",
    fourColour: false,
    sound: true,
    playForced: false,
    confirmTap: false,
    tipsSeen: [],
    puzzlesSolved: [],
  },
  { speed: SPEEDS, sort: SORTS, theme: THEMES },
);
