/** The reader's language, and every text in it. Whatever calls `t` or `say` follows a change of language. */
import { FluentResource } from "@fluent/bundle";
import downloads from "virtual:words";
import first from "virtual:words-en-GB-first";
import type { Message } from "../engine/messages";
import { Bundle } from "./bundle";
import type { Ids } from "./ids";

/** A plain string is the same in every language: a name, a figure, or what somebody typed. */
export type Text = Message | string;

/** It has every message. Another language has those that it says differently. */
const BASE = "en-GB";

const catalogues = new Map([[`${BASE}-first`, new FluentResource(first)]]);
let spoken = $state.raw({ language: BASE, bundle: new Bundle(BASE, [...catalogues.values()]) });
let wanted = BASE;

/** For `Intl`. */
export const language = () => spoken.language;

/** Fetches what a language needs, and then speaks it. The menu needs only the `first` part. */
export async function speak(language: string, parts: ("first" | "rest")[]): Promise<void> {
  wanted = language;
  const namesOf = (parts: string[]) =>
    [...new Set([BASE, language])].flatMap((each) => parts.map((part) => `${each}-${part}`));
  const missing = namesOf(parts).filter((name) => !catalogues.has(name));
  const load = async (name: string) =>
    catalogues.set(name, new FluentResource((await downloads[name]()).default));
  await Promise.all(missing.map(load));
  if (language !== wanted || (language === spoken.language && !missing.length)) return;
  const here = namesOf(["first", "rest"]).flatMap((name) => catalogues.get(name) ?? []);
  spoken = { language, bundle: new Bundle(language, here) };
  document.documentElement.lang = language;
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
