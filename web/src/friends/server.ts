/** The server's HTTP routes. Addresses are relative, so a proxy may serve it under any path. */
import type { SetRules } from "../engine/messages";
import { text } from "../text/friends";

/** Whether the page came from Upcard's own server. Rejects if nothing answers. */
export async function hasServer(): Promise<boolean> {
  const response = await fetch("healthz", { cache: "no-store" });
  // A proxy whose server is restarting.
  if ([502, 503, 504].includes(response.status)) throw new Error(text.unreachable);
  const answer = await response.json().catch(() => null);
  return answer?.status === "ok";
}

/** Rejects with a message for the player. */
export async function createTable({
  preset,
  options,
}: Omit<SetRules, "type">): Promise<{ id: string; host_token: string }> {
  const answer = await fetch("api/tables", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game: preset, options }),
    // Under the page's own policy, no-referrer, a browser may send its origin as "null".
    referrerPolicy: "same-origin",
  })
    .then((response) => response.json())
    .catch(() => ({ error: text.unreachable }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

export function socketAddress(id: string): string {
  return new URL(`api/tables/${encodeURIComponent(id)}/socket`, location.href).href.replace(/^http/, "ws");
}

export const isLoopback = (link: string) =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(link).hostname);

/** The link to give friends: this page's own address, unless that works only on this computer. */
export function linkTo(id: string, serversLink: string): string {
  return isLoopback(location.href) ? serversLink : `${location.origin}${location.pathname}#/friends/${id}`;
}
