import type {
  Clock,
  Company,
  Done,
  Remark,
  Reveal,
  RuleSet,
  RulesForm,
  Scene,
  Sit,
  ToServer,
  Update,
} from "../engine/messages";
import { isFleeting } from "../storage/device";
import { exportGame } from "../storage/download";
import { finishedGames } from "../storage/finished";
import type { Request, TableLink } from "../table/link";
import { say } from "../words/words.svelte";
import { whatChanged } from "./changes";
import { Connection, type News } from "./connection.svelte";
import { handsAsDealt, verify, type Verdict } from "./fairness";
import { linkTo, socketAddress } from "./server";
import { Talk } from "./talk/talk.svelte";
import { tickets, type Listing } from "./tickets";

const REMARK_MS = 4000;

/** This page's stay at one friends' table: all that the server has told it, and the link for `Table`. */
export class Visit implements TableLink {
  company = $state.raw<Company>();
  /** The game as the server has it, which the screen may not have caught up with. */
  scene = $state.raw<Scene>();
  /** It grows when the game or the player's side of it is another, for which `Table` must be made afresh. */
  sitting = $state(0);
  clock = $state.raw<{ seats: Clock["seats"]; endsAt: number }>();
  remarks = $state.raw<Remark[]>([]);
  ending = $state.raw<{ reveal: Reveal; verdict: Verdict; gameId: string; time: number }>();
  filed = $state(false);
  /** Why the server refused the last thing that `attempt` asked. */
  problem = $state("");
  /** What someone else has just changed. */
  change = $state("");
  /** The player had a seat, and the host has freed it. */
  freed = $state(false);
  readonly connection: Connection;
  readonly talk: Talk;

  /** The token that the server knows this connection by. */
  #token?: string;
  #latest?: Update;
  /** Attempts with no answer yet. What changes meanwhile is the player's own doing. */
  #attempts = 0;
  #listeners = new Set<(update: Update) => void>();
  #newsListeners = new Set<(news: News) => void>();

