/** Whose turn it is at each table, for the lists and the app's icon. Those who share the device all count. */
import type { PublicTable } from "../../engine/messages";
import { countTurns } from "../../offline/turns";
import { everyone } from "../../storage/whose";
import { tickets, type Listing } from "../tickets";

/** Everyone on this device who is at the table. */
export const listingsOf = (id: string): { person: string; listing: Listing }[] =>
  everyone().flatMap((person) => {
    const listing = tickets.read(id, person)?.listing;
    return listing ? { person, listing } : [];
  });

/** `turn` is the seats that the game waits for. A table that has gone has none. */
export function noteTurn(id: string, seats: PublicTable["seats"], turn: number[]): void {
  const names = turn.flatMap((seat) => seats[seat]?.name ?? []);
  for (const { person, listing } of listingsOf(id)) {
    const awaited = { you: !!listing.name && names.includes(listing.name), names };
    tickets.amend(id, { listing: { ...listing, awaited } }, person);
  }
}

export const isAwaitedAt = (id: string): boolean =>
  listingsOf(id).some(({ listing }) => listing.awaited?.you);

/** Brings the icon and the notifications up to date with what has just been learnt of these tables. */
export async function showTurns(ids: string[]): Promise<void> {
  // A push may have told of a turn at any other table, if someone on this device is still at it.
  const stays = (id: string) => (ids.includes(id) ? isAwaitedAt(id) : listingsOf(id).length > 0);
  await countTurns(ids.filter(isAwaitedAt), stays);
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const shown = await worker?.getNotifications?.().catch(() => undefined);
  for (const notification of shown ?? []) if (!stays(notification.tag)) notification.close();
}
