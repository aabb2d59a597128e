import type { OpenTable } from "../../engine/messages";
import { waitingTables } from "../server";

/** An open table waits only some seconds for more people. */
const REFRESH_MS = 5000;

/** The open tables where somebody waits, kept fresh. Null unless the server is known to have open tables. */
export function openTables(): { readonly waiting: OpenTable[] | null } {
  let waiting = $state.raw<OpenTable[] | null>(null);

  async function look() {
    waiting = await waitingTables().catch(() => waiting);
  }

  $effect(() => {
    void look();
    const timer = setInterval(() => waiting && !document.hidden && look(), REFRESH_MS);
    return () => clearInterval(timer);
  });
  return {
    get waiting() {
      return waiting;
    },
  };
}
