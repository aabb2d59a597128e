/** A browser may clear a site's storage, unless it has agreed to keep it. Plain HTTP has no way to ask. */
import { isFleeting, isInstalled, isIos } from "./device";

/** Firefox puts the question to the player. The others decide by themselves, and show nothing. */
export const asksPlayer = navigator.userAgent.includes("Firefox/");

let asked = false;

/** Resolves to whether the browser has agreed. */
export const ask = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/** For whenever a game is stored. It never interrupts one: Firefox is asked only by a button. */
export function askToKeep(): void {
  if (asked || asksPlayer) return;
  asked = true;
  void ask();
}

/** Whether the browser has agreed. One that refused before may agree once the site has been used more. */
async function isKept(): Promise<boolean> {
  if (!asksPlayer) return ask();
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Whether the games may go without the player's doing. An iPhone leaves an installed app's storage alone. */
export const mayBeCleared = async () => isFleeting || (!(await isKept()) && !(isIos && isInstalled));
