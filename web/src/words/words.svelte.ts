/** The reader's language, and every text in it. Whatever calls `t` or `say` follows a change of language. */
import { FluentResource } from "@fluent/bundle";
import downloads from "virtual:words";
import first from "virtual:words-en-GB-first";
import type { Message } from "../engine/messages";
import { Bundle } from "./bundle";
import type { Ids } from "./ids";

/** A plain string is the same in every language: a name, a figure, or what somebody typed. */
export type Text = Message | string;

/** For what comes from a file. */
export const isText = (value: unknown): value is Text =>
  typeof value === "string" || (typeof (value as Message)?.id === "string" && !!(value as Message).values);

/** It has every message. Another language has those that it says differently. */
const BASE = "en-GB";

const catalogues = new Map([[`${BASE}-first`, new FluentResource(first)]]);
let spoken = $state.raw(assemble(BASE));
let wanted = BASE;

/** For `Intl`. */
export const language = () => spoken.language;

/** From the catalogues that are here. */
function assemble(language: string) {
  const names = [...new Set([BASE, language])].flatMap((each) => [`${each}-first`, `${each}-rest`]);
  const here = names.flatMap((name) => catalogues.get(name) ?? []);
  return { language, size: here.length, bundle: new Bundle(language, here) };
}

async function download(name: string): Promise<void> {
  if (!catalogues.has(name)) catalogues.set(name, new FluentResource((await downloads[name]()).default));
}

/** Fetches what a language needs, and then speaks it. One that can't be fetched gives way to the base. */
export async function speak(language: string, parts: ("first" | "rest")[]): Promise<void> {
  wanted = language;
  const fetchParts = (of: string) => parts.map((part) => download(`${of}-${part}`));
  await Promise.all([...fetchParts(BASE), Promise.allSettled(fetchParts(language))]);
  const next = assemble(catalogues.has(`${wanted}-first`) ? wanted : BASE);
  if (next.language !== spoken.language || next.size !== spoken.size) spoken = next;
  document.documentElement.lang = next.language;
}

type ValuesOf<Id extends keyof Ids> = Ids[Id] extends null ? [] : [values: Ids[Id]];

/** One of the page's own messages. */
export function t<Id extends keyof Ids>(id: Id, ...[values]: ValuesOf<Id>): string {
  return spoken.bundle.render(id, values ?? {});
}

/** What the engine has sent. No text gives an empty string. */
export function say(text: Text | null | undefined): string {
  return typeof text === "object" && text ? spoken.bundle.render(text.id, text.values) : (text ?? "");
}
