import { router } from "../../router.svelte";
import { findOpenTable } from "../server";
import { tickets } from "../tickets";

/** How many tables are tried, when someone else has just taken the last seat at each. */
export const MOST_TRIES = 3;

/** Go to an open table for this game, and sit down there. Rejects with a message for the player. */
export async function playNow(game: string, name: string, tried = 0): Promise<void> {
  const from = router.current;
  const id = await findOpenTable(game);
  if (router.current !== from) return;
  tickets.amend(id, { sitAs: name });
  router.go(`/friends/${id}?try=${tried + 1}`, { replace: tried > 0 });
}
