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
}

export interface Ticket {
  id: string;
  /** Whoever has this has the seat. It never changes once the table has been seen. */
  token: string;
  /** The name that the host gave on opening the table, until they have been seated. */
  sitAs?: string;
  /** The server's commitment as first seen, and the randomness that this page made after that. */
  commitment?: string;
  cut?: string;
  /** The server took the cut before it dealt. */
  cutTaken?: boolean;
  /** The cards shown in this seat's hand as each deal began, by the deal's number. */
  hands?: Record<number, string[]>;
  /** The seat that each of those hands was shown in. Version 1 has none, as a seat was for the whole game. */
  handSeats?: Record<number, number>;
  /** For the list of tables. Only one with a seat, or the host's, has it. */
  listing?: Listing;
  /** The record has been put among the past games. */
  filed?: boolean;
  /** The record has been handed over as a file. */
  downloaded?: boolean;
  /** The number of the last line of chat that was read, and who is muted. */
  talk?: { read: number; muted: string[]; allMuted: boolean };
  /** This is a finished game, put away by the table of this id. */
  room?: string;
}

/** The id of the table that a finished game is kept as, once its players have gone on to the next. */
export const keptId = (commitment: string) => commitment.slice(0, 32);

export const randomHex = (bytes: number) => bytesToHex(randomBytes(bytes));

function read(id: string, person?: string): Ticket | undefined {
  const stored = local.parse(local.read(PREFIX + id, person));
  return typeof stored?.token === "string" ? { ...stored, id, token: stored.token } : undefined;
}

function write(ticket: Ticket): Ticket {
  local.write(PREFIX + ticket.id, JSON.stringify({ ...ticket, version: VERSION }));
  return ticket;
}

export const tickets = {
  read,

  /** Change a ticket, on top of whatever another tab has stored. A new one gets a token. */
  amend: (id: string, changes: Partial<Omit<Ticket, "id" | "token">> = {}) =>
    write({ ...(read(id) ?? { id, token: randomHex(32) }), ...changes }),

  /** Go to a table with this token, unless it has been seen with another, which may have a seat by now. */
  adopt(id: string, token: string): void {
    const ticket = read(id);
    if (!ticket?.commitment) write({ ...ticket, id, token });
  },

  /** Turn to the game of this commitment. What was noted of the one before gets a ticket of its own. */
  turnTo(id: string, commitment: string): Ticket {
    const ticket = tickets.amend(id);
    if (ticket.commitment === commitment) return ticket;
    const { commitment: old, cut, cutTaken, hands, handSeats, filed, downloaded, ...lasting } = ticket;
    if (old && !read(keptId(old))) {
      const game = { commitment: old, cut, cutTaken, hands, handSeats, filed, downloaded };
      write({ ...game, id: keptId(old), token: ticket.token, room: id });
    }
    return write({ ...lasting, commitment, cut: randomHex(16) });
  },

  /** Those with a listing, the latest first. */
  listed: () =>
    local
      .keys(PREFIX)
      .map((key) => read(key.slice(PREFIX.length)))
      .flatMap((ticket) => (ticket?.listing ? { ...ticket, listing: ticket.listing } : []))
      .sort((one, other) => other.listing.visitedAt - one.listing.visitedAt),
};
