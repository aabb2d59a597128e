/** Where each card of the player's hand lies. */
import { between, bottom, centre, TALL, type Box, type Pose } from "./geometry";

/** The least of a card in the back row that shows, in card widths: its index, and a mark below that. */
const ROW_DROP = 0.95;
/** The gap between two rows that have room to lie apart. */
const ROW_GAP = 7;
/** How far the middle of a hand in one row stands above its ends, and how many degrees those lean. */
const ARCH = 5;
const LEAN = 3.5;
/** The least of each card that a finger is given, in square units, with a little to spare. */
const FINGER = 2250;
/** How far a chosen or advised card stands above the rest. */
export const RISE = 12;

/** A card's picture, and the part of it that the next cards leave in sight. */
export interface Place {
  pose: Pose;
  strip: Box;
}

/** How many cards fit a row, when `shown` widths of each one's height are in sight. */
function capacity(room: number, width: number, shown: number): number {
  return 1 + Math.floor((room - width) / Math.max(26, 0.32 * width, FINGER / (shown * width)));
}

/** How many rows a hand needs, or null if two will not do. */
export function rowsFor(count: number, room: number, width: number): 1 | 2 | null {
  if (count <= capacity(room, width, TALL)) return 1;
  return count <= 2 * capacity(room, width, ROW_DROP) ? 2 : null;
}

export function handHeight(count: number, room: number, width: number, apart: boolean): number {
  const backRow = apart ? width * TALL + ROW_GAP : width * ROW_DROP;
  return RISE + width * TALL + (rowsFor(count, room, width) === 1 ? ARCH : backRow);
}

/** The back row and the front one: about half each, and whole groups if both rows can then hold theirs. */
function inRows(groups: string[][], room: number, width: number): string[][] {
  const cards = groups.flat();
  if (rowsFor(cards.length, room, width) === 1) return [[], cards];
  const longer = (cut: number) => Math.max(cut, cards.length - cut);
  const cut =
    groups
      .map((_, group) => groups.slice(0, group).flat().length)
      .filter((cut) => longer(cut) <= capacity(room, width, ROW_DROP))
      .sort((one, other) => longer(one) - longer(other))[0] ?? Math.floor(cards.length / 2);
  return [cards.slice(0, cut), cards.slice(cut)];
}

/**
 * The place of each card that is `held`, in their order. The rows are made from `groups`, which also has
 * the cards that have gone, so a card stays in its row while its neighbours close up.
 */
export function spread(groups: string[][], held: string[], box: Box, width: number): Map<string, Place> {
  const rows = inRows(groups, box.width, width);
  const [back, front] = rows.map((row) => row.filter((card) => held.includes(card)));
  const curve = rows[0].length ? 0 : 1;
  const height = width * TALL;
  const seam = bottom(box) - height;

  function row(cards: string[], top: number, foot: number): [string, Place][] {
    const step = Math.min(0.6 * width, (box.width - width) / Math.max(1, cards.length - 1));
    const left = centre(box).x - (width + step * (cards.length - 1)) / 2;
    return cards.map((card, place) => {
      const x = left + step * place;
      // This runs from -1 to 1 along the longest row.
      const along = (2 * (x - box.x)) / (box.width - width) - 1;
      const y = top + height / 2 - curve * ARCH * (1 - along ** 2);
      const pose = { x: x + width / 2, y, angle: curve * LEAN * along, width };
      return [card, { pose, strip: between(x, top, x + (card === cards.at(-1) ? width : step), foot) }];
    });
  }
  const top = box.y + RISE;
  return new Map([...row(back, top, Math.min(seam, top + height)), ...row(front, seam, bottom(box))]);
}
