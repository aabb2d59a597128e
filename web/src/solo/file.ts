import { isFleeting } from "../storage/device";
import { exportGame } from "../storage/download";
import { finishedGames } from "../storage/finished";
import { idOf, isOwn, notesOf } from "../storage/records";
import { saves } from "../storage/saves";
import { fileForEach } from "../together/file";

/** Put the game in `slot` among the finished games, if it is over and not there yet. */
export async function file(slot: string): Promise<void> {
  const save = saves.read(slot);
  if (!save?.over || save.filed || save.practice) return;
  const { record, savedAt } = save;
  const id = idOf(record);
  const game = { id, finishedAt: savedAt, record };
  const isForEach = notesOf(record).one_device === true && isOwn(record);
  // On failure the page says that storage is failing. The game stays in its slot, to be filed next time.
  const [filed] = await (isForEach ? fileForEach(game, save) : finishedGames.put(game)).catch(() => []);
  const now = saves.read(slot);
  if (!filed || now?.record !== record) return;
  // What the table showed names the game by its id, so a game that has had to take another is drawn afresh.
  const renamed = filed.id === id ? {} : { record: filed.record, update: undefined };
  saves.write(slot, { ...now, ...renamed, filed: true });
  // What is filed at this address goes with it.
  if (isFleeting && !now.filed) exportGame(JSON.parse(record).game, filed.record, savedAt);
}
