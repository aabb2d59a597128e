/** Where each card of a hand or a trick lies. */
import { between, centre, clamp, TALL, type Box, type Pose } from "./geometry";

/** How far a hand's second row stands below its first, in card widths: enough to show an index. */
const ROW_DROP = 0.84;

/** How far a playable card stands above the others. */
export const RISE = 11;
/** How far a barred one sinks. */
export const SINK = 8;
/** How far a hint lifts its card. */
export const ADVISED_RISE = 26;

/** How many cards fit one row with each index whole and wide enough to tap. */
export function rowCapacity(room: number, width: number): number {
  return 1 + Math.floor((room - width) / Math.max(26, 0.32 * width));
}

/** An arc so flat that the middle of a full row stands at most a sixth of a card's width above its ends. */
const radiusOf = (room: number, width: number) => Math.max(room - width, 420) ** 2 / (1.3 * width);

/** The height that a hand needs, with headroom for a playable card to rise into. */
export function handHeight(count: number, room: number, width: number): number {
  const arch = (room - width) ** 2 / (8 * radiusOf(room, width));
  return width * (TALL + (count > rowCapacity(room, width) ? ROW_DROP : 0)) + arch + RISE + 2;
}

/** How many cards go in the row behind: about half, and whole suits if both rows can then hold theirs. */
function inBackRow(suits: (string | null)[], capacity: number): number {
  const count = suits.length;
  if (count <= capacity) return 0;
  const longer = (cut: number) => Math.max(cut, count - cut);
  const cuts = [...suits.keys()].filter((cut) => suits[cut] !== suits[cut - 1] && longer(cut) <= capacity);
  return cuts.sort((one, other) => longer(one) - longer(other))[0] ?? Math.floor(count / 2);
}

/** A hand, given by each card's suit, fanned along the foot of a box: in two rows if one cannot hold it. */
export function fan(suits: (string | null)[], box: Box, width: number): Pose[] {
  const behind = inBackRow(suits, rowCapacity(box.width, width));
  const inFront = suits.length - behind;
  const longest = Math.max(behind, inFront);
  const step = Math.min(0.62 * width, (box.width - width) / Math.max(1, longest - 1));
  const foot = box.y + box.height - (width * TALL) / 2;
  const radius = radiusOf(box.width, width);
  const sag = (offset: number) => offset ** 2 / (2 * radius);

  const row = (length: number, y: number) =>
    Array.from({ length }, (_, place) => {
      const offset = (place - (length - 1) / 2) * step;
      const rise = sag((box.width - width) / 2) - sag(offset);
      return { x: centre(box).x + offset, y: y - rise, angle: (offset / radius) * (180 / Math.PI), width };
    });
  return [...row(behind, foot - ROW_DROP * width), ...row(inFront, foot)];
}

/** Where the front row begins, or -1 if there is only one row. */
export const frontRow = (poses: Pose[]): number =>
  poses.findIndex((pose, place) => place > 0 && pose.x <= poses[place - 1].x);

/** The part of each fanned card that the next does not cover, measured at the height of its index. */
export function strips(poses: Pose[]): Box[] {
  const left = ({ x, angle, width }: Pose) => x - width / 2 + 0.3 * width * Math.sin((angle * Math.PI) / 180);
  const top = ({ y, width }: Pose) => y - (width * TALL) / 2;
  const front = frontRow(poses);
  const seam = Math.min(...poses.slice(Math.max(0, front)).map(top));
  return poses.map((pose, place) => {
    const next = place + 1 === front ? undefined : poses[place + 1];
    const right = next ? left(next) : left(pose) + pose.width;
    if (place < front) return between(left(pose), top(pose) - 10, right, seam);
    return between(left(pose), front < 0 ? top(pose) - 10 : seam, right, top(pose) + pose.width * TALL);
  });
}

export interface Slot extends Pose {
  /** Cards lower and further right lie on top, so that none covers another's index. */
  layer: number;
}

/** A place in a ring for each seat's card, clockwise from the nearest seat. */
export function ring(seats: number, box: Box, largest: number): Slot[] {
  const [across, down] = seats > 4 ? [0.98, 0.68] : [0.86, 0.54];
  const width = Math.min(largest, box.width / (1.08 + 2 * across), box.height / (TALL * (1.06 + 2 * down)));
  const reach = clamp((box.width / width - 1.08) / 2, across, seats > 4 ? 1.7 : 1.12);
  const drop = clamp((box.height / (width * TALL) - 1.06) / 2, down, seats > 4 ? 0.95 : 0.58);
  const middle = centre(box);
  return Array.from({ length: seats }, (_, place) => {
    const turn = (2 * Math.PI * place) / seats;
    const [x, y] = [-Math.sin(turn) * reach, Math.cos(turn) * drop];
    return {
      x: middle.x + x * width,
      y: middle.y + y * width * TALL,
      angle: 3 * x,
      width,
      layer: Math.round(10 + 4 * (x + y)),
    };
  });
}
