/** The table is laid out in units of a sixteenth of an em, and the font size scales it to the window. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a card lies: its centre, its turn in degrees, and its width. */
export interface Pose extends Point {
  angle: number;
  width: number;
}

/** A card's height over its width. */
export const TALL = 1.4;

export const em = (units: number): string => `${+(units / 16).toFixed(3)}em`;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const centre = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const bottom = (box: Box): number => box.y + box.height;

export function between(left: number, top: number, right: number, foot: number): Box {
  return { x: left, y: top, width: right - left, height: foot - top };
}

/** The style that puts an element on a box. */
export function onBox({ x, y, width, height }: Box): string {
  return `position:absolute;left:${em(x)};top:${em(y)};width:${em(width)};height:${em(height)}`;
}

/** The transform that takes a card of the given width from the table's corner to a pose. */
export function toPose(pose: Pose, width = pose.width): string {
  const [x, y] = [pose.x - width / 2, pose.y - (width * TALL) / 2];
  return `translate(${em(x)},${em(y)}) rotate(${pose.angle.toFixed(2)}deg) scale(${pose.width / width})`;
}

/** Below this width a card is easier to read with one large index and no pips. */
export const SMALL_CARD = 50;

/** Below this width it can't be read at all. */
export const LEGIBLE = 36;

/** The font size at which a `Card` has this width. */
export const cardFont = (width: number): string => em(width / 5);
