/** Which of the player's mistakes are due to come back. */
import type { Moment } from "../../engine/messages";
import { remembered } from "../../storage/remembered.svelte";
import { reviews } from "../store";
import { isMistake } from "../verdicts";

export interface Mistake {
  key: string;
  id: string;
  record: string;
  seat: number;
  moment: Moment;
}

interface Tries {
  /** Right answers in a row. */
  solved: number;
  /** Milliseconds since 1970. */
  due: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const TO_LEARN = 2;
const DAYS_AFTER = { missed: 1, solved: 3 };

const progress = remembered("puzzles", { tries: {} as Record<string, Tries | undefined> });

export async function readPuzzles(): Promise<Record<"due" | "resting" | "learnt", Mistake[]>> {
  const mistakes = (await reviews.own())
    .flatMap(({ id, record, review: { seat, deals } }) =>
      deals
        .flatMap(({ moments }) => moments.filter(isMistake))
        .map((moment) => ({ key: `${id} ${moment.deal} ${moment.at}`, id, record, seat, moment })),
    )
    .sort((one, other) => other.moment.cost.win_chance - one.moment.cost.win_chance);
  const found = { due: [] as Mistake[], resting: [] as Mistake[], learnt: [] as Mistake[] };
  for (const mistake of mistakes) {
    const { solved = 0, due = 0 } = progress.tries[mistake.key] ?? {};
    found[solved >= TO_LEARN ? "learnt" : due > Date.now() ? "resting" : "due"].push(mistake);
  }
  return found;
}

export function noteAnswer({ key }: Mistake, right: boolean): void {
  progress.tries[key] = {
    solved: right ? (progress.tries[key]?.solved ?? 0) + 1 : 0,
    due: Date.now() + DAY_MS * DAYS_AFTER[right ? "solved" : "missed"],
  };
}
