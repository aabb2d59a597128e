/** The page's end of the engine: typed calls into Python, which starts on first use and restarts if it dies. */
import { untrack } from "svelte";
import { isOutdated } from "../offline/outdated";
import { say, type Text } from "../words/words.svelte";
import type { Calls } from "./messages";
import type { Delay, FromWorker, Part, ToWorker } from "./protocol";
import workerUrl from "./worker.ts?worker&url";

/** The engine said no, and `message` says why in a player's words. */
export class Refusal extends Error {
  constructor(readonly reason: Text) {
    super();
  }

  /** It is said only when it is shown, since the menu has few of the catalogues. */
  get message(): string {
    return say(this.reason);
  }
}

/** The worker died during a call. What Python held in memory is gone; the next call starts a new one. */
export class Crash extends Error {}

/** Why the engine cannot start, where waiting will not help. */
export interface Failure {
  kind: "no-webassembly" | "outdated" | "too-slow" | "fault";
  detail?: string;
}

export interface CallOptions<Progress> {
  /** Cancels the call at its next `yield`; the promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Priority {
  /** It runs only while no other call does. */
  inSpareTime?: boolean;
}

interface Pending {
  request: ToWorker;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress?(progress: unknown): void;
}

const RETRY_MS = 3000;
const RATE_KNOWN_MS = 1500;
const LONG_WAIT_MS = 4000;
/** Long jobs yield many times a second, so a worker that is silent for this long is dead. */
const SILENCE_SECONDS = 30;
/** The longest that a start may go without a sign of progress. */
const START_SECONDS = 60;

class Engine {
  /** How much of each part has arrived, from 0 to 1; `null` unless it is on its way. */
  loading = $state<Record<Part, number | null>>({ rules: null, bots: null });
  /** A download has failed and is being tried again. */
  stalled = $state(false);
  /** The call that is waiting for a game's large weights. No move ever does. */
  delay = $state.raw<Delay & { id: number }>();
  ready = $state(false);
  /** Calls wait meanwhile, and are answered if a later start succeeds. */
  failure = $state.raw<Failure>();

  #worker?: Worker;
  #pending = new Map<number, Pending>();
  #lastId = 0;
  #lock = "";
  #botsSince = 0;
  #silence = 0;
  #onSecondTry = false;
  #watch?: ReturnType<typeof setInterval>;

  /** Begin loading the rules, ahead of the first call. */
  start(): void {
    if (this.#worker || untrack(() => this.failure)) return;
    if (typeof WebAssembly === "undefined") return this.#fail({ kind: "no-webassembly" });
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    // A script that could not be fetched gives an event with no message.
    worker.onerror = ({ message }) => (message ? this.#crash(message) : this.#stall("rules"));
    this.#worker = worker;
    this.#lock = `upcard.engine.${Math.random()}`;
    this.loading.rules = 0;
    this.#silence = 0;
    // Ticks are counted, since a clock would run on while the device sleeps.
    this.#watch = setInterval(() => this.#tick(), 1000);
    this.#send({ type: "start", base: new URL(".", location.href).href, lock: this.#lock });
    for (const { request } of this.#pending.values()) this.#send(request);
  }

  /** A call is waiting for a download that comes after the rules. */
  get fetching(): boolean {
    return this.loading.bots !== null || !!this.delay;
  }

  /** The computer players are downloading, and at the rate so far would keep the player waiting. */
  get botsAreSlow(): boolean {
    const [fraction, taken] = [this.loading.bots ?? 1, performance.now() - this.#botsSince];
    return taken > RATE_KNOWN_MS && taken * (1 - fraction) > LONG_WAIT_MS * fraction;
  }

  startAgain(): void {
    this.failure = undefined;
    this.start();
  }

  call<Name extends keyof Calls>(
    name: Name,
    args: Calls[Name]["args"],
    { signal, onProgress, inSpareTime }: CallOptions<Calls[Name]["progress"]> & Priority = {},
  ): Promise<Calls[Name]["result"]> {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#take(id)?.reject(signal?.reason);
      this.#send({ type: "cancel", id });
    };
    const result = new Promise<unknown>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      this.start();
      const request: ToWorker = { type: "call", id, name, args: JSON.stringify(args), inSpareTime };
      this.#pending.set(id, { request, resolve, reject, onProgress });
      this.#send(request);
    });
    return result.finally(() => signal?.removeEventListener("abort", cancel)) as never;
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#endDelay(id);
    return pending;
  }

  #endDelay(id: number): void {
    if (untrack(() => this.delay)?.id === id) this.delay = undefined;
  }

