/** Fetches the games that ended while this browser was absent, checks their shuffles, and files them. */
import type { Company, Reveal } from "../engine/messages";
import { Connection } from "./connection.svelte";
import { verify } from "./fairness";
import { file } from "./filing";
import { findTable, socketAddress } from "./server";
import { tickets } from "./tickets";

const PATIENCE_MS = 15_000;

/** It has the event `game` for each one that is collected. */
export const collected = new EventTarget();

/** All that the table of this id has finished. It never rejects: what fails is tried again the next time. */
export async function collect(id: string): Promise<void> {
  const table = await findTable(id).catch(() => undefined);
  if (table === undefined || !tickets.read(id)) return;
  const { commitment, filed, passed } = table ? tickets.turnTo(table) : tickets.amend(id);
  // A table may have put its game away before it was closed.
  if (!table && commitment) tickets.keepGame(id);
  if (table?.status === "over" && !filed && !passed) await fetchGame(id);
  await collectKept(id);
}

/** The games that a table has put away, which are fetched even if it has since been closed. */
export async function collectKept(room: string): Promise<void> {
  const tried = new Set<string>();
  // Each one may lead to another before it.
  for (;;) {
    const next = tickets.keptBy(room).find(({ id, filed, passed }) => !filed && !passed && !tried.has(id));
    if (!next) return;
    tried.add(next.id);
    await fetchGame(next.id);
  }
}

async function fetchGame(id: string): Promise<void> {
  const { company, reveal, gone } = await lookIn(id);
  // If its room is missing too, the server may only have been started on the wrong folder.
  if (gone && (await roomIsThere(id))) tickets.amend(id, { passed: true });
  if (!company) return;
  const { table } = company;
  const ticket = tickets.turnTo(table);
  if (table.status !== "over") return;
  if (!reveal) return void tickets.amend(ticket.id, { passed: true });
  const verdict = verify(reveal, ticket);
  tickets.amend(ticket.id, { missed: ticket.missed ?? true, unfair: verdict.kind === "unfair" });
  collected.dispatchEvent(new Event("game"));
  await file({
    table: id,
    game: table.game,
    commitment: ticket.commitment!,
    reveal,
    verdict,
    time: Date.now(),
  });
}

async function roomIsThere(id: string): Promise<boolean> {
  const { room } = tickets.amend(id);
  return !!room && !!(await findTable(room).catch(() => null));
}

/** What a table tells this browser on its arrival. It is empty if the server did not finish telling. */
async function lookIn(id: string): Promise<{ company?: Company; reveal?: Reveal; gone?: boolean }> {
  const told: { company?: Company; reveal?: Reveal } = {};
  let connection: Connection | undefined;
  try {
    return await new Promise((resolve) => {
      connection = new Connection(socketAddress(id), () => tickets.amend(id).token, {
        onnews(news) {
          if (news.type === "company") told.company ??= news;
          if (news.type === "reveal") told.reveal = news;
        },
        ongoodbye: ({ cause }) => resolve({ gone: cause === "gone" }),
      });
      // The answer comes after all that a newcomer is told.
      void connection.ask({ type: "ping" }).then(() => resolve(told));
      setTimeout(resolve, PATIENCE_MS, {});
    });
  } finally {
    connection?.close();
  }
}
