/** Gives every part of the table a box of its own, for any window and two to seven seats. */
import type { Scene } from "../engine/messages";
import { between, bottom, centre, clamp, TALL, type Box, type Pose } from "./geometry";
import { ring, type Slot } from "./ring";
import { ADVISED_RISE, oneRowHeight, rowsFor, twoRowsHeight } from "./spread";

/** What is on the table. Places count clockwise from the player's own, which is 0. */
export interface Needs {
  seats: number;
  /** The most cards that the player's hand holds. */
  cards: number;
  /** The height that this phase's controls would like, or 0. */
  panel: number;
  /** How much of that they usually fill. */
  tray: number;
  /** The place whose cards lie face up, if any. */
  open: number | null;
  /** There are two sides, whose scores stand together and not at each seat. */
  teams: boolean;
  /** The player has asked for large text and cards. */
  large: boolean;
  /** Something lies under the table, so the hand may not run off its foot. */
  whole: boolean;
}

/** A `level` seat has its portrait beside its name, and the others above it. */
export type Shape = "level" | "narrow" | "upright" | "grand";

interface SeatSize {
  shape: Shape;
  width: number;
  height: number;
}

export interface SeatBox extends Box, SeatSize {
  /** It is on the player's right. */
  right?: boolean;
}

export interface Layout {
  /** Pixels to a unit. */
  scale: number;
  /** How much larger than usual the text is. */
  text: number;
  width: number;
  height: number;
  wide: boolean;
  head: Box;
  /** How much of the head its words may take, where a seat stands in it. */
  heading: number;
  seats: SeatBox[];
  middle: Box;
  trick: Slot[];
  /** For a card that must stay in sight while the controls are out. */
  spot: Pose;
  open: Box | null;
  panel: Box;
  status: Box;
  tools: Box;
  hand: Box;
  cardWidth: number;
}

const LEVEL: SeatSize = { shape: "level", width: 164, height: 48 };
const HEAD = 46;
const STATUS = 32;
const TOOLS = 176;
const WIDEST_WORDS = 340;
/** From this height a tray fills a phone's felt. */
export const TALL_TRAY = 200;
/** A hand of so few cards has room for larger ones. */
const SHORT_HAND = 7;
/** The least height in which a trick is easy to read. */
const TRICK = 215;
/** The least height in which two rows of cards are shown whole. */
const UNCROPPED = 660;

/** The window in units. */
interface Room extends Needs {
  width: number;
  height: number;
  /** How much of the top a notice takes. */
  notice: number;
  /** How much larger than usual the cards are. */
  cardSize: number;
}

/** The size of each shape of seat. Only a narrow one has its score on a line of its own. */
function seatSizes({ teams, large }: Needs): Record<Shape, SeatSize> {
  const forText = large ? 10 : 0;
  return {
    level: { ...LEVEL, width: 174 },
    narrow: { shape: "narrow", width: 88, height: teams ? 84 : 102 },
    upright: { shape: "upright", width: 116, height: 98 + forText },
    grand: { shape: "grand", width: 136, height: 118 + forText },
  };
}

/** How far round the table a seat is from the player. */
export const placeOf = (scene: Scene, seat: number): number =>
  (seat - scene.seat + scene.seats.length) % scene.seats.length;

/** `noticeHeight` is that of whatever lies across the top of the window, in pixels too. */
export function layOut(pixelWidth: number, pixelHeight: number, noticeHeight: number, needs: Needs): Layout {
  const wide = pixelWidth > 1.15 * pixelHeight;
  const fit = (width: number, height: number) => Math.min(pixelWidth / width, pixelHeight / height);
  // Text is never under 16 pixels while the table fits at all. A larger window gets more felt as well.
  const scale = wide
    ? Math.max(Math.min(1, fit(740, 350)), Math.min(1.1, fit(790, 390)), fit(840, 670))
    : Math.max(
        Math.min(1, fit(360, needs.whole ? UNCROPPED : 600)),
        Math.min(1.15, fit(360, 680)),
        fit(560, 720),
      );
  const width = Math.min(pixelWidth / scale, wide ? 1240 : 780);
  const height = pixelHeight / scale;
  const room = { ...needs, width, height, notice: noticeHeight / scale };

  const mayGrow = needs.large || (!wide && needs.cards <= SHORT_HAND);
  const tried = (mayGrow ? [1.2, 1.1, 1] : [1]).map((cardSize) =>
    (wide ? across : upright)({ ...room, cardSize }),
  );
  const usual = tried.at(-1)!;
  const rows = ({ hand, cardWidth }: typeof usual) => rowsFor(needs.cards, hand.width, cardWidth);
  const needed = Math.max(wide ? 0.7 * TRICK : TRICK, 0.85 * needs.panel);
  // The size may change with the phase, so it must not change the number of rows.
  const parts = tried.find((size) => rows(size) === rows(usual) && size.middle.height >= needed) ?? usual;
  const trick = ring(needs.seats, parts.middle, Math.min(parts.cardWidth * 1.15, width / 3.7));
  const spot = clearOf(needs.tray, parts.middle, trick[0].width);
  return { scale, text: needs.large ? 1.2 : 1, width, height, wide, trick, spot, ...parts };
}

