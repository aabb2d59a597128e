/** What the page and the worker say to each other. */
import type { Text } from "../words/words.svelte";

export type ToWorker =
  | { type: "start"; base: string; lock: string }
  /** `args` is JSON, which costs far less memory than a clone of a large argument. */
  | { type: "call"; id: number; name: string; args: string; inSpareTime?: boolean }
  | { type: "cancel"; id: number };

/** What Python answers to each step of a call: see `upcard.browser.calls`. */
export type Reply =
  | { type: "progress"; value: unknown }
  | { type: "result"; value: unknown }
  | { type: "refused"; reason: Text }
  | { type: "failed"; reason: string };

/** The rules come first. NumPy, and then each game's small weights, follow when a call first needs them. */
export type Part = "rules" | "bots";

/** The download of a game's large weights, of which the page hears only while a call waits for them. */
export interface Delay {
  fraction: number;
  stalled: boolean;
}

export type FromWorker =
  | (Reply & { id: number })
  | (Delay & { type: "delayed"; id: number })
  | { type: "loading"; part: Part; fraction: number }
  | { type: "loaded"; part: Part }
  | { type: "stalled"; part: Part }
  | { type: "crashed"; reason: string };
