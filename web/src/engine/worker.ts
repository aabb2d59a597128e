/** The engine's thread. It steps each call in turn, so a long job delays neither a move nor a cancel. */
import type { PyodideAPI } from "pyodide";
import { DownloadError } from "./download";
import type { FromWorker, Reply, ToWorker } from "./protocol";
import { add, startPython, supplying } from "./python";

/** `upcard.browser.calls` */
interface Calls {
  start(id: number, name: string, args: string): void;
  step(id: number): string;
  cancel(id: number): void;
}

interface Python {
  base: string;
  pyodide: PyodideAPI;
  calls: Calls;
}

const RETRY_MS = 3000;

const tell = (message: FromWorker) => postMessage(message);
const never = () => new Promise<never>(() => {});
const wanted = new Set<number>();
let python: Promise<Python>;
const supplied = new Set<string>();
/** One at a time, so that the page has one measure of progress. */
let downloads = Promise.resolve();
/** Settles once every call so far has ended, but for those that run in spare time. */
let urgent = Promise.resolve();

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") python = start(data).catch(notStarted);
  else if (data.type === "cancel") wanted.delete(data.id);
  else {
    const running = run(data).catch(crashed);
    if (!data.inSpareTime) urgent = Promise.all([urgent, running]).then(() => {});
  }
};

function crashed(error: unknown): void {
  tell({ type: "crashed", reason: String(error) });
}

// A failed import is remembered for the life of a worker, so it is the page that tries again.
function notStarted(error: unknown): Promise<never> {
  console.warn(error);
  if (error instanceof DownloadError) tell({ type: "stalled", part: "rules" });
  else crashed(error);
  return never();
}

async function start({ base, lock }: Extract<ToWorker, { type: "start" }>): Promise<Python> {
  // Held for life, so that the page learns of this worker's death by getting the lock.
  navigator.locks?.request(lock, never).catch(console.warn);
  const onFraction = (fraction: number) => tell({ type: "loading", part: "rules", fraction });
  const pyodide = await startPython(base, onFraction);
  const calls = pyodide.pyimport("upcard.browser.calls");
  pyodide.pyimport("upcard.browser.solo"); // Now, while the player is still reading the menu.
  tell({ type: "loaded", part: "rules" });
  return { base, pyodide, calls: { start: calls.start, step: calls.step, cancel: calls.cancel } };
}

async function supply({ pyodide, base }: Python, missing: string): Promise<void> {
  const onFraction = (fraction: number) => tell({ type: "loading", part: "bots", fraction });
  while (!supplied.has(missing)) {
    try {
      await add(pyodide, base, supplying(missing), onFraction);
      supplied.add(missing);
      tell({ type: "loaded", part: "bots" });
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      console.warn(error);
      tell({ type: "stalled", part: "bots" });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function run({ id, name, args, inSpareTime }: Extract<ToWorker, { type: "call" }>): Promise<void> {
  wanted.add(id);
  const started = await python;
  const { calls } = started;
  calls.start(id, name, args);
  while (wanted.has(id)) {
    const reply: Reply & { missing?: string } = JSON.parse(calls.step(id));
    const { missing } = reply;
    if (missing && supplying(missing).length && !supplied.has(missing)) {
      await (downloads = downloads.then(() => supply(started, missing)));
      calls.start(id, name, args);
      continue;
    }
    tell({ id, ...reply });
    if (reply.type === "progress") await otherMessages();
    else wanted.delete(id);
    if (inSpareTime) await urgent;
  }
  calls.cancel(id);
}

/** Let waiting messages in. A timer would do, but browsers slow timers down, most of all in a hidden tab. */
function otherMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
