/** Ways to the solo table. Each replaces what the slot holds, once the engine has accepted the new game. */
import { engine } from "../engine/engine.svelte";
import type { Position } from "../engine/messages";
import { names } from "../players";
import { router } from "../router.svelte";
import { saves, type Manner } from "../storage/saves";
import type { Text } from "../words/words.svelte";

export interface Setup {
  preset: string;
  options: Record<string, unknown>;
  /** Of the computer players, clockwise from the player's left. */
  levels: string[];
  /** What to call the rules, unless they are the standard ones. */
  summary?: Text;
  /** The name that the rules were saved under, which the game then goes by. */
  title?: string;
  /** A short game sets aside what the rules say of its length. */
  length?: "short" | "full";
  /** By seat, the name of anyone who shares the device. It is never stored with a game's setup. */
  people?: (string | null)[];
}

export interface Start {
  deal: () => Promise<Position>;
  manner: Manner;
}

const starts = new Map<string, Start>();

/** Whether starting in `slot` would lose a game. Ask the player first: see ReplaceGame.svelte. */
export function isUnfinished(slot: string): boolean {
  const save = saves.read(slot);
  return save?.over === false && !save.ended;
}

export function startGame(slot: string, setup: Setup, manner: Manner = {}): void {
  const { preset, options, levels, title, length, people } = setup;
  const short = length === "short";
  start(slot, {
    deal: () => engine.call("solo.begin", { preset, options, levels, title, short, people, ...names() }),
    manner,
  });
}

/** Play on from a record whose notes seat one person. The table waits for one that has yet to be made. */
export function startFromRecord(
  slot: string,
  source: string | (() => Promise<string>),
  manner: Manner = {},
): void {
  const record = typeof source === "string" ? () => source : source;
  start(slot, { deal: async () => engine.call("solo.sync", { record: await record() }), manner });
}

function start(slot: string, how: Start): void {
  starts.set(slot, how);
  // Back from the table should not lead to the form that set it up.
  router.go(`/play/${slot}`, { replace: ["new", "rules", "learn", "play"].includes(router.current.screen) });
}

export function takeStart(slot: string): Start | undefined {
  const how = starts.get(slot);
  starts.delete(slot);
  return how;
}

/** The name that a player gave to a game's rules. A preset's own title is a message, and the engine knows it. */
export const ownName = (title?: Text) => (typeof title === "string" ? title : undefined);
