import { settings } from "../../settings.svelte";

/** For keys that act at once, unless the player has asked to tap twice. */
export class TapTwice {
  #first = $state<string>();

  constructor(readonly onact: (action: string) => void) {}

  /** For the key of `action`: whether one more tap will take it, however soon that comes. */
  key(action: string): { chosen?: boolean; "data-repeats"?: true } {
    return settings.confirmTap ? { chosen: this.#first === action, "data-repeats": true } : {};
  }

  tap(action: string): void {
    if (this.key(action).chosen === false) this.#first = action;
    else this.onact(action);
  }

  forget(): void {
    this.#first = undefined;
  }
}
