import type { RuleSet, RulesForm } from "../engine/messages";

/** Rules being chosen. `describe` checks them, in the worker or on a server. */
export class RulesDraft {
  form = $state.raw<RulesForm>();
  failure = $state.raw<Error>();
  #latest?: Promise<RulesForm>;

  constructor(readonly describe: (rules: RuleSet) => Promise<RulesForm>) {}

  choose = (rules: RuleSet) => this.show(this.describe(rules));

  /** Show the form that `answer` brings, unless a later choice has been made by then. */
  show(answer: Promise<RulesForm>): void {
    this.#latest = answer;
    answer.then(
      (form) => answer === this.#latest && (this.form = form),
      (error) => answer === this.#latest && (this.failure = error),
    );
  }

  /** The latest choice once it has been checked, if it can be played. */
  async playable(): Promise<RulesForm | undefined> {
    const form = await this.#latest?.catch(() => undefined);
    return form?.problem ? undefined : form;
  }
}

export const sameRules = (one: RuleSet, other: RuleSet) =>
  JSON.stringify([one.preset, one.options]) === JSON.stringify([other.preset, other.options]);