/** A card of up to this width above a tray or, on a phone held sideways, to its left. */
export function clearOf(tray: number, middle: Box, largest: number): Pose {
  const above = { ...middle, height: middle.height - tray };
  const aside = { ...middle, width: (middle.width - WIDEST_WORDS) / 2 };
  const fitting = ({ width, height }: Box) => Math.min(largest, width - 12, (height - 12) / TALL);
  const box = fitting(aside) > fitting(above) ? aside : above;
  return { ...centre(box), angle: 0, width: fitting(box) };
}

/** `count` seats evenly spaced along a box, in a row or in a column. */
function line(count: number, box: Box, size: SeatSize, row: boolean): SeatBox[] {
  const width = row ? Math.min(size.width, box.width / count - 2) : size.width;
  return Array.from({ length: count }, (_, place) => {
    const share = (place + 0.5) / count;
    const x = box.x + box.width * (row ? share : 0.5) - width / 2;
    const y = row ? box.y : box.y + box.height * share - size.height / 2;
    return { ...size, x, y, width };
  });
}

/** The other players, clockwise: up the left side, along the top and down the right. */
function around(top: SeatBox[], aside: number, sides: Box, size: SeatSize): SeatBox[] {
  const column = (x: number) => line(aside, { ...sides, x, width: size.width }, size, false);
  const right = column(sides.x + sides.width - size.width).map((box) => ({ ...box, right: true }));
  return [...column(sides.x).reverse(), ...top, ...right];
}

/** The hand's box, between two margins. It stands on `foot`, unless two rows must run off the window. */
function handBox(
  { cards, width, height, large, whole }: Room,
  cardWidth: number,
  margin: number,
  foot: number,
): Box {
  const upFrom = (end: number, depth: number) => between(margin, end - depth, width - margin, end);
  if (rowsFor(cards, width - 2 * margin, cardWidth) === 1) return upFrom(foot, oneRowHeight(cardWidth));
  const cropped = !whole && height < UNCROPPED + (large ? 100 : 0);
  return upFrom(cropped ? height : foot, twoRowsHeight(cardWidth, cropped));
}

/** The player's own seat and the tools, at the two ends of a line that stands on `foot`. */
function ownLine(width: number, edge: number, foot: number) {
  const mine = { ...LEVEL, x: edge + 4, y: foot - LEVEL.height };
  return { mine, tools: between(width - edge - TOOLS + 4, mine.y, width - edge + 4, foot) };
}

