/** A hand being told to the coach. It lives in the address, so a reload or the way back from the table finds it. */
import { explain } from "../coach/problems";
import { engine } from "../engine/engine.svelte";
import type { Asked, Story } from "../engine/messages";
import { router } from "../router.svelte";

export const blank = (preset: string, options: Story["options"] = {}): Story => ({
  preset,
  options,
  kind: null,
  dealer: null,
  scores: [],
  hand: [],
  whole: false,
  turned: [],
  received: [],
  shown: [],
  leader: null,
  actions: [],
});

export class Asker {
  asked = $state.raw<Asked>();
  problem = $state<string>();
  #closed = false;
  /** Taps may come faster than answers, and each builds on the one before. */
  #changes: Promise<unknown> = Promise.resolve();

  open = (query: string) => this.#then(() => engine.call("ask.read_link", { query }));
  begin = (story: Story) => this.#then(() => engine.call("ask.show", { story }));
  takeBack = () => this.#then(() => engine.call("ask.take_back", { story: this.asked!.story }));
  close = () => void (this.#closed = true);

  change = (changes: (story: Story) => Partial<Story>) =>
    this.#then(() =>
      engine.call("ask.show", { story: { ...this.asked!.story, ...changes(this.asked!.story) } }),
    );

  /** Resolves to whether it was taken as it stood. */
  #then(ask: () => Promise<Asked>): Promise<boolean> {
    const done = this.#changes.then(async () => {
      try {
        this.asked = await ask();
        this.problem = this.asked.objection ?? undefined;
        if (!this.#closed) router.note(`/ask?${this.asked.link}`);
      } catch (error) {
        this.problem = explain(error);
      }
      return !this.problem;
    });
    return (this.#changes = done);
  }
}
