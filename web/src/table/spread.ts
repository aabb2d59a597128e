/** Where each card of the player's hand lies. */
import { between, bottom, centre, TALL, type Box, type Pose } from "./geometry";

/** What shows of a front row that a low window cuts off, in card widths: the index, and a mark below it. */
const CROPPED = 1;
/** How far the middle of a hand in one row stands above its ends, and how many degrees those lean. */
const ARCH = 5;
const LEAN = 3.5;
/** The least of each card that a finger is given, in square units, with a little to spare. */
const FINGER = 2250;
/** A suit is split rather than leave more than this share of a hand in one row. */
const LOPSIDED = 0.7;
/** How far a chosen card stands above the rest, and one that the coach advises. The hand's box holds both. */
export const RISE = 8;
export const ADVISED_RISE = 12;
/** The rows lie so far apart that a chosen card stays clear of the one behind. */
const ROW_GAP = RISE;

/** A card's picture, and the part of it that the next card leaves in sight. */
export interface Place {
  pose: Pose;
  strip: Box;
}

/** The back row, which is empty in a short hand, and the front one. */
export type Rows = [back: string[], front: string[]];

/** How many cards fit a row, when `shown` widths of each one's height are in sight. */
function capacity(room: number, width: number, shown: number): number {
  return 1 + Math.floor((room - width) / Math.max(26, 0.32 * width, FINGER / (shown * width)));
}

/** How many rows a hand needs, or null if two will not do. */
export function rowsFor(count: number, room: number, width: number): 1 | 2 | null {
  if (count <= capacity(room, width, TALL)) return 1;
  return count <= 2 * capacity(room, width, CROPPED) ? 2 : null;
}

export const oneRowHeight = (width: number): number => ADVISED_RISE + ARCH + width * TALL;

export const twoRowsHeight = (width: number, cropped: boolean): number =>
  ADVISED_RISE + width * TALL + ROW_GAP + width * (cropped ? CROPPED : TALL);

/**
 * The rows for some groups of cards. As few as possible leave the row that they had `before`. Subject to that,
 * the break comes between two groups, and near the middle.
 */
export function inRows(groups: string[][], room: number, width: number, [back, front]: Rows): Rows {
  const cards = groups.flat();
  if (rowsFor(cards.length, room, width) === 1) return [[], cards];
  const longer = (cut: number) => Math.max(cut, cards.length - cut);
  const moved = (cut: number) =>
    back.length && cards.filter((card, place) => (place < cut ? front : back).includes(card)).length;
  const neat = (cut: number) =>
    Number(groups.some(([first]) => first === cards[cut]) && longer(cut) <= LOPSIDED * cards.length);
  const [cut = Math.floor(cards.length / 2)] = [...cards.keys()]
    .filter((cut) => longer(cut) <= capacity(room, width, CROPPED))
    .sort(
      (one, other) => moved(one) - moved(other) || neat(other) - neat(one) || longer(one) - longer(other),
    );
  return [cards.slice(0, cut), cards.slice(cut)];
}

/** The place of each card that is still `held`, in their order. Each row closes up by itself. */
export function spread([back, front]: Rows, held: Set<string>, box: Box, width: number): Map<string, Place> {
  const height = width * TALL;
  const curve = back.length ? 0 : 1;

  function row(all: string[], top: number): [string, Place][] {
    const cards = all.filter((card) => held.has(card));
    const step = Math.min(0.6 * width, (box.width - width) / Math.max(1, cards.length - 1));
    const left = centre(box).x - (width + step * (cards.length - 1)) / 2;
    const foot = Math.min(top + height, bottom(box));
    return cards.map((card, place) => {
      const x = left + step * place;
      // This runs from -1 to 1 along the longest row.
      const along = (2 * (x - box.x)) / (box.width - width) - 1;
      const y = top + height / 2 - curve * ARCH * (1 - along ** 2);
      const pose = { x: x + width / 2, y, angle: curve * LEAN * along, width };
      return [card, { pose, strip: between(x, top, x + (card === cards.at(-1) ? width : step), foot) }];
    });
  }
  const top = box.y + ADVISED_RISE;
  let frontTop = top + (curve ? ARCH : height + ROW_GAP);
  // A front row that was cut off comes into full sight once the back one has gone.
  if (frontTop + height > bottom(box) + 1 && !back.some((card) => held.has(card))) {
    frontTop = bottom(box) - height - ROW_GAP;
  }
  return new Map([...row(back, top), ...row(front, frontTop)]);
}
