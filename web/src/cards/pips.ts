/** Each suit's outline, in a box of 100 around the origin. */
export const SHAPES: Record<string, string> = {
  S: "M0-50C10-32 44-12 44 12 44 26 34 34 23 34 15 34 8 30 4 23 5 35 9 43 17 49H-17C-9 43-5 35-4 23-8 30-15 34-23 34-34 34-44 26-44 12-44-12-10-32 0-50Z",
  H: "M0 48C-10 30-46 6-46-20-46-36-35-46-23-46-12-46-3-39 0-28 3-39 12-46 23-46 35-46 46-36 46-20 46 6 10 30 0 48Z",
  D: "M0-51Q18-23 41 0 18 23 0 51-18 23-41 0-18-23 0-51Z",
  C: "M4 18C5 34 9 43 17 49H-17C-9 43-5 34-4 18A22.5 22.5 0 1 1-14-9 22.5 22.5 0 1 1 14-9 22.5 22.5 0 1 1 4 18Z",
};

/** For each number, its pips' size, and their heights in the two outer columns and the middle one (-1 to 1). */
const ROWS: Record<string, [size: number, outer: number[], middle: number[]]> = {
  2: [0.27, [], [-1, 1]],
  3: [0.27, [], [-1, 0, 1]],
  4: [0.22, [-1, 1], []],
  5: [0.22, [-1, 1], [0]],
  6: [0.22, [-1, 0, 1], []],
  7: [0.195, [-1, 0, 1], [-1 / 2]],
  8: [0.195, spread(3), [-1 / 2, 1 / 2]],
  9: [0.175, spread(4), [0]],
  10: [0.175, spread(4), [-2 / 3, 2 / 3]],
  11: [0.175, spread(4), [-2 / 3, 0, 2 / 3]],
  12: [0.145, spread(5), [-3 / 4, 3 / 4]],
  13: [0.145, spread(5), [-3 / 4, -1 / 4, 3 / 4]],
};

function spread(count: number): number[] {
  return Array.from({ length: count }, (_, row) => (2 * row) / (count - 1) - 1);
}

/** An SVG transform for each pip of an ace or a number card, on a card of 100 by 140. */
export function pips(rank: string): string[] {
  if (rank === "A") return ["translate(51 72) scale(.46)"];
  const [size, outer, middle] = ROWS[rank];
  const places = [
    ...outer.flatMap((y) => [
      [38.5, y],
      [69.5, y],
    ]),
    ...middle.map((y) => [outer.length ? 54 : 51, y]),
  ];
  return places.map(
    ([x, y]) => `translate(${x} ${70 + (outer.length > 3 ? 46 : 41) * y}) scale(${y > 0.01 ? -size : size})`,
  );
}
