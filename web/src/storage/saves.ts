/** Games in progress: one in each slot. Each game has a slot of its own name, and other screens may add more. */
import type { Request, Update } from "../engine/messages";
import { askToKeep } from "./lasting";
import { keysOf, parse } from "./local";
import { idOf } from "./records";
import { ME } from "./whose";

const VERSION = 1;
const SAVE = "save.";
const SET_ASIDE = "unreadable.";

/** Begins the slot of a game that Past games lists, but the menu does not continue. */
export const ASIDE = "imported-";

export interface Manner {
  /** The computer players think to the end, however slow the device, so that everyone meets the same ones. */
  fixedEffort?: boolean;
  /** The game is not filed among the finished ones. */
  practice?: boolean;
  /** Where several people play on this device: by seat, the id of each, in whose past games it will be filed. */
  people?: (string | null)[];
}

export interface Save extends Manner {
  record: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The game has ended, and the player has gone on to its result. */
  over: boolean;
  /** The game has ended. Until it is `over`, its last summary is up and its last choice can be undone. */
  ended?: boolean;
  /** What the player has asked for that the engine has yet to answer. */
  asked?: Request;
  /** It is among the finished games. */
  filed?: boolean;
  /** What the table showed, to draw before the engine has started. Only the record is relied on. */
  update?: Update;
  /** If the device must change hands after `update`, what the next person is shown. */
  handover?: Update;
}

export interface Unreadable {
  key: string;
  text: string;
}

function decode(text: string | null): Save | undefined {
  const { version, sceneFormat, update, handover, ...save } = parse(text) ?? {};
  if (version !== VERSION || typeof save.record !== "string") return undefined;
  const drawable = sceneFormat === SCENE_FORMAT && (update as Update | undefined)?.frames?.at?.(-1)?.scene;
  return (drawable ? { ...save, update, handover } : save) as unknown as Save;
}

export function savesOf(person: string) {
  const local = keysOf(person);

  /** Copy a slot's text to a key that is never written again. Returns whether the copy is safe. */
  function keep(slot: string, text: string): boolean {
    const earlier = local.keys(SET_ASIDE).find((key) => local.read(key) === text);
    return local.write(earlier ?? `${SET_ASIDE}${slot}.${Date.now()}`, text);
  }

  /** A player agrees to give up an unfinished game. One that can't be read, or has yet to be filed, is moved. */
  function rescue(slot: string, text: string, next: Save): void {
    const save = decode(text);
    if (!save) keep(slot, text);
    // Filing may give the same game a new id.
    if (!save?.over || save.filed || save.practice || next.filed) return;
    const id = idOf(save.record);
    if (id !== idOf(next.record)) saves.write(ASIDE + id, { ...save, update: undefined });
  }

  const saves = {
    slots: () => local.keys(SAVE).map((key) => key.slice(SAVE.length)),

    read: (slot: string) => decode(local.read(SAVE + slot)),

    /** The games that are kept nowhere else: not those that have been filed, nor practice. */
    unfiled: (): (Save & { slot: string })[] =>
      saves.slots().flatMap((slot) => {
        const save = saves.read(slot);
        return save && !save.filed && !save.practice ? { ...save, slot } : [];
      }),

    write(slot: string, save: Save): void {
      const before = local.read(SAVE + slot);
      if (before) rescue(slot, before, save);
      local.write(SAVE + slot, JSON.stringify({ version: VERSION, sceneFormat: SCENE_FORMAT, ...save }));
      askToKeep();
    },

    remove: (slot: string) => local.remove(SAVE + slot),

    /** For a save whose record the engine refuses. */
    setAside(slot: string): void {
      const text = local.read(SAVE + slot);
      if (text && keep(slot, text)) saves.remove(slot);
    },

    unreadable(): Unreadable[] {
      return [...local.keys(SAVE), ...local.keys(SET_ASIDE)]
        .map((key) => ({ key, text: local.read(key) ?? "" }))
        .filter(({ key, text }) => text && (key.startsWith(SET_ASIDE) || !decode(text)));
    },

    discard: ({ key }: Unreadable) => local.remove(key),

    onOtherTab: (slot: string, listener: () => void) => local.onOtherTab(SAVE + slot, listener),
  };
  return saves;
}

export const saves = savesOf(ME);
