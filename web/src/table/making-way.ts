/** How the controls make way for a note that stands above the hand. */
import { bottom, LEGIBLE, type Box } from "./geometry";
import { clearOf, TALL_TRAY, type Layout } from "./layout";

const GAP = 4;

const isOver = (one: Box, other: Box) => one.x < other.x + other.width && other.x < one.x + one.width;

/**
 * The layout with its tray above `noteTop`, or null if there is no room for that. The seats stay put.
 * `tray` is the tray's usual height, and `upcard` says that a card on the layout's spot must stay legible.
 */
export function above(noteTop: number, layout: Layout, tray: number, upcard: boolean): Layout | null {
  const { panel, middle, seats, trick } = layout;
  const lift = bottom(panel) + GAP - noteTop;
  if (lift <= 0) return layout;

  const overhead = seats.slice(1).filter((seat) => isOver(seat, panel));
  const y = Math.max(panel.y - lift, Math.min(middle.y, panel.y), ...overhead.map(bottom));
  const raised = { ...panel, y, height: noteTop - GAP - y };
  const spot = clearOf(tray + lift, middle, trick[0].width);
  const squashed = tray > 0 && raised.height < Math.min(tray, TALL_TRAY);
  return squashed || (upcard && spot.width < LEGIBLE) ? null : { ...layout, panel: raised, spot };
}
