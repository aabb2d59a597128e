/** Where each card of a trick lies. */
import { centre, clamp, TALL, type Box, type Pose } from "./geometry";

/** The least reach of a ring, across in card widths and down in card heights. */
const FOUR = [1.04, 0.54];
const APART = [1.6, 0.9];
const CROWDED = [0.98, 0.68];
/** More than four cards overlap rather than be narrower than this. */
const EASY_TO_READ = 66;

export interface Slot extends Pose {
  /** Cards lower and further right lie on top, so that none covers another's index. */
  layer: number;
}

/** A place in a ring for each seat's card, clockwise from the nearest seat. */
export function ring(seats: number, box: Box, largest: number): Slot[] {
  const widthFor = ([across, down]: number[]) =>
    Math.min(largest, box.width / (1.08 + 2 * across), box.height / (TALL * (1.06 + 2 * down)));
  const [across, down] = seats <= 4 ? FOUR : widthFor(APART) >= EASY_TO_READ ? APART : CROWDED;
  const width = widthFor([across, down]);
  const reach = clamp((box.width / width - 1.08) / 2, across, seats > 4 ? 2 : 1.12);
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
