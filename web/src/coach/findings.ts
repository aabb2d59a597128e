/** Takes the coach's findings into a backup and out of one, a game at a time, since they are large. */
import { engine } from "../engine/engine.svelte";
import type { Finding } from "../engine/messages";
import { findRecord } from "./games";
import { comparisonsOf, reviewsOf, type Owner } from "./store";

/** Resolves to a function that packs one game's findings, or gives null where it has none. */
export async function packer(person: string, signal: AbortSignal) {
  const [reviews, comparisons] = [reviewsOf(person), comparisonsOf(person)];
  const [reviewed, compared] = [await reviews.owners(), await comparisons.owners()];

  return async (id: string, record: string): Promise<string | null> => {
    const seats = (owners: Owner[]) => owners.filter((owner) => owner.id === id).map(({ seat }) => seat);
    const findings: Partial<Finding>[] = [];
    for (const seat of seats(reviewed)) {
      const stored = await reviews.get(id, seat);
      if (stored)
        findings.push({
          seat,
          record: stored.record === record ? null : stored.record,
          review: stored.review,
        });
    }
    for (const seat of seats(compared)) {
      const stored = await comparisons.get(id, seat);
      if (stored?.record === record) findings.push({ seat, record: null, comparison: stored.comparison });
    }
    return findings.length ? engine.call("findings.pack", { findings }, { signal }) : null;
  };
}

/** Store what goes further than this device's own findings. Counts the reviews taken, and all that is lost. */
export async function takeFindings(
  person: string,
  id: string,
  packed: string,
): Promise<{ taken: number; lost: number }> {
  const [reviews, comparisons] = [reviewsOf(person), comparisonsOf(person)];
  const counts = { taken: 0, lost: 0 };
  const current = await findRecord(id, person);
  for (const finding of await engine.call("findings.unpack", { packed })) {
    if (!finding) {
      counts.lost++;
      continue;
    }
    const { seat, review, comparison } = finding;
    const record = finding.record ?? current;
    if (comparison && !(await comparisons.get(id, seat)))
      await comparisons.put(seat, { id, record, comparison });
    if (review && review.deals.length > ((await reviews.get(id, seat))?.review.deals.length ?? -1))
      counts[(await reviews.put({ id, seat, record, review })) ? "taken" : "lost"]++;
  }
  return counts;
}
