/** Where each card of a hand or a trick lies. */
import { between, centre, clamp, TALL, type Box, type Pose } from "./geometry";

/** How far a hand's second row stands below its first, in card widths: enough to show an index. */
export const ROW_DROP = 0.7;

/** How many cards fit one row with each index whole and wide enough to tap. */
export function rowCapacity(room: number, width: number): number {
  return 1 + Math.floor((room - width) / Math.max(27, 0.32 * width));
}

/** A hand fanned along the foot of a box, in two rows if one cannot hold it. */
export function fan(count: number, box: Box, width: number): Pose[] {
  const behind = count > rowCapacity(box.width, width) ? Math.floor(count / 2) : 0;
  const longest = count - behind;
  const step = Math.min(0.62 * width, (box.width - width) / Math.max(1, longest - 1));
  const foot = box.y + box.height - (width * TALL) / 2;
  // An arc so flat that the outer cards of a full row drop only a tenth of a card's width.
  const radius = Math.max(box.width - width, 420) ** 2 / (0.8 * width) / 1.6;
  const sag = (offset: number) => offset ** 2 / (2 * radius);

  const row = (length: number, y: number) =>
    Array.from({ length }, (_, place) => {
      const offset = (place - (length - 1) / 2) * step;
      const rise = sag((box.width - width) / 2) - sag(offset);
      return { x: centre(box).x + offset, y: y - rise, angle: (offset / radius) * (180 / Math.PI), width };
    });
  return [...row(behind, foot - ROW_DROP * width), ...row(longest, foot)];
}

/** The part of each fanned card that the next does not cover, measured at the height of its index. */
export function strips(poses: Pose[]): Box[] {
  const left = ({ x, angle, width }: Pose) => x - width / 2 + 0.3 * width * Math.sin((angle * Math.PI) / 180);
  const top = ({ y, width }: Pose) => y - (width * TALL) / 2;
  const front = poses.findIndex((pose, place) => place > 0 && pose.x <= poses[place - 1].x);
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
  const reach = clamp((box.width / width - 1.08) / 2, across, across * 1.3);
  const drop = clamp((box.height / (width * TALL) - 1.06) / 2, down, down * 1.1);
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
