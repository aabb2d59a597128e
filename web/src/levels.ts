/** The computer players' levels, from the weakest. */
import catalog from "virtual:catalog";
import { t } from "./words/words.svelte";

export const USUAL_LEVEL = catalog.usualLevel;

export const levelName = (level: string) => t("level", { level });

export const levelOptions = () => catalog.levels.map((value) => ({ value, label: levelName(value) }));

/** The level of a table at which all have the same. */
export const commonLevel = (levels: string[]) => (new Set(levels).size === 1 ? levels[0] : undefined);

/** The computer players of a solo table for so many players, all of one level. */
export const allOf = (level: string, players: number) => Array<string>(players - 1).fill(level);
