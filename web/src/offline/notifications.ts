/// <reference lib="webworker" />
/** The service worker's part in notifications: it shows each, and a tap opens its table. */
import { countTurns } from "./turns";

declare const self: ServiceWorkerGlobalScope;

export function showTurn(event: PushEvent): void {
  const { table, title, body } = event.data!.json();
  // A table has one notification at a time, and each new one sounds again.
  const options = { body, tag: table, renotify: true, icon: "icon-192.png" };
  event.waitUntil(Promise.all([self.registration.showNotification(title, options), countTurns([table])]));
}

export function openTable(event: NotificationEvent): void {
  event.notification.close();
  event.waitUntil(goTo(`#/friends/${event.notification.tag}`));
}

async function goTo(address: string): Promise<void> {
  const url = self.registration.scope + address;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find((one) => one.url.endsWith(address)) ?? tabs.at(0);
  try {
    await tab!.focus();
    if (!tab!.url.endsWith(address)) await tab!.navigate(url);
  } catch {
    // There is no tab, or the browser won't lead it elsewhere.
    await self.clients.openWindow(url);
  }
}
