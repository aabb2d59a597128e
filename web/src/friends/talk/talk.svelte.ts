import type { Chat, Company, Reaction, Remark } from "../../engine/messages";
import { t } from "../../words/words.svelte";
import type { News } from "../connection.svelte";
import { EMOJI, isReaction } from "../remarks";
import { randomHex, tickets } from "../tickets";
import type { Visit } from "../visit.svelte";
import { comingsAndGoings } from "./news";

/** The server's limits on a line's characters, and on the lines that it keeps. */
export const MOST_SAID = 300;
const MOST_LINES = 100;
const MOST_HEARD = 8;
const PROBLEM_MS = 10_000;

/** A line of chat, or what only this visit remembers: a set phrase, or news of the table. */
export interface Entry {
  key: string;
  kind: "line" | "phrase" | "news";
  /** Who said it. News has no name. */
  name?: string;
  text: string;
  /** In milliseconds since 1970. */
  time: number;
  /** A line's own, or else that of the line which it follows. */
  number: number;
}

/** What is said at one table, less whatever this browser has muted. */
export class Talk {
  /** What is in the field. It stays there until the server has it. */
  draft = $state("");
  sending = $state(false);
  /** Why the last line or phrase was not sent. */
  problem = $state("");

  #entries = $state.raw<Entry[]>([]);
  #heard = $state.raw<Entry[]>([]);
  #kept = $state.raw({ read: 0, muted: [] as string[], allMuted: false });
  #company?: Company;
  #begun = false;
  #problemTimer?: ReturnType<typeof setTimeout>;
  #visit: Visit;

  constructor(visit: Visit) {
    this.#visit = visit;
    this.#kept = { ...this.#kept, ...tickets.read(visit.id)?.talk };
    visit.listen(this.#hear);
  }

  get entries(): Entry[] {
    return this.#entries.filter(({ name }) => !this.isSilenced(name));
  }

  /** The latest that others have said while this page was open, for a screen reader. */
  get heard(): Entry[] {
    return this.#heard;
  }

  get unread(): number {
    const { read } = this.#kept;
    return this.entries.filter((each) => each.kind === "line" && each.number > read && !this.isOwn(each))
      .length;
  }

  get allMuted(): boolean {
    return this.#kept.allMuted;
  }

  set allMuted(allMuted: boolean) {
    this.#keep({ allMuted });
  }

  isMuted(name: string): boolean {
    return this.#kept.muted.includes(name);
  }

  mute(name: string, on: boolean): void {
    const others = this.#kept.muted.filter((other) => other !== name);
    this.#keep({ muted: on ? [...others, name] : others });
  }

  /** Whether what this person says is hidden, for either reason. */
  isSilenced(name?: string | null): boolean {
    return !!name && name !== this.#visit.company?.name && (this.allMuted || this.isMuted(name));
  }

  isOwn({ name }: Entry): boolean {
    return name === this.#visit.company?.name;
  }

  markRead(): void {
    if (this.#lastNumber > this.#kept.read) this.#keep({ read: this.#lastNumber });
  }

  async sendDraft(): Promise<void> {
    const text = this.draft;
    if (this.sending || !text.trim()) return;
    if (lengthOf(text) > MOST_SAID) return this.#refuse(t("friends-talk-too-long", { most: MOST_SAID }));
    this.sending = true;
    // Whatever was typed while it was on its way stays.
    if ((await this.#say(text)) && this.draft.startsWith(text)) this.draft = this.draft.slice(text.length);
    this.sending = false;
  }

  /** A watcher has no portrait for a phrase to rise from, so theirs is a line of chat. */
  react(reaction: Reaction): Promise<boolean> {
    if (this.#visit.company!.seat === null) return this.#say(phrase(reaction));
    return this.#ask({ type: "react", reaction });
  }

  #say(text: string): Promise<boolean> {
    return this.#ask({ type: "say", text: text.trim(), nonce: randomHex(8) });
  }

  async #ask(message: Parameters<Visit["ask"]>[0]): Promise<boolean> {
    this.problem = "";
    await this.#visit.ask(message).catch((error: Error) => this.#refuse(error.message));
    return !this.problem;
  }

  #refuse(why: string): void {
    this.problem = why;
    clearTimeout(this.#problemTimer);
    this.#problemTimer = setTimeout(() => (this.problem = ""), PROBLEM_MS);
  }

  get #lastNumber(): number {
    return this.#entries.at(-1)?.number ?? 0;
  }

  #keep(changes: { read?: number; muted?: string[]; allMuted?: boolean }): void {
    const { id } = this.#visit;
    this.#kept = { ...this.#kept, ...tickets.read(id)?.talk, ...changes };
    tickets.amend(id, { talk: this.#kept });
  }

  #hear = (news: News): void => {
    if (news.type === "chat") this.#follow(news);
    else if (news.type === "remark") this.#remark(news);
    else if (news.type === "company") {
      for (const text of comingsAndGoings(this.#company, news, (seat) => this.#visit.nameAt(seat)))
        this.#note({ kind: "news", text });
      this.#company = news;
    }
  };

  #follow({ lines, whole }: Chat): void {
    const entries = lines.map((line): Entry => ({
      ...line,
      kind: "line",
      key: String(line.number),
      time: 1000 * line.time,
    }));
    // The first lines that a page is sent are old ones.
    if (this.#begun) this.#announce(entries.filter(({ number }) => number > this.#lastNumber));
    const others = this.#entries.filter(({ kind }) => kind !== "line");
    const merged = whole ? [...entries, ...others] : [...this.#entries, ...entries];
    this.#entries = merged.sort((one, other) => one.number - other.number).slice(-2 * MOST_LINES);
    this.#begun = true;
  }

  #remark({ seat, what }: Remark): void {
    const { name } = this.#visit.company!.table.seats[seat];
    if (name && isReaction(what)) this.#note({ kind: "phrase", name, text: phrase(what) });
  }

  #note(passing: Pick<Entry, "kind" | "name" | "text">): void {
    const entry = { ...passing, key: randomHex(8), time: Date.now(), number: this.#lastNumber };
    this.#entries = [...this.#entries, entry].slice(-2 * MOST_LINES);
    this.#announce([entry]);
  }

  #announce(entries: Entry[]): void {
    const news = entries.filter((entry) => !this.isOwn(entry) && !this.isSilenced(entry.name));
    this.#heard = [...this.#heard, ...news].slice(-MOST_HEARD);
  }
}

export const lengthOf = (text: string) => [...text.trim().normalize()].length;

const phrase = (reaction: Reaction) => `${EMOJI[reaction]} ${t("friends-table-reaction", { reaction })}`;
