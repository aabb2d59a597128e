import type { Lesson, LessonPage, Update } from "../engine/messages";
import type { Request, TableLink } from "../table/link";
import type { Text } from "../words/words.svelte";

/** Turns a lesson's pages, as a table's link. */
export class LessonLink implements TableLink {
  /** The page whose sentence is up. */
  told = $state.raw<LessonPage>();
  /** The table is still showing what leads to the next sentence. */
  busy = $state(true);
  /** Once a wrong move has been tried: what speaks against it, and the right one. */
  reason = $state.raw<Text>("");
  suggested = $state.raw<string[]>([]);

  #page: LessonPage;
  #revision = 0;
  #listener?: (update: Update) => void;

  constructor(readonly lesson: Lesson) {
    this.#page = lesson.pages[0];
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.#listener = listener;
    this.turnTo(0);
    return () => (this.#listener = undefined);
  }

  async send(request: Request): Promise<void> {
    if (request.type !== "act" || request.revision !== this.#revision) return;
    const { answers, otherwise } = this.#page;
    const move = request.actions.toSorted().join(" ");
    if (!Object.hasOwn(answers, move)) {
      this.suggested = Object.keys(answers)[0].split(" ");
      this.reason = otherwise;
      return;
    }
    // Like any other link, it answers only once the press has been dealt with.
    await new Promise((resolve) => setTimeout(resolve));
    this.turnTo(answers[move]);
  }

  shown(revision: number): void {
    if (revision === this.#revision && this.busy)
      [this.told, this.busy, this.reason] = [this.#page, false, ""];
  }

  turnTo(page: number): void {
    [this.#page, this.busy, this.suggested] = [this.lesson.pages[page], true, []];
    this.#listener?.({ ...this.#page.update, revision: ++this.#revision });
  }
}
