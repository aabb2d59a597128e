import type { PublicTable, Watcher } from "../engine/messages";

/** The players, and then the watchers. */
export const peopleAt = ({ seats, watchers }: PublicTable): Watcher[] => [
  ...seats.flatMap(({ name, host, away }) => (name === null ? [] : { name, host, away })),
  ...watchers,
];

export const hasFreeSeat = ({ seats }: PublicTable) => seats.some(({ name }) => name === null);