  /** `code` is from a link that moves a seat here. */
  constructor(
    readonly id: string,
    readonly code?: string,
  ) {
    const token = () => (this.#token = tickets.amend(id).token);
    this.connection = new Connection(socketAddress(id), token, { onnews: this.#hear });
    this.talk = new Talk(this);
  }

  get link(): string {
    return linkTo(this.id, this.company!.url);
  }

  nameAt(seat: number): string {
    return this.scene?.seats[seat].name ?? this.company!.table.seats[seat].name ?? "";
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    if (this.#latest) listener(this.#latest);
    return () => this.#listeners.delete(listener);
  }

  /** Give the listener all later news, once this visit has taken it in. Returns how to stop. */
  listen(listener: (news: News) => void): () => void {
    this.#newsListeners.add(listener);
    return () => this.#newsListeners.delete(listener);
  }

  async send(request: Request): Promise<void> {
    await this.ask(request);
  }

  /** Rejects with a message for the player. A stale request has no answer, and needs none. */
  async ask(message: ToServer): Promise<Done | undefined> {
    const answer = await this.connection.ask(message);
    if (answer.type === "done") return answer;
    if (!answer.stale) throw new Error(say(answer.why));
  }

  /** Resolves to whether it was done, and if not sets `problem`. */
  async attempt(message: ToServer): Promise<boolean> {
    this.problem = "";
    this.#attempts++;
    try {
      await this.ask(message);
      return true;
    } catch (error) {
      this.problem = (error as Error).message;
      return false;
    } finally {
      this.#attempts--;
    }
  }

  async describe(rules: RuleSet): Promise<RulesForm> {
    return (await this.ask({ type: "describe-rules", ...rules }))!.form!;
  }

  async sit(name: string, where: Partial<Pick<Sit, "seat" | "swap_with">> = {}): Promise<boolean> {
    const { cut } = tickets.amend(this.id);
    const sat = await this.attempt({ type: "sit", name, cut: cut!, seat: null, swap_with: null, ...where });
    if (sat) tickets.amend(this.id, { cutTaken: true, sitAs: undefined });
    return sat;
  }

  /** Hands over the finished game as a file, whose record notes the player's seat. */
  download(): void {
    const { reveal, time } = this.ending!;
    exportGame(this.company!.table.game, reveal.record, time);
    tickets.amend(this.id, { downloaded: true });
  }

  #hear = (news: News): void => {
    if (news.type === "company") this.#meet(news);
    else if (news.type === "update") this.#follow(news);
    else if (news.type === "clock") this.clock = { ...news, endsAt: performance.now() + news.seconds * 1000 };
    else if (news.type === "remark") this.#remark(news);
    else if (news.type === "reveal") void this.#finish(news);
    for (const listener of this.#newsListeners) listener(news);
  };

  #meet(company: Company): void {
    const [{ table, name, seat, hosting }, before] = [company, this.company];
    // Someone who came by its link to a rematch of an earlier release has their seat from the game before.
    const earlier = name === null && table.follows ? tickets.read(table.follows) : undefined;
    if (earlier) tickets.adopt(this.id, earlier.token);
    if (tickets.amend(this.id).token !== this.#token) return this.connection.connect();
    const ticket = tickets.turnTo(this.id, table.commitment);
    // Only now is the token settled, so that a seat may be given to it.
    if (this.code && !before) void this.attempt({ type: "take-seat", code: this.code });
    const others = table.seats.flatMap(({ name }, at) => (name === null || at === seat ? [] : name));
    const listing: Listing = {
      title: table.title,
      status: table.status,
      others,
      visitedAt: Date.now(),
      name,
      host: hosting && company.deputy === null,
      rematch: table.follows !== null,
    };
    tickets.amend(this.id, { listing: name !== null || hosting ? listing : undefined });

    if (seat !== null) this.freed = false;
    else if (before && before.seat !== null && table.status === "lobby") this.freed = !this.#attempts;
    if (!this.#attempts) this.change = whatChanged(before, company) ?? this.change;

    const anotherGame = table.commitment !== before?.table.commitment;
    if (anotherGame || name === null) this.#clearGame();
    // The server now shows the game afresh, from the new side.
    else if (seat !== before.seat) this.#latest = undefined;

    this.company = company;
    // A seat kept from the game before, or moved from another browser, has yet to cut.
    const arriving = anotherGame || (seat !== null && before.seat === null);
    const sitAs = seat === null ? ticket.sitAs : !table.seats[seat].has_cut && name;
    if (arriving && table.status === "lobby" && sitAs) void this.sit(sitAs);
  }

  #clearGame(): void {
    this.scene = this.#latest = this.ending = this.clock = undefined;
    this.filed = false;
  }

  #follow(update: Update): void {
    const before = this.#latest;
    // The server follows each of these with the clock, if it is running.
    if (update.about || update.frames.some(({ event }) => event.kind === "score")) this.clock = undefined;
    // Nothing was missed while the connection was down, so what is on the screen is left undisturbed.
    if (update.revision === before?.revision) return;
    this.#latest = { ...update, about: update.about ?? before!.about, sheet: update.sheet ?? before!.sheet };
    this.scene = update.frames.at(-1)!.scene;
    this.#noteHands(update);
    if (before) for (const listener of this.#listeners) listener(update);
    else this.sitting++;
  }

  #noteHands(update: Update): void {
    const shown = handsAsDealt(update);
    if (!shown.length) return;
    const { hands, handSeats } = tickets.amend(this.id);
    // What was shown first stands.
    tickets.amend(this.id, {
      hands: { ...Object.fromEntries(shown), ...hands },
      handSeats: { ...Object.fromEntries(shown.map(([deal]) => [deal, this.company!.seat!])), ...handSeats },
    });
  }

  #remark(remark: Remark): void {
    this.remarks = [...this.remarks.filter(({ seat }) => seat !== remark.seat), remark];
    setTimeout(() => (this.remarks = this.remarks.filter((other) => other !== remark)), REMARK_MS);
  }

  async #finish(reveal: Reveal): Promise<void> {
    const { id: gameId, seat } = reveal;
    const ticket = tickets.amend(this.id);
    const time = this.ending?.time ?? Date.now();
    this.ending = { reveal, verdict: verify(reveal, ticket), gameId, time };
    // What is filed at this address goes with it. The player may leave before the result is shown.
    if (isFleeting && !ticket.downloaded) this.download();
    try {
      if (!(await finishedGames.get(gameId))) {
        await finishedGames.put({ id: gameId, finishedAt: time, record: reveal.record, seat });
      }
    } catch {
      return; // The page says that storage is failing, and offers the record as a download.
    }
    tickets.amend(this.id, { filed: true });
    this.filed = true;
  }
}
