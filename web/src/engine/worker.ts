/** The engine's thread. It steps each call in turn, so a long job delays neither a move nor a cancel. */
import { DownloadError } from "./download";
import type { FromWorker, Reply, ToWorker } from "./protocol";
import { startPython } from "./python";
import { Supplies } from "./supplies";

/** `upcard.browser.calls` */
interface Calls {
  start(id: number, name: string, args: string): void;
  step(id: number): string;
  cancel(id: number): void;
}

interface Python {
  calls: Calls;
  supplies: Supplies;
}

const tell = (message: FromWorker) => postMessage(message);
const never = () => new Promise<never>(() => {});
const wanted = new Set<number>();
let python: Promise<Python>;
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
  return {
    calls: { start: calls.start, step: calls.step, cancel: calls.cancel },
    supplies: new Supplies(pyodide, base, tell),
  };
}

async function run({ id, name, args, inSpareTime }: Extract<ToWorker, { type: "call" }>): Promise<void> {
  wanted.add(id);
  const { calls, supplies } = await python;
  calls.start(id, name, args);
  while (wanted.has(id)) {
    const reply: Reply & { missing?: string } = JSON.parse(calls.step(id));
    const { missing } = reply;
    if (missing && supplies.isToCome(missing)) {
      await supplies.waitFor(missing, id, () => wanted.has(id));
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
