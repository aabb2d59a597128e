/** Score pads, each under its own key. Only the engine reads what one holds. */
import type { Pad } from "../engine/messages";
import { askToKeep } from "./lasting";
import * as local from "./local";

const PAD = "pad.";
export const MAX_PADS = 300;

export const pads = {
  ids: () => local.keys(PAD).map((key) => key.slice(PAD.length)),

  text: (id: string) => local.read(PAD + id),

  read: (id: string) => local.parse(pads.text(id)) ?? null,

  all: (): Record<string, unknown> => Object.fromEntries(pads.ids().map((id) => [id, pads.read(id)])),

  write(pad: Pad): void {
    local.write(PAD + pad.id, JSON.stringify(pad));
    askToKeep();
  },

  remove: (id: string) => local.remove(PAD + id),

  onOtherTab: (id: string, listener: () => void) => local.onOtherTab(PAD + id, listener),
};
