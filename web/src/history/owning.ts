/** Changes whose a past game is, where an import had it wrong. */
import { reviewsOf } from "../coach/store";
import { progress } from "../progress/progress.svelte";
import { finishedGamesOf } from "../storage/finished";
import { withNotes } from "../storage/records";
import { belongingTo } from "../storage/remembered.svelte";
import { ME } from "../storage/whose";

export async function setOwn(id: string, own: boolean, person = ME): Promise<void> {
  const [finishedGames, reviews] = [finishedGamesOf(person), reviewsOf(person)];
  const marked = (record: string) => withNotes(record, { someone_elses: own ? undefined : true });
  const game = await finishedGames.get(id);
  if (!game) return;
  await finishedGames.amend(game, { record: marked(game.record), summary: undefined });
  belongingTo(person, progress).of = "";
  // Its puzzles go by the record that the review has.
  const review = await reviews.get(id, null);
  if (review) await reviews.put({ ...review, record: marked(review.record) });
}
