import type { About, Frame, Scene, SheetRow, Update } from "../engine/messages";
import { playsItself } from "./forced";
import { isRecap, type Request, type TableLink } from "./link";
import { BEFORE_FORCED_CARD, BEFORE_RECAP, GATHERING, pace, stay } from "./pace";

const isScore = ({ event }: Frame) => event.kind === "score";

/** Shows a table's frames one at a time, at a pace that a person can follow, and sends their answers. */
export class Playback {
  frame = $state.raw<Frame | null>(null);
  about = $state.raw<About | null>(null);
  /** The finished trick is on its way to its winner. */
  gathering = $state(false);
  /** A deal's summary is up, and nothing more is shown until `goOn`. */
  summarising = $state(false);
  /** The rest of this deal passes without pauses. */
  hurrying = $state(false);
  /** What is being shown happened while the player was away. */
  recapping = $state(false);
  /** A request that has no answer yet. */
  asked = $state.raw<Request | null>(null);

  #sheet = $state.raw<SheetRow[]>([]);
  #behind = $state(false);
  #undoable = $state(false);
  /** A forced card that is about to play itself. */
  #forced = $state<string | null>(null);
  #queue: Frame[] = [];
  #missed: Frame[] = [];
  #revision = 0;
  #nextAt = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #link: TableLink;
  #onframe: (frame: Frame) => void;
  #onfail: (error: Error) => void;

  constructor(link: TableLink, onframe: (frame: Frame) => void, onfail: (error: Error) => void) {
    this.#link = link;
    this.#onframe = onframe;
    this.#onfail = onfail;
  }

  /** Start listening. Returns how to stop. */
  start(): () => void {
    const stop = this.#link.subscribe((update) => this.#receive(update));
    const unanswered = this.#link.unanswered?.();
    if (unanswered) this.#ask({ ...unanswered, revision: this.#revision }).catch(this.#onfail);
    return () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  /** The screen shows the present, so the player may act on it. */
  get ready(): boolean {
    return !this.#behind && !this.summarising && !this.asked && !this.#forced;
  }

  /** Undo need not wait for the screen to catch up. */
  get canUndo(): boolean {
    return this.#undoable && !this.asked;
  }

  /** The deals that the player has seen finish. The link may be further on. */
  get sheet(): SheetRow[] {
    if (!this.frame) return [];
    const { event, scene } = this.frame;
    return this.#sheet.slice(0, scene.deal + (event.kind === "score" || scene.winners.length ? 1 : 0));
  }

  /** The scene to draw. A card that the player has let go of is on the table before the link agrees. */
  get scene(): Scene | undefined {
    const { asked } = this;
    const scene = this.frame?.scene;
    if (scene?.decision?.kind !== "card" || asked?.type !== "act") return scene;
    const held = scene.hand.find(({ actions }) => actions.includes(asked.actions[0]));
    if (!held) return scene;
    const trick = scene.trick ?? { plays: [], led: null, winner: scene.seat, complete: false };
    return {
      ...scene,
      hand: scene.hand.filter((other) => other !== held),
      trick: { ...trick, plays: [...trick.plays, { seat: scene.seat, card: held.card }] },
    };
  }

  act(...actions: string[]): Promise<void> {
    return this.#ask({ type: "act", revision: this.#revision, actions });
  }

  undo(): Promise<void> {
    return this.#ask({ type: "undo", revision: this.#revision });
  }

  finish(): Promise<void> {
    this.hurrying = true;
    return this.#ask({ type: "finish", revision: this.#revision }).catch((error) => {
      this.hurrying = false;
      throw error;
    });
  }

  /** Run on to this deal's summary. */
  hurry(): void {
    this.hurrying = true;
    this.#advance();
  }

  /** Gather a finished trick now: the player has read it. */
  gather(): void {
    if (!this.frame?.scene.trick?.complete || this.gathering) return;
    this.#nextAt = 0;
    this.#advance();
  }

  /** Leave a deal's summary. */
  goOn(): void {
    this.summarising = false;
    this.#advance();
  }

  async #ask(request: Request): Promise<void> {
    if (this.asked) return;
    this.asked = request;
    this.#forced = null;
    try {
      await this.#link.send(request);
    } finally {
      if (this.asked === request) this.asked = null;
    }
  }

  #receive(update: Update): void {
    if (this.#link.shared && !this.frame) this.#missed = update.frames;
    this.about = update.about ?? this.about;
    this.#sheet = update.sheet ?? this.#sheet;
    this.#revision = update.revision;
    const { kind } = update.frames[0].event;
    if (kind === "sync" || kind === "undo") {
      this.#queue = [];
      this.gathering = this.summarising = this.hurrying = false;
      this.recapping = !this.#link.shared && isRecap(update);
      this.#nextAt = 0;
    } else if (this.asked) {
      this.#nextAt = 0;
    }
    this.#queue.push(...update.frames);
    if (this.asked && update.revision > this.asked.revision) this.asked = null;
    this.#advance();
  }

  #advance(): void {
    clearTimeout(this.#timer);
    while (this.#queue.length && !this.summarising) {
      const wait = this.hurrying ? 0 : this.#nextAt - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        break;
      }
      if (this.#queue[0].event.kind === "trick" && !this.gathering) {
        this.gathering = true;
        this.#nextAt = performance.now() + GATHERING * Math.min(pace(), 1.2);
      } else {
        this.#show(this.#queue.shift()!);
      }
    }
    // In a step that all take at once, the player goes on choosing while the others' choices are shown.
    const caughtUp = this.#queue.length === 0;
    this.#behind = !caughtUp && ![this.frame, ...this.#queue].every((frame) => frame?.scene.decision);
    if (caughtUp) this.recapping = false;
    // Until its summary is left, it is the finished deal that an undo goes back into.
    const ahead = this.summarising
      ? [this.frame]
      : [this.#queue.find(isScore), this.#queue.at(-1), this.frame];
    this.#undoable = ahead.find(Boolean)?.scene.can_undo ?? false;
    if (caughtUp && !this.summarising) this.#link.shown?.(this.#revision);
    if (this.#forced && caughtUp)
      this.#timer = setTimeout(() => this.#playForced(), BEFORE_FORCED_CARD * pace());
  }

  #playForced(): void {
    if (this.#forced) this.act(this.#forced).catch(this.#onfail);
  }

  #show(frame: Frame): void {
    this.frame = frame;
    this.#forced = playsItself(frame);
    this.gathering = false;
    this.summarising = isScore(frame);
    if (this.summarising || frame.scene.decision) this.hurrying = false;
    const least =
      this.recapping && frame.event.kind === "sync"
        ? BEFORE_RECAP * pace()
        : stay(frame, this.#missed.includes(frame));
    this.#nextAt = least && performance.now() + least;
    if (!this.hurrying) this.#onframe(frame);
  }
}
