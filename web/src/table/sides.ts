import type { Scene, SeatScene, SheetRow } from "../engine/messages";
import { shownName } from "../players";
import { t } from "../words/words.svelte";

/** Those who share a score: a team, or one player. */
export interface Side {
  name: string;
  /** The same for a narrow place, where a team goes by its players' names. */
  names?: string[];
  members: SeatScene[];
  /** The seat whose entries in the score sheet stand for the side. */
  seat: number;
  mine: boolean;
}

/** The near seat is the reader's own, unless they are only watching. */
export const isMine = (scene: Scene, seat: number | null): boolean => seat === scene.seat && !scene.watching;

/** The sides, clockwise from the near one. */
export function sidesOf(scene: Scene): Side[] {
  const clockwise = [...scene.seats.slice(scene.seat), ...scene.seats.slice(0, scene.seat)];
  const leaders = clockwise.filter(
    (seat) => seat.team === null || seat === clockwise.find(({ team }) => team === seat.team),
  );
  return leaders.map((leader) => {
    const mine = isMine(scene, leader.seat);
    if (leader.team === null)
      return { name: shownName(leader.name), members: [leader], seat: leader.seat, mine };
    const members = clockwise.filter(({ team }) => team === leader.team);
    const names = members.map(({ name }) => shownName(name));
    const name = scene.watching ? t("scores-side", { names }) : mine ? t("us") : t("them");
    return { name, members, seat: leader.seat, mine, names: scene.watching ? names : undefined };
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
