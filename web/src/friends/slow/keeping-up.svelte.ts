import type { Update } from "../../engine/messages";
import { isRecap } from "../../table/link";
import type { News } from "../connection.svelte";
import { tickets } from "../tickets";
import type { Visit } from "../visit.svelte";
import { isAwaitedAt, noteTurn, showTurns } from "./turns";

/** Notes how much of the game this browser has shown, and whose turn it was, for when the player is back. */
export class KeepingUp {
  #heard = $state<number>();
  #shown = $state<number>();
  #counted?: boolean;
  #visit: Visit;

  constructor(visit: Visit) {
    this.#visit = visit;
    visit.listen(this.#hear);
  }

  /** The screen shows the present. */
  get done(): boolean {
    return this.#shown === this.#heard;
  }

  /** For the page's hello. */
  get seen(): number | null {
    const ticket = tickets.read(this.#visit.id);
    return ticket?.seen?.revision ?? (ticket?.listing ? 0 : null);
  }

  shown(revision: number): void {
    const { id, company, scene, finished } = this.#visit;
    this.#shown = revision;
    if (company?.table.slow && scene && !finished)
      tickets.amend(id, { seen: { revision, deal: scene.deal } });
  }

  /** A recap starts at the player's last choice, but a summary that they have read is not shown again. */
  unseen(update: Update): Update {
    const deal = tickets.read(this.#visit.id)?.seen?.deal ?? 0;
    const [first, ...rest] = update.frames.filter(({ scene }) => scene.deal >= deal);
    if (!isRecap(update) || !first) return update;
    return { ...update, frames: [{ ...first, event: update.frames[0].event }, ...rest] };
  }

  #hear = (news: News): void => {
    if (news.type === "update") this.#heard = news.revision;
    else if (news.type !== "company") return;
    const { id, company, scene } = this.#visit;
    if (!company) return;
    const toAct = scene?.seats.flatMap(({ seat, to_act }) => (to_act ? seat : [])) ?? [];
    noteTurn(id, company.table.seats, news.type === "company" ? company.table.turn : toAct);
    const counts = isAwaitedAt(id);
    if (counts !== this.#counted) void showTurns([id]);
    this.#counted = counts;
  };
}
