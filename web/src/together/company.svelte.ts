/** Who is to play the next game on this device. It isn't stored, so a later visit begins with a solo game. */
import { labelOf, people, type Person } from "../people/people.svelte";
import { startGame, type Setup } from "../solo/start";
import { sharedSlot } from "./shared";

/** By seat, the id of anyone who has taken a computer player's place. */
const ids = $state<(string | undefined)[]>([]);

/** By seat, the person at a table with these computer players. The one who sets it up has seat 0. */
export const companyAt = (levels: string[]): (Person | undefined)[] => [
  people.current,
  ...levels.map((_, bot) => people.all.find(({ id }) => id === ids[bot + 1])),
];

export const hasCompany = (levels: string[]) => companyAt(levels).slice(1).some(Boolean);

/** Someone who has another seat changes places with whoever is in this one. Without `id`, the seat is a bot's. */
export function seatPerson(seat: number, id?: string): void {
  if (id && ids.includes(id)) ids[ids.indexOf(id)] = ids[seat];
  ids[seat] = id;
}

export const slotFor = (game: string, levels: string[]) => (hasCompany(levels) ? sharedSlot(game) : game);

/** Deal to whoever has been seated. */
export function startWithCompany(game: string, setup: Setup): void {
  if (!hasCompany(setup.levels)) return startGame(game, setup);
  const company = companyAt(setup.levels);
  startGame(
    sharedSlot(game),
    { ...setup, people: company.map((person) => (person ? labelOf(person) : null)) },
    { people: company.map((person) => person?.id ?? null) },
  );
}
