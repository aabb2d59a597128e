/** Changes whose a past game is, where an import had it wrong. */
import { reviews } from "../coach/store";
import { progress } from "../progress/progress.svelte";
import { finishedGames } from "../storage/finished";
import { withNotes } from "../storage/records";

export async function setOwn(id: string, own: boolean): Promise<void> {
  const marked = (record: string) => withNotes(record, { someone_elses: own ? undefined : true });
  const game = await finishedGames.get(id);
  if (!game) return;
  await finishedGames.amend(game, { record: marked(game.record), summary: undefined });
  progress.of = "";
  // Its puzzles go by the record that the review has.
  const review = await reviews.get(id, null);
  if (review) await reviews.put({ ...review, record: marked(review.record) });
}
