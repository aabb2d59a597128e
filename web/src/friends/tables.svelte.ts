/** The tables that this browser has a place at: as they were last seen, and then as the server has them. */
import type { PublicTable } from "../engine/messages";
import { everyone, ME } from "../storage/whose";
import { t } from "../words/words.svelte";
import { findTable } from "./server";
import { listingsOf, noteTurn, showTurns } from "./slow/turns";
import { tickets, type Listing, type Ticket } from "./tickets";

/** How many tables are asked after, and how often: well within what the server allows an address. */
const MOST_ASKED = 60;
const REFRESH_MS = 30_000;
/** As long as a server keeps an idle table. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** In the order in which tables are listed. */
const STATES = ["your-turn", "result", "waiting", "playing", "lobby", "between", "over", "gone"] as const;

export interface Listed extends Listing {
  id: string;
  /** Whose place it is, of those who share the device. */
  person: string;
  state: (typeof STATES)[number];
  wantsYou: boolean;
}

export const statusOf = ({ state, awaited }: Listed): string =>
  t("menu-table-status", { status: state, names: awaited?.names ?? [] });

export class Tables {
  /** Those that want the player first, and otherwise the latest. */
  listed = $state.raw<Listed[]>([]);
  /** Where it is the turn of someone else who shares the device. */
  othersTurns = $state.raw<Listed[]>([]);

  constructor() {
    this.#read();
  }

  /** An installed app may stay on one screen for days. Returns how to stop. */
  keepFresh(): () => void {
    const refresh = () => void (document.hidden || this.refresh());
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    void this.refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }

  async refresh(): Promise<void> {
    const listed = [ME, ...others()].flatMap((person) => tickets.listed(person));
    const ids = [...new Set(listed.map(({ id }) => id))].slice(0, MOST_ASKED);
    // Without the server, the tables stay as they were last seen.
    const answers = await Promise.allSettled(ids.map(askAfter));
    this.#read();
    await showTurns(ids.filter((_, at) => answers[at].status === "fulfilled"));
  }

  /** The token stays, so the table's link still leads to the seat. */
  remove(id: string): void {
    tickets.amend(id, { listing: undefined });
    this.#read();
    void showTurns([id]);
  }

  #read(): void {
    this.listed = tablesOf(ME).sort((one, other) => STATES.indexOf(one.state) - STATES.indexOf(other.state));
    this.othersTurns = others()
      .flatMap(tablesOf)
      .filter(({ state }) => state === "your-turn");
  }
}

const others = () => everyone().filter((person) => person !== ME);

const tablesOf = (person: string): Listed[] =>
  tickets.listed(person).map(({ id, listing }) => {
    const state = stateOf(listing);
    return { ...listing, id, person, state, wantsYou: state === "your-turn" || state === "result" };
  });

function stateOf(listing: Listing): Listed["state"] {
  const { status, awaited, rematch, resultUnseen } = listing;
  if (status === "playing" && awaited?.names.length) return awaited.you ? "your-turn" : "waiting";
  if (status === "over" && resultUnseen) return "result";
  return status === "lobby" && rematch ? "between" : status;
}

async function askAfter(id: string): Promise<void> {
  const table = await findTable(id);
  await follow(id, table);
  // Another person's finished games are filed when they next look, in their own storage.
  for (const { person, listing } of listingsOf(id))
    if (table && person !== ME) tickets.amend(id, { listing: updated(listing, table) }, person);
  noteTurn(id, table?.seats ?? [], table?.turn ?? []);
}

async function follow(id: string, table: PublicTable | null): Promise<void> {
  const ticket = tickets.read(id);
  if (!ticket?.listing) return;
  const { listing, filed } = ticket;
  if (hasUnfiled(ticket, table))
    void import("./collect").then(
      ({ collect }) => collect(id),
      () => {},
    );
  if (!table) {
    // It is asked after again, in case the server was only started on the wrong folder.
    const expired = filed || Date.now() - listing.visitedAt > KEPT_MS;
    tickets.amend(id, { listing: expired ? undefined : { ...listing, status: "gone" } });
    return;
  }
  const now = updated(listing, table);
  tickets.amend(id, { listing: now });
  if (!table.rematch) return;
  // The players have gone on at another table, which takes this one's place.
  if (!tickets.read(table.rematch)) await listRematch(table.rematch, ticket, now);
  if (filed && !now.resultUnseen) tickets.amend(id, { listing: undefined });
}

function hasUnfiled({ id, commitment, filed, passed, listing }: Ticket, table: PublicTable | null): boolean {
  if (!table) return listing?.status !== "gone";
  if (table.commitment !== commitment || (table.status === "over" && !filed && !passed)) return true;
  return tickets.keptBy(id).some((game) => !game.filed && !game.passed);
}

function updated(listing: Listing, table: PublicTable): Listing {
  const names = table.seats.flatMap(({ name }) => name ?? []);
  // The first release did not note the player's own name.
  const name = listing.name === undefined ? names.find((one) => !listing.others.includes(one)) : listing.name;
  const mine = name ? table.seats.find((place) => place.name === name) : undefined;
  const { title, status } = table;
  return {
    ...listing,
    title,
    status,
    name,
    others: names.filter((other) => other !== name),
    host: mine?.host ?? listing.host,
    rematch: !!table.follows,
    resultUnseen: status === "over" && (listing.status !== "over" || listing.resultUnseen),
  };
}

async function listRematch(id: string, { token }: Ticket, earlier: Listing): Promise<void> {
  const table = await findTable(id);
  if (!table || tickets.read(id)) return;
  tickets.adopt(id, token);
  tickets.amend(id, { listing: updated({ ...earlier, host: false, visitedAt: Date.now() }, table) });
  noteTurn(id, table.seats, table.turn);
}
