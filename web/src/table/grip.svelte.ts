import type { Point } from "./geometry";

/** What a press on a card came to. After a `slide` the finger may not be on the card that was meant. */
export type Gesture = "tap" | "slide" | "drop";

/** Distances in units: a wobble that is ignored, a slide that is no longer a tap, and a pull that is surely meant to play. */
const WOBBLE = 9;
const SLIDE = 22;
const PULL = 44;
const MOUSE_DRAG = 3;

/**
 * One finger's hold on the hand. A card plays only if the finger stayed on it, or pulled it well up
 * towards the table. Sliding along the hand raises each card in turn and plays none.
 */
export class Grip {
  card = $state<string | null>(null);
  /** How far the card has been dragged; null while it still lies in the hand. */
  shift = $state.raw<Point | null>(null);

  #start: Point = { x: 0, y: 0 };
  #mouse = false;
  #slid = false;
  #strayed = false;

  get pulled(): boolean {
    return this.shift !== null && this.shift.y < -PULL;
  }

  press(card: string, at: Point, mouse: boolean): void {
    this.card = card;
    this.shift = null;
    this.#start = at;
    this.#mouse = mouse;
    this.#slid = this.#strayed = false;
  }

  /** `under` is the card whose strip of the hand the pointer is now on. */
  move(at: Point, under: string | null): void {
    const shift = { x: at.x - this.#start.x, y: at.y - this.#start.y };
    const distance = Math.hypot(shift.x, shift.y);
    this.#strayed ||= distance > WOBBLE;
    const upwards = distance > WOBBLE && -shift.y > 0.5 * Math.abs(shift.x);
    if (this.shift || (this.#mouse ? distance > MOUSE_DRAG : upwards)) {
      this.shift = shift;
    } else if (distance > WOBBLE) {
      this.#slid ||= under !== this.card || distance > SLIDE;
      if (under && under !== this.card) [this.card, this.#start] = [under, at];
    }
  }

  /** Null if the card was dragged and put back. */
  release(): Gesture | null {
    const { shift, pulled } = this;
    this.cancel();
    if (pulled) return "drop";
    if (shift && this.#strayed) return null;
    return this.#slid ? "slide" : "tap";
  }

  cancel(): void {
    this.card = this.shift = null;
  }
}
