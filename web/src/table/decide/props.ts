import type { Decision, Scene, Tray } from "../../engine/messages";
import type { Text } from "../../words/words.svelte";
import type { Box } from "../geometry";

/** What every decision's tray is given. */
export interface DecisionProps {
  scene: Scene;
  decision: Decision;
  box: Box;
  suggested: string[];
  onact: (...actions: string[]) => void;
  /** Tell the player why a choice is barred. */
  onrefuse: (why: Text) => void;
}

/** The height that each tray needs, in units. */
export const TRAY_HEIGHTS: Record<Tray, number> = {
  row: 66,
  "two-rows": 118,
  words: 156,
  grid: 310,
  cards: 150,
  pack: 220,
};

/** What a tray usually fills, where the rest of its room is for a rare warning or a third line of calls. */
export const USUAL_HEIGHTS: Record<Tray, number> = { ...TRAY_HEIGHTS, cards: 66, words: 110 };

/** A decision's choices, by where they go on the tray. */
export function placed({ choices }: Decision) {
  return {
    main: choices.filter(({ place }) => place === "main"),
    under: choices.filter(({ place }) => place === "under"),
    beside: choices.filter(({ place }) => place === "beside"),
    decline: choices.find(({ place }) => place === "decline"),
  };
}
