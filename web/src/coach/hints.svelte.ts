import { engine } from "../engine/engine.svelte";
import type { Advice, Hint } from "../engine/messages";
import type { SoloGame } from "../solo/game.svelte";
import { parse } from "../storage/local";
import { explain } from "./problems";

/** After this long, a slow phone shows the advice so far while the coach goes on thinking. */
const PATIENCE_MS = 700;

/** The hint for a solo game's present position. It is counted once a position. */
export class Hints {
  open = $state(false);
  problem = $state<string>();
  #found = $state.raw<{ revision: number; advice: Advice; settled: boolean }>();
  #asking?: AbortController;

  constructor(readonly game: SoloGame) {}

  get #revision(): number | undefined {
    return this.game.save?.update?.revision;
  }

  get gameName(): string {
    return String(parse(this.game.save!.record)?.game);
  }

  get advice(): Advice | undefined {
    return this.#found?.revision === this.#revision ? this.#found?.advice : undefined;
  }

  /** The coach has finished, so the figures are those that a review will show. */
  get settled(): boolean {
    return !!this.advice && this.#found!.settled;
  }

  async ask(): Promise<void> {
    this.open = true;
    this.problem = undefined;
    if (this.settled) return;
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    const revision = this.#revision!;
    let [soFar, impatient]: [Hint | null, boolean] = [null, false];

    const show = (hint: Hint | null, settled = false) => {
      if (!hint || signal.aborted || revision !== this.#revision) return;
      if (!this.advice) this.game.annotate(hint.record);
      this.#found = { revision, advice: hint.advice, settled };
    };
    const timer = setTimeout(() => {
      impatient = true;
      show(soFar);
    }, PATIENCE_MS);
    const onProgress = (hint: Hint | null) => {
      soFar = hint ?? soFar;
      if (impatient) show(hint);
    };
    try {
      const asked = { record: this.game.save!.record, seat: this.game.seat };
      show(await engine.call("coach.hint", asked, { signal, onProgress }), true);
      // Where all bid at once, or in another tab, the game may have moved on meanwhile.
      if (revision !== this.#revision && this.open) void this.ask();
    } catch (error) {
      if (!signal.aborted) this.problem = explain(error);
    }
    clearTimeout(timer);
  }

  close(): void {
    this.open = false;
    this.#asking?.abort();
  }

  async follow(): Promise<void> {
    const { revision, advice } = this.#found!;
    try {
      await this.game.send({ type: "act", revision, actions: advice.best });
      this.close();
    } catch (error) {
      this.problem = explain(error);
    }
  }
}
