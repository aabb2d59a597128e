/** The shapes of window that the table is laid out for. A desktop and a tablet have room for a sideboard. */
import { MediaQuery } from "svelte/reactivity";

export const portrait = new MediaQuery("orientation: portrait");
export const desktop = new MediaQuery(
  "(min-width: 1000px) and (min-height: 600px) and (orientation: landscape)",
);
export const tablet = new MediaQuery(
  "(min-width: 740px) and (min-height: 1000px) and (orientation: portrait)",
);
