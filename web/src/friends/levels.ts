import { LEVELS } from "../menu/setups.svelte";
import { text } from "../text/menu";

export const levels = LEVELS.map((value) => ({ value: value as string, label: text.setup.levels[value] }));

export const levelName = (level: string) => levels.find(({ value }) => value === level)?.label ?? level;
