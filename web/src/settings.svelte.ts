import { remembered } from "./storage/remembered.svelte";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const SORTS = ["high-first", "low-first", "by-rank"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const BACKS = ["red", "blue", "purple", "black"] as const;
export const CLOTHS = ["green", "blue", "wine", "slate"] as const;
export const LANGUAGES = ["auto", "en-GB", "en-US"] as const;
export const MAX_NAME_LENGTH = 20;

export interface Settings {
  /** Empty until the player gives one. */
  name: string;
  language: (typeof LANGUAGES)[number];
  speed: (typeof SPEEDS)[number];
  sort: (typeof SORTS)[number];
  theme: (typeof THEMES)[number];
  back: (typeof BACKS)[number];
  cloth: (typeof CLOTHS)[number];
  fourColour: boolean;
  /** Large text and cards. */
  large: boolean;
  sound: boolean;
  /** Forced cards play themselves: at any time, or only at the end of a deal. */
  playForced: boolean;
  playLast: boolean;
  confirmTap: boolean;
  tipsSeen: string[];
  /** The keys of starter puzzles. */
  puzzlesSolved: string[];
  /** The games that the player has been asked how well they know, and those of them that need no tips. */
  asked: string[];
  knownWell: string[];
  lessonsDone: string[];
  /** By a computer player's usual name. */
  renamed: Record<string, string>;
  /** By the same, or "you": a place in the list of faces. */
  faces: Record<string, number>;
}

export const settings = remembered<Settings>(
  "settings",
  {
    name: "",
    language: "auto",
    speed: "normal",
    sort: "high-first",
    theme: "auto",
    back: "red",
    cloth: "green",
    fourColour: false,
    large: false,
    sound: true,
    playForced: false,
    playLast: true,
    confirmTap: false,
    tipsSeen: [],
    puzzlesSolved: [],
    asked: [],
    knownWell: [],
    lessonsDone: [],
    renamed: {},
    faces: {},
  },
  { language: LANGUAGES, speed: SPEEDS, sort: SORTS, theme: THEMES, back: BACKS, cloth: CLOTHS },
);

/** Add to one of the lists, unless it is there already. */
export function noteIn(list: "tipsSeen" | "asked" | "knownWell" | "lessonsDone", entry: string): void {
  if (!settings[list].includes(entry)) settings[list] = [...settings[list], entry];
}
