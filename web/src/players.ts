/** What the player and the computer players are called on this device. */
import { settings } from "./settings.svelte";
import { text } from "./text/solo";

export const playerName = () => settings.name.trim() || text.you;

export const nameOf = (bot: string) => String(settings.renamed[bot] ?? "").trim() || bot;

/** For a call that seats a new game. */
export const names = () => ({ name: playerName(), renamed: settings.renamed });
