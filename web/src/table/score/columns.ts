/** Fits a score sheet to its width, since no figure may be cut and no text may shrink. Lengths are in pixels. */

const FIGURE = 9.6;
const CLEARANCE = 8;
/** The width in which a usual name can be written across. */
const NAME = 59;
const LABEL = { narrow: 43, wide: 96 };

export interface Columns {
  /** The width of the rows' labels, or 0 where each needs a line of its own. */
  label: number;
  /** How many sides share a line. Fewer than all only where their figures could not fit. */
  across: number;
  /** The names are written upwards. */
  upright: boolean;
  /** The largest text that fits. */
  fontSize: number;
}

/** `texts` is all that the sides' columns hold. Each may break between words. */
export function columnsFor(width: number, sides: number, texts: string[], narrow: boolean): Columns {
  const longest = texts
    .flatMap((text) => text.split(" "))
    .reduce((most, word) => Math.max(most, word.length), 2);
  const needed = longest * FIGURE + CLEARANCE;
  const beside = narrow ? LABEL.narrow : LABEL.wide;
  const label = beside + sides * needed <= width ? beside : 0;
  const lines = Math.ceil(sides / Math.max(1, Math.floor((width - label) / needed)));
  const across = Math.ceil(sides / lines);
  const room = width / (label + across * Math.max(needed, NAME));
  return { label, across, upright: room < 1, fontSize: 16 * Math.max(1, room) };
}
