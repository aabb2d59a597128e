/** Keeps a copy of the whole page for playing offline, and takes updates only when the player asks. */
import { isBare, WORKER } from "./worker-names";

const RETRY_MS = 10_000;
const CHECK_MS = 60 * 60 * 1000;

const hasCopy = (worker: ServiceWorker | null) => !!worker && !isBare(worker.scriptURL);

class Offline {
  /** Browsers allow a copy only over HTTPS or on localhost, and some not in private windows. */
  status = $state<"impossible" | "none" | "copying" | "ready">(
    "serviceWorker" in navigator
      ? hasCopy(navigator.serviceWorker.controller)
        ? "ready"
        : "none"
      : "impossible",
  );
  /** A newer release, downloaded in full. It takes over on `update()`, or once every tab has been closed. */
  waiting = $state.raw<ServiceWorker | null>(null);
  #begun = false;

  /** Download everything. Friends' guests never call this: they need none of the engine. */
  async keepCopy(): Promise<void> {
    if (this.#begun || this.status === "impossible") return;
    this.#begun = true;
    // A TypeError is a failed download. Anything else is the browser's refusal.
    const registration = await navigator.serviceWorker.register(WORKER).catch((error) => {
      if (error instanceof TypeError && this.status !== "ready") this.#tryLater();
    });
    if (registration) this.#watch(registration);
  }

  #watch(registration: ServiceWorkerRegistration): void {
    const look = () => {
      this.waiting = hasCopy(registration.active) ? registration.waiting : null;
      if (hasCopy(registration.active)) this.status = "ready";
      else if (registration.installing || registration.waiting) this.status = "copying";
      else this.#tryLater();
    };
    const follow = () =>
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", look);
    registration.onupdatefound = follow;
    follow();
    look();
    // An installed app can stay open for weeks. Offline, the check fails and the next one is soon enough.
    setInterval(() => registration.update().catch(() => {}), CHECK_MS);
  }

  /** Reload into the waiting release. Resolves, having changed nothing, if another tab is open. */
  update(): Promise<void> {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      port1.onmessage = () => {
        navigator.serviceWorker.oncontrollerchange = null;
        resolve();
      };
      this.waiting?.postMessage("update", [port2]);
    });
  }

  #tryLater(): void {
    this.status = "none";
    this.#begun = false;
    setTimeout(() => this.keepCopy(), RETRY_MS);
  }
}

export const offline = new Offline();
