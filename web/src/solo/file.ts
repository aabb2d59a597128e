import { finishedGames } from "../storage/finished";
import { parse } from "../storage/local";
import { saves } from "../storage/saves";

/** Put the game in `slot` among the finished games, if it is over and not there yet. */
export async function file(slot: string): Promise<void> {
  const save = saves.read(slot);
  if (!save?.over || save.filed || save.practice) return;
  const { record, savedAt } = save;
  try {
    const { id } = parse(record)!.notes as { id: string };
    await finishedGames.put({ id, finishedAt: savedAt, record });
  } catch {
    return; // The page says that storage is failing. The game stays in its slot, to be filed next time.
  }
  const now = saves.read(slot);
  if (now?.record === record) saves.write(slot, { ...now, filed: true });
  // Without this, a browser short of space may clear a site's storage.
  void navigator.storage?.persist?.();
}
