/** Which language the page speaks. */
import { settings } from "../settings.svelte";

const AMERICAN = /^en(-US|-CA|$)/i;

/** The one chosen in Settings, or else the nearer to the browser's first English. */
export function chosenLanguage(): string {
  if (settings.language !== "auto") return settings.language;
  const english = navigator.languages.find((tag) => /^en\b/i.test(tag)) ?? "";
  return AMERICAN.test(english) ? "en-US" : "en-GB";
}
