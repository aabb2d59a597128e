/** Whose turn it is at each table, for the lists and the app's icon. */
import type { PublicTable } from "../../engine/messages";
import { countTurns } from "../../offline/turns";
import { everyone } from "../../storage/whose";
import { tickets, type Listing } from "../tickets";

/** `turn` is the seats that the game waits for, and `name` is the player's own. */
export function awaited(table: PublicTable, turn: number[], name: Listing["name"]): Listing["awaited"] {
  const names = turn.flatMap((seat) => table.seats[seat]?.name ?? []);
  return { you: !!name && names.includes(name), names };
}

export const isYourTurn = (listing?: Listing): boolean =>
  listing?.status === "playing" && !!listing.awaited?.you;

/** Brings the icon and the notifications up to date with what has just been learnt of these tables. */
export async function showTurns(ids: string[]): Promise<void> {
  const yours = ids.filter((id) => isYourTurn(tickets.read(id)?.listing));
  // A push may have told of a turn at any other table, if someone on this device is still at it.
  const stays = (id: string) =>
    ids.includes(id) ? yours.includes(id) : everyone().some((person) => tickets.read(id, person)?.listing);
  await countTurns(yours, stays);
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const shown = await worker?.getNotifications?.().catch(() => undefined);
  for (const notification of shown ?? []) if (!stays(notification.tag)) notification.close();
}
