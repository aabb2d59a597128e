import type { Company, Subscription } from "../../engine/messages";
import { BARE_WORKER } from "../../offline/worker-names";
import { labelOf, people } from "../../people/people.svelte";
import { isIos, isWorthInstalling } from "../../storage/device";
import { t } from "../../words/words.svelte";
import { tickets } from "../tickets";
import type { Visit } from "../visit.svelte";

/** Browsers have these only over HTTPS, or on localhost. */
const hasPush = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const MOST_LETTERS = 200;

/** A player's wish to be notified of their turn at one table. */
export class Notifying {
  trouble = $state<"denied" | "failed">();
  #wanted = $state<boolean>();
  #renewed = false;
  #visit: Visit;

  constructor(visit: Visit) {
    this.#visit = visit;
    visit.listen((news) => news.type === "company" && this.#renew(news));
  }

  /** An iPhone has notifications only in an app on its Home Screen. */
  get offered(): "here" | "in-the-app" | undefined {
    const { company } = this.#visit;
    if (!company?.table.slow || !company.push_key) return undefined;
    return hasPush() ? "here" : isIos && isWorthInstalling ? "in-the-app" : undefined;
  }

  get on(): boolean {
    return this.#wanted ?? this.#visit.company?.notified ?? false;
  }

  /** Call it straight from a tap, or the browser won't ask for permission. */
  async turn(on: boolean): Promise<void> {
    this.#wanted = on;
    this.trouble = undefined;
    const allowed = on && (await Notification.requestPermission()) === "granted";
    if (on && Notification.permission === "denied") this.trouble = "denied";
    if (this.#wanted === on) await this.#tell(allowed);
    tickets.amend(this.#visit.id, { notify: this.#visit.company!.notified });
    if (this.#wanted === on) this.#wanted = undefined;
  }

  /** Once a visit: the subscription, the server's key or the permission may have changed since the last. */
  #renew({ notified }: Company): void {
    if (this.#renewed || this.offered !== "here") return;
    this.#renewed = true;
    if (notified || tickets.read(this.#visit.id)?.notify)
      void this.#tell(Notification.permission === "granted");
  }

  async #tell(on: boolean): Promise<void> {
    try {
      const subscription = on ? await subscribe(this.#visit.company!) : null;
      // They may have turned it off while the browser was subscribing.
      if (!on || this.#wanted !== false) await this.#visit.ask({ type: "notify", subscription });
    } catch {
      this.trouble = "failed";
    }
  }
}

async function subscribe({ push_key: key, table, name }: Company): Promise<Subscription> {
  const { serviceWorker } = navigator;
  if (!(await serviceWorker.getRegistration())) await serviceWorker.register(BARE_WORKER);
  const { pushManager } = await serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key!.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // A browser has one subscription for all its tables and people, so only a new key is reason to end it.
  const old = await pushManager.getSubscription();
  if (old && new Uint8Array(old.options.applicationServerKey!).join() !== bytes.join())
    await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  const { endpoint, keys } = made.toJSON();
  const names = table.seats.flatMap((place) =>
    place.name === null || place.name === name ? [] : place.name,
  );
  const body = t("friends-notify-body", { title: table.title, names, count: names.length });
  return {
    endpoint: endpoint!,
    p256dh: keys!.p256dh,
    auth: keys!.auth,
    title: people.areSeveral
      ? t("menu-table-turn-of", { name: labelOf(people.current) })
      : t("friends-visit-your-turn"),
    body: [...body].slice(0, MOST_LETTERS).join(""),
  };
}
