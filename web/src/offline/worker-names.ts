/** A guest's page needs the service worker for notifications, but not its copy of the engine. */
export const WORKER = "service-worker.js";
export const BARE_WORKER = `${WORKER}?bare`;

export const isBare = (url: string | undefined): boolean => !!url?.endsWith(BARE_WORKER);
