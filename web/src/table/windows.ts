/** The windows that have room for a sideboard. */
import { MediaQuery } from "svelte/reactivity";

export const desktop = new MediaQuery(
  "(min-width: 1000px) and (min-height: 600px) and (orientation: landscape)",
);
export const tablet = new MediaQuery(
  "(min-width: 740px) and (min-height: 1000px) and (orientation: portrait)",
);
