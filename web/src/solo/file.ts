import { isFleeting } from "../storage/device";
import { exportGame } from "../storage/download";
import { finishedGames } from "../storage/finished";
import { idOf } from "../storage/records";
import { saves } from "../storage/saves";

/** Put the game in `slot` among the finished games, if it is over and not there yet. */
export async function file(slot: string): Promise<void> {
  const save = saves.read(slot);
  if (!save?.over || save.filed || save.practice) return;
  const { record, savedAt } = save;
  const id = idOf(record);
  // On failure the page says that storage is failing. The game stays in its slot, to be filed next time.
  const [filed] = await finishedGames.put({ id, finishedAt: savedAt, record }).catch(() => []);
  const now = saves.read(slot);
  if (!filed || now?.record !== record) return;
  // What the table showed names the game by its id, so a game that has had to take another is drawn afresh.
  const renamed = filed.id === id ? {} : { record: filed.record, update: undefined };
  saves.write(slot, { ...now, ...renamed, filed: true });
  // What is filed at this address goes with it.
  if (isFleeting && !now.filed) exportGame(JSON.parse(record).game, filed.record, savedAt);
}
