/** Puts a finished game among the past games of this tab's person, whose ticket it is. */
import type { Reveal } from "../engine/messages";
import { isFleeting } from "../storage/device";
import { exportGame } from "../storage/download";
import { finishedGames } from "../storage/finished";
import type { Verdict } from "./fairness";
import { tickets } from "./tickets";

export interface Ending {
  /** The table where it was played, or is kept. */
  table: string;
  game: string;
  /** As this browser first saw it. */
  commitment: string;
  reveal: Reveal;
  verdict: Verdict;
  time: number;
}

/** Hands over the game as a file, whose record notes the player's seat. */
export function download({ table, game, commitment, reveal, time }: Ending): void {
  exportGame(game, reveal.record, time);
  tickets.amend(tickets.ofGame(table, commitment).id, { downloaded: true });
}

/** Resolves to whether it is stored. If not, the page says that storage is failing. */
export async function file(ending: Ending): Promise<boolean> {
  const { table, commitment, reveal, time } = ending;
  // What is filed at this address goes with it. The player may leave before the result is shown.
  if (isFleeting && !tickets.ofGame(table, commitment).downloaded) download(ending);
  try {
    if (!(await finishedGames.get(reveal.id)))
      await finishedGames.put({ id: reveal.id, finishedAt: time, record: reveal.record, seat: reveal.seat });
  } catch {
    return false;
  }
  tickets.amend(tickets.ofGame(table, commitment).id, { filed: true });
  return true;
}
