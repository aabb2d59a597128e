/** Which of the player's mistakes are due to come back. */
import type { Try } from "../../engine/messages";
import * as local from "../../storage/local";
import { reviews } from "../store";

export interface Mistake {
  id: string;
  deal: number;
  at: number;
}

/** `solved` counts right answers in a row, and `due` is in milliseconds since 1970. */
type Progress = Pick<Try, "solved" | "due">;

const KEY = "puzzles";
const DAY_MS = 24 * 60 * 60 * 1000;
const TO_LEARN = 2;

const keyOf = ({ id, deal, at }: Mistake) => `${id} ${deal} ${at}`;
const restAfter = (solved: number) => DAY_MS * (solved ? 3 : 1);
const answeredAt = ({ solved, due }: Progress) => due - restAfter(solved);

// Plain data, read when it is needed: thousands of reactive entries would cost tens of megabytes.
const read = (person?: string): Record<string, Progress | undefined> => ({
  ...(local.parse(local.read(KEY, person))?.tries as object),
});
const write = (tries: ReturnType<typeof read>, person?: string) =>
  local.write(KEY, JSON.stringify({ version: 1, tries }), person);

/** The costliest first. */
export async function readPuzzles(): Promise<Record<"due" | "resting" | "learnt", Mistake[]>> {
  const mistakes = (await reviews.digests())
    .flatMap(({ id, mistakes }) => mistakes.map((mistake) => ({ id, ...mistake })))
    .sort((one, other) => other.cost - one.cost);
  const tries = read();
  const found = { due: [] as Mistake[], resting: [] as Mistake[], learnt: [] as Mistake[] };
  for (const mistake of mistakes) {
    const { solved = 0, due = 0 } = tries[keyOf(mistake)] ?? {};
    found[solved >= TO_LEARN ? "learnt" : due > Date.now() ? "resting" : "due"].push(mistake);
  }
  return found;
}

export function noteAnswer(mistake: Mistake, right: boolean): void {
  const tries = read();
  const solved = right ? (tries[keyOf(mistake)]?.solved ?? 0) + 1 : 0;
  write({ ...tries, [keyOf(mistake)]: { solved, due: Date.now() + restAfter(solved) } });
}

/** For a mistake that is no longer a fair question. */
export const retire = (mistake: Mistake) =>
  write({ ...read(), [keyOf(mistake)]: { solved: TO_LEARN, due: Date.now() + restAfter(TO_LEARN) } });

/** For an export: the progress with each game's puzzles, by the game's id. */
export function triesByGame(person: string): Map<string, Try[]> {
  const byGame = new Map<string, Try[]>();
  for (const [key, progress] of Object.entries(read(person))) {
    const [id, deal, at] = key.split(" ");
    const tried = { deal: Number(deal), at: Number(at), solved: progress?.solved, due: progress?.due };
    if (Object.values(tried).every(Number.isSafeInteger))
      byGame.set(id, [...(byGame.get(id) ?? []), tried as Try]);
  }
  return byGame;
}

/** For an import: where a puzzle was tried on both devices, the later answer stands. Returns how many were taken. */
export function takeTries(person: string, games: { id: string; tries: Try[] }[]): number {
  const tries = read(person);
  let taken = 0;
  for (const { id, tries: offered } of games) {
    for (const { deal, at, ...progress } of offered) {
      const key = keyOf({ id, deal, at });
      if (tries[key] && answeredAt(tries[key]) >= answeredAt(progress)) continue;
      tries[key] = progress;
      taken++;
    }
  }
  if (taken) write(tries, person);
  return taken;
}
