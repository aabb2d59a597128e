/** Gives every part of the table a box of its own, for any window and two to seven seats. */
import type { Scene } from "../engine/messages";
import { between, bottom, centre, clamp, TALL, type Box, type Pose } from "./geometry";
import { handHeight, ring, rowCapacity, type Slot } from "./spread";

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
}

export interface SeatBox extends Box {
  /** The portrait stands beside the name, not above it. */
  level: boolean;
}

export interface Layout {
  /** Pixels to a unit. */
  scale: number;
  /** How much larger than usual the text is. */
  text: number;
  width: number;
  height: number;
  wide: boolean;
  felt: Box;
  /** Null where a notice and a tall tray leave it no room. */
  heading: Box | null;
  help: Box;
  score: Box;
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

const LEVEL_SEAT = { width: 170, height: 50 };
/** The height of the heading in a large window. */
export const ROOMY_BAR = 84;
const STATUS = 32;
const BUTTON = 44;
const WIDEST_WORDS = 340;
/** From this height a tray fills a phone's felt. */
export const TALL_TRAY = 200;
/** The least height in which a trick is easy to read. */
const TRICK = 190;

/** The window in units, and what follows from the size of the text. */
interface Room extends Needs {
  width: number;
  height: number;
  /** How much of the top a notice takes. */
  notice: number;
  text: number;
  /** How much larger than usual the cards are. */
  cardSize: number;
  seat: { width: number; height: number };
  bar: number;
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
    ? Math.max(Math.min(1, fit(740, 350)), Math.min(1.1, fit(790, 390)), fit(1040, 700))
    : Math.max(Math.min(1, fit(360, 600)), Math.min(1.15, fit(360, 680)), fit(580, 820));
  const width = Math.min(pixelWidth / scale, wide ? 1240 : 680);
  const height = pixelHeight / scale;
  const text = needs.large ? 1.2 : 1;
  const seat = { width: needs.large && needs.seats <= 4 ? 90 : 80, height: needs.teams ? 86 : 104 };
  const room = { ...needs, width, height, notice: noticeHeight / scale, text, seat, bar: 26 + 40 * text };

