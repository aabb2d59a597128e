/** What this browser keeps of each friends' table that it has opened. */
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { PublicTable } from "../engine/messages";
import * as local from "../storage/local";
import type { Text } from "../words/words.svelte";

const PREFIX = "table.";
const VERSION = 2;

/** What the list of tables shows. The first release stored none of the optional fields. */
export interface Listing {
  title: Text;
  status: PublicTable["status"] | "gone";
  others: string[];
  visitedAt: number;
  /** The player's name at the table, or null for a host without a seat. */
  name?: string | null;
  /** The player may close the table. */
  host?: boolean;
  rematch?: boolean;
  /** The people whom the game waits for. */
  awaited?: { you: boolean; names: string[] };
  /** The game has ended since the player's last visit. */
  resultUnseen?: boolean;
}

export interface Ticket {
  id: string;
  /** Whoever has this has the seat. It never changes once the table has been seen. */
  token: string;
  /** The name to sit down under on arriving, until that is done. An open table, which keeps no seat, needs it again. */
  sitAs?: string;
  /** The server's commitment to this game as first seen, and the randomness that this page made after that. */
  commitment?: string;
  cut?: string;
  /** The server took the cut before it dealt. */
  cutTaken?: boolean;
  /** The cards shown in this seat's hand as each deal began, by the deal's number. */
  hands?: Record<number, string[]>;
  /** The seat that each of those hands was shown in. Version 1 has none, as a seat was for the whole game. */
  handSeats?: Record<number, number>;
  /** How far this browser has shown a slow game. */
  seen?: { revision: number; deal: number };
  /** The player has asked for notifications, so a subscription that has died is made again. */
  notify?: boolean;
  /** For the list of tables. Only someone who belongs to the table, or waits to be let in, has it. */
  listing?: Listing;
  /** The record has been put among the past games. */
  filed?: boolean;
  /** The record has been handed over as a file. */
  downloaded?: boolean;
  /** The number of the last line of chat that was read, and who is muted. */
  talk?: { read: number; muted: string[]; allMuted: boolean };
  /** There is nothing to file: the player had no seat in the game, or the server no longer has it. */
  passed?: boolean;
  /** It was filed in the background, and the player has yet to see its result. False once they have. */
  missed?: boolean;
  /** Its shuffle failed the check then. */
  unfair?: boolean;
  /** This is a finished game, put away by the table of this id. */
  room?: string;
}

/** The id of the table that a finished game is kept as, once its players have gone on to the next. */
const keptId = (commitment: string) => commitment.slice(0, 32);

export const randomHex = (bytes: number) => bytesToHex(randomBytes(bytes));

function read(id: string, person?: string): Ticket | undefined {
  const stored = local.parse(local.read(PREFIX + id, person));
  return typeof stored?.token === "string" ? { ...stored, id, token: stored.token } : undefined;
}

function write(ticket: Ticket, person?: string): Ticket {
  local.write(PREFIX + ticket.id, JSON.stringify({ ...ticket, version: VERSION }), person);
  return ticket;
}

const all = (person?: string) =>
  local.keys(PREFIX, person).flatMap((key) => read(key.slice(PREFIX.length), person) ?? []);

/** What a ticket holds of one game, and what it holds of the table for good. */
function split({ id, token, sitAs, listing, talk, room, ...game }: Ticket) {
  return { table: { id, token, sitAs, listing, talk, room }, game };
}

export const tickets = {
  read,

  /** Change a ticket, on top of whatever another tab has stored. A new one gets a token. */
  amend: (id: string, changes: Partial<Omit<Ticket, "id" | "token">> = {}, person?: string) =>
    write({ ...(read(id, person) ?? { id, token: randomHex(32) }), ...changes }, person),

  /** Go to a table with this token, unless it has been seen with another, which may have a seat by now. */
  adopt(id: string, token: string): void {
    const ticket = read(id);
    if (!ticket?.commitment) write({ ...ticket, id, token });
  },

  /** The ticket that has this game of a table's, which may have gone on to another meanwhile. */
  ofGame(id: string, commitment: string): Ticket {
    const ticket = tickets.amend(id);
    return ticket.commitment === commitment ? ticket : (read(keptId(commitment)) ?? ticket);
  },

  /** Give the game that was last seen at a table a ticket of its own, for where it is kept once it is over. */
  keepGame(id: string): void {
    const ticket = tickets.amend(id);
    const kept = keptId(ticket.commitment!);
    if (kept !== id && !read(kept)?.filed)
      write({ ...split(ticket).game, id: kept, token: ticket.token, room: id });
  },

  /** Take note of the game that a table has now, and return its ticket. */
  turnTo({ id, commitment, follows }: PublicTable): Ticket {
    const ticket = tickets.ofGame(id, commitment);
    const wentOn = !!ticket.commitment && ticket.commitment !== commitment;
    if (wentOn) tickets.keepGame(id);
    // Whole games may have been played since, each of which names the one before it.
    if ((wentOn || (ticket.room && !ticket.commitment)) && follows && !read(follows))
      write({ id: follows, token: ticket.token, room: ticket.room ?? id });
    if (ticket.commitment && !wentOn) return ticket;
    return write({ ...split(ticket).table, seen: undefined, commitment, cut: randomHex(16) });
  },

  keptBy: (id: string) => all().filter(({ room }) => room === id),

  missed: () => all().filter(({ missed }) => missed),

  /** Those with a listing, the latest first. */
  listed: (person?: string) =>
    all(person)
      .flatMap((ticket) => (ticket.listing ? { ...ticket, listing: ticket.listing } : []))
      .sort((one, other) => other.listing.visitedAt - one.listing.visitedAt),
};
