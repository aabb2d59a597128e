/** The tables that this browser has a place at: as they were last seen, and then as the server has them. */
import type { PublicTable } from "../engine/messages";
import { findTable } from "./server";
import { tickets, type Listing, type Ticket } from "./tickets";

/** How many tables are asked after, well within what the server allows an address at once. */
const MOST_UNFINISHED = 60;
const MOST_FINISHED = 5;
/** As long as a server keeps an idle table. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export type Listed = Listing & { id: string };

const namesAt = ({ seats }: PublicTable) => seats.flatMap(({ name }) => name ?? []);

export class Tables {
  /** The latest first. A finished game is listed until it is among the past games. */
  listed = $state.raw<Listed[]>([]);

  constructor() {
    this.#read();
  }

  async refresh(): Promise<void> {
    const all = tickets.listed();
    const unfinished = all.filter(({ filed }) => !filed).slice(0, MOST_UNFINISHED);
    // Someone may have asked for a rematch since.
    const finished = all.filter(({ filed }) => filed).slice(0, MOST_FINISHED);
    // Without the server, the tables stay as they were last seen.
    await Promise.allSettled([...unfinished, ...finished].map(({ id }) => askAfter(id)));
    this.#read();
  }

  /** The token stays, so the table's link still leads to the seat. */
  remove(id: string): void {
    tickets.amend(id, { listing: undefined });
    this.#read();
  }

  #read(): void {
    this.listed = tickets.listed().flatMap(({ id, listing, filed }) => (filed ? [] : { id, ...listing }));
  }
}

async function askAfter(id: string): Promise<void> {
  const table = await findTable(id);
  const ticket = tickets.read(id);
  if (!ticket?.listing) return;
  const { listing } = ticket;
  if (!table) {
    // It is asked after again, in case the server was only started on the wrong folder.
    const expired = Date.now() - listing.visitedAt > KEPT_MS;
    tickets.amend(id, { listing: expired ? undefined : { ...listing, status: "gone" } });
    return;
  }
  const now = updated(listing, table);
  tickets.amend(id, { listing: now });
  if (table.rematch && !tickets.read(table.rematch)) await listRematch(table.rematch, ticket, now);
}

function updated(listing: Listing, table: PublicTable): Listing {
  // The first release did not note the player's own name.
  const name =
    listing.name === undefined ? namesAt(table).find((one) => !listing.others.includes(one)) : listing.name;
  const mine = name ? table.seats.find((place) => place.name === name) : undefined;
  const others = namesAt(table).filter((other) => other !== name);
  const { title, status } = table;
  return {
    ...listing,
    title,
    status,
    name,
    others,
    host: mine?.host ?? listing.host,
    rematch: !!table.follows,
  };
}

async function listRematch(id: string, { token }: Ticket, earlier: Listing): Promise<void> {
  const table = await findTable(id);
  if (!table || tickets.read(id)) return;
  tickets.adopt(id, token);
  tickets.amend(id, { listing: updated({ ...earlier, host: false, visitedAt: Date.now() }, table) });
}
