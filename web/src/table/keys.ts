import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

let byKeyboard = false;

/** Note how the player last acted, from now on. A screen reader's click has no pointer, and counts as a key. */
export function watchInput(): void {
  on(window, "keydown", () => (byKeyboard = true), { capture: true });
  on(window, "pointerdown", () => (byKeyboard = false), { capture: true });
  on(window, "click", (event) => (byKeyboard ||= event.detail === 0), { capture: true });
}

/** Bring a keyboard player to the control that they need next, unless they are busy elsewhere. */
export function offerFocus(control: HTMLElement | null | undefined): void {
  const current = document.activeElement;
  if (byKeyboard && (current === document.body || current?.closest("[data-turn]"))) control?.focus();
}

/** Arrow keys, Home and End move among an element's buttons as they lie on screen. */
export const arrows: Attachment<HTMLElement> = (group) =>
  on(group, "keydown", (event) => {
    const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
    const place = buttons.indexOf(event.target as HTMLElement);
    const next = {
      ArrowLeft: () => buttons.at(place - 1),
      ArrowRight: () => buttons[(place + 1) % buttons.length],
      ArrowUp: () => nearest(buttons, buttons[place], -1),
      ArrowDown: () => nearest(buttons, buttons[place], 1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    }[event.key];
    if (!next || place < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    next()?.focus();
  });

function nearest(buttons: HTMLElement[], from: HTMLElement, down: 1 | -1): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const offsets = buttons.map((button) => {
    const there = button.getBoundingClientRect();
    const across = Math.max(0, there.left - here.right + 8, here.left - there.right + 8);
    return { button, along: (there.top - here.top) * down, across };
  });
  const beyond = offsets.filter(({ along }) => along > here.height / 3);
  return beyond.sort((one, other) => one.along + 3 * one.across - other.along - 3 * other.across)[0]?.button;
}
