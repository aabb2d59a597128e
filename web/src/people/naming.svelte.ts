import { settings } from "../settings.svelte";
import { people } from "./people.svelte";

/**
 * For a field that renames the player as they type. While it holds a name that they can't have on a shared
 * device, they keep the one that they came with.
 */
export class Naming {
  readonly #before = settings.name;
  #refused = $state<{ typed: string; objection: string }>();

  get typed(): string {
    return this.#refused?.typed ?? settings.name;
  }

  set typed(typed: string) {
    const objection = people.areSeveral ? people.objection(typed, people.current.id) : "";
    this.#refused = objection ? { typed, objection } : undefined;
    settings.name = objection ? this.#before : typed;
  }

  get objection(): string {
    return this.#refused?.objection ?? "";
  }
}
