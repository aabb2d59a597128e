/// <reference lib="webworker" />
import { precacheAndRoute } from "workbox-precaching";
import { openTable, showTurn } from "./notifications";
import { isBare } from "./worker-names";

declare const self: ServiceWorkerGlobalScope;

// Links that were passed around come back with tracking parameters, and must open offline all the same.
if (!isBare(self.location.href))
  precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener("push", showTurn);
self.addEventListener("notificationclick", openTable);

// A bare worker has no files that a tab could be playing on, so its successor need not wait.
self.addEventListener("install", () => {
  if (isBare(self.registration.active?.scriptURL)) void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Taking over drops the old version's files, so an update waits while another tab may be playing on them.
self.addEventListener("message", (event) => {
  const updateIfAlone = async () => {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const ours = tabs.filter((tab) => tab.url.startsWith(self.registration.scope));
    if (ours.length <= 1) await self.skipWaiting();
    else event.ports[0].postMessage("other tabs are open");
  };
  event.waitUntil(updateIfAlone());
});
