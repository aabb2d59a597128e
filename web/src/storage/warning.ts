/** Whether to warn that the browser may clear the games. */
import { mayBeCleared } from "./lasting";
import * as local from "./local";
import { pads } from "./pads";
import { saves } from "./saves";

const WARNED = "warned-of-clearing";

async function anyGame() {
  if (saves.slots().length || pads.ids().length) return true;
  const { finishedGames } = await import("./finished");
  return (await finishedGames.ids()).length > 0;
}

/** There is a game or a pad to lose, and it may go. Where storage is blocked, the page says something worse. */
export const isAtRisk = async () => (await anyGame().catch(() => false)) && mayBeCleared();

export const wasWarned = () => !!local.read(WARNED);

export const noteWarned = () => local.write(WARNED, "true");
