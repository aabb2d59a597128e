/** For screens other than Past games, which have no shelf in hand. */
import { exportAll } from "./exporting";
import { readShelf, type Shelf } from "./shelf";

export async function wholeShelf(signal: AbortSignal): Promise<Shelf> {
  let whole: Shelf | undefined;
  await readShelf(signal, (shelf) => (whole = shelf));
  return whole!;
}

export const exportEverything = async (signal: AbortSignal) =>
  exportAll(await wholeShelf(signal), { signal, onProgress: () => {} });