function upright(room: Room) {
  const { width, height, notice } = room;
  const others = room.seats - 1;
  const phone = width < 480;
  const shape = phone ? (others > 3 ? "narrow" : "upright") : others > 3 ? "upright" : "grand";
  const seat = seatSizes(room)[shape];
  const cardWidth = clamp(Math.min(width / 4.4, height / (phone ? 9 : 7.5)), 72, 100) * room.cardSize;
  const edge = phone ? 8 : 20;
  const hand = handBox(room, cardWidth, edge, height - (height > 700 ? 14 : 8));
  const { mine, tools } = ownLine(width, edge, hand.y);
  const status = between(8, mine.y - STATUS - 2, width - 8, mine.y - 2);

  const head = between(edge - 8, notice, width - edge + 8, notice + HEAD);
  const top = bottom(head) + (height - notice > 700 ? 8 : 0);
  const below = top + seat.height + 2;
  const margin = Math.max(8, (width - 420) / 2);
  const panel = between(margin, Math.max(below, status.y - room.panel - 2), width - margin, status.y - 2);
  const open = room.open === null ? null : between(margin, below, width - margin, below + 82);
  const floor = room.panel ? panel.y - 4 : status.y;
  const ceiling = open ? bottom(open) + 2 : below;
  const parts = { cardWidth, hand, status, panel, open, tools, head, heading: head.width };

  // On a phone up to three players sit in an arch, and leave the trick the whole width below.
  if (phone && others <= 3) {
    const row = line(others, between(2, top, width - 2, top), seat, true);
    const sink = others < 3 || open ? 0 : clamp(Math.min(floor - below, (status.y - below) / 6.5), 0, 44);
    const arch = row.map((box, place) => ({ ...box, y: box.y + (place === 1 ? 0 : sink) }));
    return { ...parts, seats: [mine, ...arch], middle: between(10, ceiling, width - 10, status.y - 2) };
  }

  // More sit down the sides as far as there is room above the controls, and the rest along the top.
  const start = (aside: number) => (open || others - 2 * aside > 2 ? ceiling : top + 20);
  let aside = others > 4 ? 2 : others > 1 ? 1 : 0;
  while (aside > 0 && floor - start(aside) < aside * (seat.height + 2)) aside--;
  const along = others - 2 * aside;
  const rim = edge - 4;
  const span = aside && along <= 2 ? width - 2 * (seat.width + rim) : width - 2 * rim;
  const row = line(along, { x: (width - span) / 2, y: top, width: span, height: 0 }, seat, true);
  const inset = aside ? rim + seat.width + 2 : 10;
  return {
    ...parts,
    seats: [mine, ...around(row, aside, between(rim, start(aside), width - rim, floor), seat)],
    middle: between(inset, ceiling, width - inset, status.y - 2),
  };
}

function across(room: Room) {
  const { width, height, notice } = room;
  const roomy = height > 560;
  const seat = seatSizes(room)[roomy ? "grand" : "level"];
  const edge = roomy ? 24 : 8;
  // On a phone, smaller cards make room for a notice over a tray.
  const cramped = !roomy && notice > 0 && room.panel > 0 && room.cards <= 13;
  const cardWidth = cramped ? 53 : clamp(height / 6.7, 64, 100) * room.cardSize;
  const foot = height - (roomy ? 20 : 6);
  const inset = edge + TOOLS;
  // A short hand lies between the player's seat and the tools, and a long one under them.
  const flanked = !roomy && rowsFor(room.cards, width - 2 * inset, cardWidth) === 1;
  const hand = handBox(room, cardWidth, flanked ? inset : edge, foot);
  const { mine, tools } = ownLine(width, edge, flanked ? height - 12 : hand.y);

  const head = { x: edge - 8, y: notice + (roomy ? 10 : 0), width: width - 2 * edge + 16, height: HEAD };
  const others = room.seats - 1;
  const aside =
    roomy && others < 5 ? Math.min(1, others - 1) : Math.min(roomy ? 2 : 3, Math.floor(others / 2));
  const along = others - 2 * aside;
  const span = Math.max(1, along) * (seat.width + 12);
  // A level seat has its portrait at one end, and so stands off centre.
  const top = {
    x: (width - span) / 2 + (roomy ? 0 : 40),
    y: head.y + (roomy ? 10 : 4),
    width: span,
    height: seat.height,
  };
  const sides = between(edge, bottom(head), width - edge, mine.y);
  const seats = around(line(along, top, seat, true), aside, sides, seat);

  const statusFoot = hand.y + (roomy ? -8 : room.panel >= TALL_TRAY ? ADVISED_RISE : 2);
  const status = between(inset, statusFoot - STATUS, width - inset, statusFoot);
  const middle = between(inset, bottom(top) + (roomy ? 8 : 2), width - inset, status.y - (roomy ? 8 : 2));
  const panelHeight = Math.min(middle.height, room.panel * 1.1);
  const panelWidth = Math.min(middle.width, roomy ? 460 : 560);
  const panel = {
    x: (width - panelWidth) / 2,
    y: bottom(middle) - panelHeight,
    width: panelWidth,
    height: panelHeight,
  };

  // An open hand lies on its owner's side of the trick.
  let open: Box | null = null;
  if (room.open !== null) {
    const onLeft = room.open <= room.seats / 2;
    const taken = middle.width * 0.52;
    const depth = roomy ? 116 : 92;
    open = {
      x: onLeft ? middle.x : width - inset - taken,
      y: centre(middle).y - depth / 2,
      width: taken,
      height: depth,
    };
    Object.assign(middle, { x: middle.x + (onLeft ? taken + 4 : 0), width: middle.width - taken - 4 });
  }

  const heading = along ? top.x - head.x : head.width;
  return { cardWidth, hand, status, panel, open, middle, tools, head, heading, seats: [mine, ...seats] };
}
