import type { SeatScene, SheetRow } from "../engine/messages";
import { table } from "../text/table";

/** Those who share a score: a team, or one player. */
export interface Side {
  name: string;
  members: SeatScene[];
  /** The seat whose entries in the score sheet stand for the side. */
  seat: number;
  mine: boolean;
}

/** The sides, clockwise from the player's own. */
export function sidesOf(seats: SeatScene[], me: number): Side[] {
  const clockwise = [...seats.slice(me), ...seats.slice(0, me)];
  const leaders = clockwise.filter(
    (seat) => seat.team === null || seat === clockwise.find(({ team }) => team === seat.team),
  );
  return leaders.map((leader) => {
    const mine = leader.seat === me;
    if (leader.team === null) return { name: leader.name, members: [leader], seat: leader.seat, mine };
    const members = clockwise.filter(({ team }) => team === leader.team);
    return { name: mine ? table.us : table.them, members, seat: leader.seat, mine };
  });
}

/** Each side's totals through the game, for the chart. */
export function linesOf(sides: Side[], sheet: SheetRow[], start: number[]) {
  return sides.map(({ name, seat, mine }) => ({
    name,
    mine,
    totals: [start[seat], ...sheet.map((row) => row.scores[seat])],
  }));
}
