import { engine } from "../../engine/engine.svelte";
import type { Review } from "../../engine/messages";
import { otherName } from "../../players";
import { isOwn } from "../../storage/records";
import { findRecord } from "../games";
import { explain } from "../problems";
import { reviews } from "../store";

/** The review of one seat in one game. Each deal is stored as it is judged, so stopping loses little. */
export class Reviewing {
  record = $state<string>();
  review = $state.raw<Review>();
  running = $state(false);
  problem = $state<string>();
  #job?: AbortController;

  constructor(
    readonly id: string,
    readonly seat: number | null,
  ) {}

  get complete(): boolean {
    return !!this.review && this.review.deals.length === this.review.finished_deals;
  }

  /** The name of the seat under review, unless it is the player's own. */
  get name(): string | undefined {
    const { review, record = "" } = this;
    if (!review || (review.seat === review.own_seat && isOwn(record))) return undefined;
    return otherName(review.names[review.seat]);
  }

  deal(number: number) {
    return this.review?.deals.find(({ deal }) => deal === number);
  }

  /** Judge the deals that are left, beginning with `first`. */
  async start(first = 0): Promise<void> {
    this.stop();
    const { id, seat } = this;
    const { signal } = (this.#job = new AbortController());
    this.running = true;
    this.problem = undefined;
    try {
      const reading = reviews.get(id, seat);
      // This comes before any wait, since it takes away an Undo that Back would otherwise find.
      // A practice game is gone once another has taken its place, but Back still leads to its review.
      const record = await findRecord(id).catch(
        async (error) => (await reading)?.record ?? Promise.reject(error),
      );
      const stored = await reading;
      signal.throwIfAborted();
      this.record = record;
      if (stored?.record === record) this.review = stored.review;
      const known = (stored?.review ?? this.review)?.deals ?? [];
      const onProgress = (review: Review | null) => {
        if (!review) return;
        this.review = review;
        void reviews.put({ id, seat, record, review });
      };
      await engine.call("review.judge", { record, seat, known, first }, { signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      this.problem = explain(error);
    }
    this.running = false;
  }

  stop(): void {
    this.#job?.abort();
    this.running = false;
  }
}

let latest: Reviewing | undefined;

/** The review goes on while the player moves between its summary and its deals. */
export function openReview(id: string, seat: number | null, deal?: number): Reviewing {
  if (latest?.id !== id || latest.seat !== seat) {
    closeReview();
    latest = new Reviewing(id, seat);
    void latest.start(deal);
  } else if (deal !== undefined && !latest.deal(deal)) {
    void latest.start(deal);
  }
  return latest;
}

export function closeReview(): void {
  latest?.stop();
  latest = undefined;
}