  #delayed(delay: Delay & { id: number }): void {
    if (!this.#pending.has(delay.id)) return;
    if (delay.stalled && !this.delay?.stalled) this.#lookForUpgrade();
    this.delay = delay;
  }

  #hear(message: FromWorker): void {
    this.#silence = 0;
    switch (message.type) {
      case "delayed":
        return this.#delayed(message);
      case "progress":
        this.#endDelay(message.id);
        return this.#pending.get(message.id)?.onProgress?.(message.value);
      case "result":
        return this.#take(message.id)?.resolve(message.value);
      case "refused":
        return this.#take(message.id)?.reject(new Refusal(message.reason));
      case "failed":
        return this.#take(message.id)?.reject(new Error(message.reason));
      case "crashed":
        return this.#crash(message.reason);
      case "loading":
        if (this.loading.bots === null) this.#botsSince = performance.now();
        this.loading[message.part] = message.fraction;
        return;
      case "loaded":
        return this.#loaded(message.part);
      case "stalled":
        return this.#stall(message.part);
    }
  }

  #loaded(part: Part): void {
    performance.mark(`${part}-ready`);
    this.loading[part] = null;
    this.stalled = false;
    this.failure = undefined;
    this.ready = true;
    this.#onSecondTry = false;
    if (part === "rules") this.#watchOver(this.#worker!);
  }

  /** A worker that is killed sends no event. Its lock tells at once; plain HTTP has none, and silence must. */
  #watchOver(worker: Worker): void {
    const died = () => this.#worker === worker && this.#crash("The engine was stopped");
    navigator.locks?.request(this.#lock, died).catch(console.warn);
  }

  #tick(): void {
    const awaited = !this.ready || (this.#pending.size > 0 && this.loading.bots === null);
    this.#silence = awaited ? this.#silence + 1 : 0;
    if (this.ready && this.#silence > SILENCE_SECONDS) this.#crash("The engine stopped answering");
    else if (this.#silence > START_SECONDS) this.#fail({ kind: "too-slow" });
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.ready = false;
    this.loading.bots = null;
    clearInterval(this.#watch);
  }

  /** The worker asks again for the bots. If it is the rules that failed, no call has run, and all wait. */
  #stall(part: Part): void {
    this.stalled = true;
    if (part === "rules") {
      this.#stop();
      setTimeout(() => this.start(), RETRY_MS);
    }
    this.#lookForUpgrade();
  }

  #lookForUpgrade(): void {
    const files = [workerUrl, ...Object.values({ ...ENGINE_FILES, ...DATA_FILES }).map(({ path }) => path)];
    void isOutdated(files).then((outdated) => outdated && (this.failure = { kind: "outdated" }));
  }

  #fail(failure: Failure): void {
    this.#stop();
    this.stalled = false;
    this.failure = failure;
  }

  /** Now and then WebKit trips over a start that is sound, so only a second failure is reported. */
  #notStarted(reason: string): void {
    this.#onSecondTry = !this.#onSecondTry;
    if (!this.#onSecondTry) return this.#fail({ kind: "fault", detail: reason });
    this.#stop();
    this.start();
  }

  #crash(reason: string): void {
    if (!this.ready) return this.#notStarted(reason);
    this.#stop();
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(new Crash(reason));
  }
}

export const engine = new Engine();
