/** One pad being kept. Storage is its only state: each change starts from there, and is written back at once. */
import { engine } from "../engine/engine.svelte";
import type { OpenPad } from "../engine/messages";
import { pads } from "../storage/pads";
import { t } from "../words/words.svelte";
import { explain } from "./begin";

export class Scorer {
  open = $state.raw<OpenPad>();
  problem = $state<string>();
  /** Taps may come faster than answers, and each builds on the one before. */
  #changes: Promise<unknown> = Promise.resolve();

  constructor(readonly id: string) {}

  show = () => this.#then((pad) => engine.call("pad.show", { pad }), false);
  answer = (key: string, value: string) =>
    this.#then((pad) => engine.call("pad.answer", { pad, key, value }));
  takeBack = () => this.#then((pad) => engine.call("pad.take_back", { pad }));
  correct = (line: number) => this.#then((pad) => engine.call("pad.correct", { pad, line }));
  endCorrection = (keep: boolean) => this.#then((pad) => engine.call("pad.end_correction", { pad, keep }));
  rename = (names: string[]) => this.#then((pad) => engine.call("pad.rename", { pad, names }));

  /** Resolves to whether it was done. */
  #then(change: (pad: unknown) => Promise<OpenPad>, store = true): Promise<boolean> {
    const done = this.#changes.then(async () => {
      const before = pads.text(this.id);
      try {
        const open = before === null ? undefined : await change(pads.read(this.id));
        // Another tab's change wins, and is shown when its event comes.
        if (pads.text(this.id) !== before) return false;
        if (open && store) pads.write({ ...open.pad, time: Date.now() });
        this.open = open;
        this.problem = open ? undefined : t("scorepad-missing");
      } catch (error) {
        this.problem = explain(error);
      }
      return !this.problem;
    });
    return (this.#changes = done);
  }
}
