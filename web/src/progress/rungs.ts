/** How far past the weakest or the strongest level a rating is drawn, at most. */
const BEYOND = 0.4;

/** A rating's place among `anchors`, which rise: 0 at the first, 1 at the second, and a fraction between. */
export function rungOf(value: number, anchors: number[]): number {
  const last = anchors.length - 1;
  const below = anchors.findLastIndex((anchor) => anchor <= value);
  if (below >= 0 && below < last)
    return below + (value - anchors[below]) / (anchors[below + 1] - anchors[below]);
  const end = Math.max(0, below);
  return end + BEYOND * Math.tanh((value - anchors[end]) / 100);
}
