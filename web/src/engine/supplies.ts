/** Fetches what Python has missed: "numpy", or the path of a file. */
import type { PyodideAPI } from "pyodide";
import { DownloadError } from "./download";
import type { Delay, FromWorker } from "./protocol";
import { add } from "./python";

const RETRY_MS = 3000;
const REPORT_MS = 250;
/** A game's two weights files: see `upcard.bots.net.weights`. */
const SMALL = "/weights.npz";
const LARGE = "/weights-large.npz";

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function downloadsOf(missing: string): Download[] {
  if (missing === "numpy") return [ENGINE_FILES.library, ENGINE_FILES.numpy, ENGINE_FILES.bots];
  return Object.hasOwn(DATA_FILES, missing) ? [DATA_FILES[missing]] : [];
}

export class Supplies {
  #here = new Set<string>();
  /** What a move may need comes one at a time, so that the page has one measure of progress. */
  #queue = Promise.resolve();
  /** Large weights stay out of that queue, so that no move is held up behind them. */
  #large = new Map<string, Delay & { done?: Promise<void> }>();

  constructor(
    readonly pyodide: PyodideAPI,
    readonly base: string,
    readonly tell: (message: FromWorker) => void,
  ) {}

  isToCome(missing: string): boolean {
    return downloadsOf(missing).length > 0 && !this.#here.has(missing);
  }

  /** Waits on behalf of the call `id`. The wait for large weights ends early if the call is cancelled. */
  async waitFor(missing: string, id: number, isWanted: () => boolean): Promise<void> {
    if (!missing.endsWith(LARGE)) return (this.#queue = this.#queue.then(() => this.#inTurn(missing)));
    const download = this.#inBackground(missing);
    while (isWanted() && this.isToCome(missing)) {
      this.tell({ type: "delayed", id, fraction: download.fraction, stalled: download.stalled });
      await Promise.race([download.done, pause(REPORT_MS)]);
    }
  }

  async #inTurn(missing: string): Promise<void> {
    if (!this.isToCome(missing)) return;
    const large = missing.replace(SMALL, LARGE);
    const follows = missing.endsWith(SMALL) && this.isToCome(large);
    // From the offline copy they cost no wait, and `expert` then plays even its first move with them.
    const together = follows && (await this.#isOnDevice(large));
    await this.#fetch(
      together ? [missing, large] : [missing],
      (fraction) => this.tell({ type: "loading", part: "bots", fraction }),
      () => this.tell({ type: "stalled", part: "bots" }),
    );
    this.tell({ type: "loaded", part: "bots" });
    if (follows && !together) this.#inBackground(large);
  }

  #inBackground(file: string) {
    const download = this.#large.get(file) ?? { fraction: 0, stalled: false };
    this.#large.set(file, download);
    download.done ??= this.#fetch(
      [file],
      (fraction) => Object.assign(download, { fraction, stalled: download.stalled && fraction === 0 }),
      () => (download.stalled = true),
    ).catch((error) => this.tell({ type: "crashed", reason: String(error) }));
    return download;
  }

  async #isOnDevice(file: string): Promise<boolean> {
    // Plain HTTP has no caches, and a browser that blocks storage refuses them.
    return !!(await self.caches?.match(this.base + DATA_FILES[file].path).catch(() => undefined));
  }

  async #fetch(wanted: string[], onFraction: (fraction: number) => void, onStall: () => void): Promise<void> {
    for (;;) {
      try {
        await add(this.pyodide, this.base, wanted.flatMap(downloadsOf), onFraction);
        return wanted.forEach((missing) => this.#here.add(missing));
      } catch (error) {
        if (!(error instanceof DownloadError)) throw error;
        console.warn(error);
        onStall();
        await pause(RETRY_MS);
      }
    }
  }
}
