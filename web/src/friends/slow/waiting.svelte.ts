import { lasting } from "../lasting.svelte";
import type { Visit } from "../visit.svelte";

/** Someone who is here usually moves sooner than this, and the table should not jump about meanwhile. */
const HERE_MS = 20_000;
const AWAY_MS = 600;

/** The people whom a slow game waits for, once a player might as well leave it. */
export function longWait(visit: Visit): { readonly seats: number[] | undefined } {
  const seats = $derived.by(() => {
    const { company, scene, keepingUp, connection } = visit;
    if (!company?.table.slow || company.seat === null || company.undo || !connection.open) return [];
    if (!scene || scene.decision || !keepingUp.done) return [];
    return company.table.seats.flatMap(({ name, stand_in }, seat) =>
      name !== null && !stand_in && scene.seats[seat]?.to_act ? seat : [],
    );
  });
  const isAway = (seat: number) => visit.company!.table.seats[seat].away;
  const forSomeoneAway = lasting(() => seats.some(isAway) || undefined, AWAY_MS);
  const forAnyone = lasting(() => (seats.length ? visit.scene : undefined), HERE_MS);
  return {
    get seats() {
      return forSomeoneAway.value || forAnyone.value ? seats : undefined;
    },
  };
}
