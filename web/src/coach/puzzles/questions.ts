/** The two kinds of puzzle, in the one shape that the table asks. */
import { engine, Refusal } from "../../engine/engine.svelte";
import type { Puzzle } from "../../engine/messages";
import { settings } from "../../settings.svelte";
import { playerName } from "../../players";
import { t } from "../../words/words.svelte";
import { reviewOf } from "../addresses";
import { reviews } from "../store";
import { wordingOf } from "../wording";
import { noteAnswer, retire, type Mistake } from "./schedule";

export interface Question {
  title(): string;
  about(): string;
  /** Null if it turns out to have no clear answer. */
  load(signal: AbortSignal): Promise<Puzzle | null>;
  note(right: boolean): void;
  /** The address of the same moment with every hand shown. */
  review?: string;
}

export function fromMistake(mistake: Mistake): Question {
  const { id, deal, at } = mistake;
  return {
    title: () => t("puzzles-intro"),
    about: () => t("puzzles-intro-note"),
    async load(signal) {
      const stored = await reviews.get(id, null);
      if (!stored) throw new Refusal(t("review-missing"));
      const position = { record: stored.record, seat: stored.review.seat, deal, at };
      const puzzle = await engine.call("puzzles.own", position, { signal });
      if (!puzzle) retire(mistake);
      return puzzle;
    },
    note: (right) => noteAnswer(mistake, right),
    review: reviewOf(id, null, deal, at),
  };
}

export const solvedIn = (game: string) =>
  wordingOf(game).starters.filter((key) => settings.puzzlesSolved.includes(key)).length;

/** A game's starter puzzles that are still to solve, or all of them once none is. */
export function starters(game: string): Question[] {
  const keys = wordingOf(game).starters;
  const again = solvedIn(game) === keys.length;
  return keys.flatMap((key, number) => {
    if (!again && settings.puzzlesSolved.includes(key)) return [];
    return {
      title: () => t("puzzles-number", { number: number + 1, all: keys.length }),
      about: () => t("puzzles-starter-note"),
      load: (signal) => engine.call("puzzles.starter", { game, number, name: playerName() }, { signal }),
      note(right) {
        if (right && !settings.puzzlesSolved.includes(key)) settings.puzzlesSolved.push(key);
      },
    };
  });
}
