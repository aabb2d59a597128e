import type { Scene, SeatScene, SheetRow } from "../engine/messages";
import { shownName } from "../players";
import { t } from "../words/words.svelte";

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
    if (leader.team === null)
      return { name: shownName(leader.name), members: [leader], seat: leader.seat, mine };
    const members = clockwise.filter(({ team }) => team === leader.team);
    return { name: mine ? t("us") : t("them"), members, seat: leader.seat, mine };
  });
}

/** The sides from first to last, each with its place, which equals share. Winners need not have the best score. */
export function standings(sides: Side[], { seats, winners }: Scene, direction: number) {
  const won = ({ seat }: Side) => winners.includes(seat);
  const ahead = (one: Side, other: Side) =>
    Number(won(one)) - Number(won(other)) || direction * (seats[one.seat].score - seats[other.seat].score);
  return sides
    .toSorted((one, other) => ahead(other, one))
    .map((side) => ({ ...side, place: 1 + sides.filter((other) => ahead(other, side) > 0).length }));
}

/** Each side's totals through the game, for the chart. */
export function linesOf(sides: Side[], sheet: SheetRow[], start: number[]) {
  return sides.map(({ name, seat, mine }) => ({
    name,
    mine,
    totals: [start[seat], ...sheet.map((row) => row.scores[seat])],
  }));
}