  const tried = (needs.large ? [1.2, 1.1, 1] : [1]).map((cardSize) =>
    (wide ? across : upright)({ ...room, cardSize }),
  );
  const fits = ({ hand, cardWidth, middle }: (typeof tried)[0]) =>
    needs.cards <= 2 * rowCapacity(hand.width, cardWidth) &&
    middle.height >= Math.max(wide ? 0.8 * TRICK : TRICK, 0.85 * needs.panel);
  const parts = tried.find(fits) ?? tried.at(-1)!;
  const trick = ring(needs.seats, parts.middle, parts.cardWidth * 1.15);
  const spot = clearOf(needs.tray, parts.middle, trick[0].width);
  return { scale, text, width, height, wide, trick, spot, ...parts };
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
function line(count: number, box: Box, size: Room["seat"], row: boolean): SeatBox[] {
  const width = row ? Math.min(size.width, box.width / count - 2) : size.width;
  return Array.from({ length: count }, (_, place) => {
    const share = (place + 0.5) / count;
    const x = box.x + box.width * (row ? share : 0.5) - width / 2;
    const y = row ? box.y : box.y + box.height * share - size.height / 2;
    return { x, y, width, height: size.height, level: size === LEVEL_SEAT };
  });
}

/** The other players, clockwise: up the left side, along the top and down the right. */
function around(top: SeatBox[], aside: number, sides: Box, size: Room["seat"]): SeatBox[] {
  const column = (x: number) => line(aside, { ...sides, x, width: size.width }, size, false);
  return [...column(sides.x).reverse(), ...top, ...column(sides.x + sides.width - size.width)];
}

function upright(room: Room) {
  const { width, height, notice, seat } = room;
  const cardWidth = clamp(Math.min(width / 4.4, height / 8.8), 72, 100) * room.cardSize;
  const foot = height - (height > 700 ? 18 : 12);
  const lean = Math.max(13, 0.17 * cardWidth);
  const hand = between(lean, foot - handHeight(room.cards, width - 2 * lean, cardWidth), width - lean, foot);
  const edge = width > 480 ? 30 : 8;
  const mine = { ...LEVEL_SEAT, x: edge, y: hand.y - LEVEL_SEAT.height - 2, level: true };
  const status = between(8, mine.y - STATUS - 3, width - 8, mine.y - 3);

  // The heading gives way only in an auction, when the seats and the tray say all that it does.
  const cramped =
    notice > 0 && room.tray >= (room.teams ? TALL_TRAY / 2 : TALL_TRAY) && height - notice < 640;
  const heading = between(0, notice, width - BUTTON - 2, notice + (cramped ? 4 : room.bar));
  const score = between(8, bottom(heading), width - 8, bottom(heading) + (room.teams ? 30 * room.text : 0));
  const top = bottom(score) + (height - notice > 700 ? 12 : 3);
  const below = top + seat.height + 3;
  const margin = Math.max(8, (width - 420) / 2);
  const panel = between(margin, Math.max(below, status.y - room.panel - 2), width - margin, status.y - 2);
  const open = room.open === null ? null : between(margin, below, width - margin, below + 82);

  // Players sit down the sides as far as there is room above the controls, and the rest along the top.
  const others = room.seats - 1;
  const ceiling = (aside: number) => (open ? bottom(open) : others - 2 * aside > 2 ? below : top + 20);
  const floor = room.panel ? panel.y - 4 : status.y;
  let aside = others > 4 ? 2 : others > 2 ? 1 : 0;
  while (aside > 0 && floor - ceiling(aside) < aside * (seat.height + 2)) aside--;

  const along = others - 2 * aside;
  const span = aside && along <= 2 ? width - 2 * (seat.width + edge) : width - (along > 4 ? edge : 2 * edge);
  const row = line(along, { x: (width - span) / 2, y: top, width: span, height: 0 }, seat, true);
  // On a phone a lone pair of side seats sits high, and leaves the trick the whole width below.
  const high = others === 3 && aside === 1 && !open && width < 480 && status.y - below > 215;
  const sides = between(edge, ceiling(aside), width - edge, high ? Math.min(floor, below + 50) : floor);
  const inset = high ? 44 : aside ? edge + seat.width + 2 : 10;
  const rim = width > 480 ? 8 : -26;

  return {
    cardWidth,
    hand,
    status,
    panel,
    open,
    score,
    seats: [mine, ...around(row, aside, sides, seat)],
    tools: between(mine.x + mine.width + 2, mine.y, width - edge + 6, bottom(mine)),
    heading: cramped ? null : heading,
    help: { ...heading, x: heading.width, width: BUTTON },
    middle: between(inset, open ? bottom(open) + 2 : below + (high ? 8 : 0), width - inset, status.y - 2),
    felt: between(rim, top + 22, width - rim, height + 200),
  };
}

function across(room: Room) {
  const { width, height, notice, seat } = room;
  const roomy = height > 560;
  const edge = roomy ? 28 : 8;
  const cramped = !roomy && notice > 0 && room.panel >= TALL_TRAY;
  // On a phone, smaller cards keep the longest hands to one row, and make room for a notice over a tray.
  const least = room.cards > 15 || (notice && room.panel) ? 56 : 64;
  const cardWidth = cramped ? 44 : clamp(height / 7, least, 100) * room.cardSize;
  const foot = height - (roomy ? 22 : 12);
  const flank = edge + LEVEL_SEAT.width + (roomy ? 14 : 8);
  const hand = between(
    flank,
    foot - handHeight(room.cards, width - 2 * flank, cardWidth),
    width - flank,
    foot,
  );
  const mine = { ...LEVEL_SEAT, x: edge, y: foot - 0.7 * cardWidth - 24, level: true };

  const bar = { x: roomy ? 14 : 0, y: notice + (roomy ? 14 : 0), height: roomy ? ROOMY_BAR : room.bar };
  const help = { ...bar, x: width - BUTTON - 4 - bar.x, width: BUTTON };
  const others = room.seats - 1;
  const aside = others > 4 ? 2 : others > 1 ? 1 : 0;
  const size = roomy ? seat : LEVEL_SEAT;
  const span = roomy ? 380 : Math.max(1, others - 2 * aside) * (size.width + 4);
  // The seats along the top leave the middle where the heading needs their room.
  const left = clamp(bar.x + 110 + 205 * room.text, (width - span) / 2, help.x - span);
  const top = { x: left, y: notice + (roomy ? 36 : 5), width: span, height: size.height };
  const sideEdge = edge + (roomy ? 44 : 14);
  const sides = between(sideEdge, notice + room.bar + (roomy ? 70 : 0), width - sideEdge, mine.y - 2);
  const seats = around(line(others - 2 * aside, top, size, true), aside, sides, seat);

  const inset = sideEdge + seat.width + 12;
  const status = between(inset, hand.y - STATUS - (roomy ? 8 : 0), width - inset, hand.y - (roomy ? 8 : 0));
  const middle = between(inset, bottom(top) + (roomy ? 10 : 3), width - inset, status.y - (roomy ? 8 : 2));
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
    const taken = middle.width * (roomy ? 0.44 : 0.52);
    const depth = roomy ? 116 : 92;
    open = {
      x: onLeft ? middle.x : width - inset - taken,
      y: centre(middle).y - depth / 2,
      width: taken,
      height: depth,
    };
    Object.assign(middle, { x: middle.x + (onLeft ? taken + 4 : 0), width: middle.width - taken - 4 });
  }

  const rim = sideEdge + seat.width / 2;
  return {
    cardWidth,
    hand,
    status,
    panel,
    open,
    middle,
    help,
    seats: [mine, ...seats],
    tools: between(width - flank + 4, mine.y, width - edge + 4, bottom(mine)),
    heading: { ...bar, width: top.x - 2 - bar.x },
    score: between(top.x + span + 4, bar.y + bar.height / 2 - 18, help.x - 2, bar.y + bar.height / 2 + 18),
    // A phone on its side has no room for the far rail.
    felt: roomy
      ? between(rim, top.y + 58, width - rim, centre(hand).y + 10)
      : between(rim, -150, width - rim, height - 28),
  };
}
