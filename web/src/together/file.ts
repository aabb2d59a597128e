/** Files a game for each of the people who played it on this device. */
import type { Player } from "../engine/messages";
import { people } from "../people/people.svelte";
import { fileFor, finishedGames, type FinishedGame } from "../storage/finished";
import { notesOf } from "../storage/records";
import type { Save } from "../storage/saves";

/** An imported game knows its people only by name. One who is new here is added, if they can be. */
function idsByName(record: string): (string | null)[] {
  const { players, seat: own } = notesOf(record) as { players: Player[]; seat?: number };
  const known = players.map(({ name, bot }) => (bot ? null : people.named(name)?.id));
  const { id } = people.current;
  if (!known.includes(id) && own !== undefined) known[own] ??= id;
  return players.map(({ name, bot }, seat) => {
    const isNew = !bot && !known[seat] && people.haveRoom && !people.objection(name);
    return isNew ? people.add(name).id : (known[seat] ?? null);
  });
}

/** Resolves to the game as it was filed for this tab's person. After a failure it is safe to call again. */
export async function fileForEach(game: FinishedGame, save: Save): Promise<FinishedGame[]> {
  const ids = save.people ?? idsByName(game.record);
  const own = ids.indexOf(people.current.id);
  for (const [seat, id] of ids.entries()) if (id && seat !== own) await fileFor(id, { ...game, seat });
  return finishedGames.put(own < 0 ? game : { ...game, seat: own });
}
