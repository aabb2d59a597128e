/** Messages as text, by Fluent. `upcard.words.english` does the same in Python: see docs/words.md. */
import { FluentBundle, FluentNumber, FluentResource, FluentType } from "@fluent/bundle";
import type { FluentFunction, FluentValue } from "@fluent/bundle";
import type { Message } from "../engine/messages";

export type Value = Message["values"][string] | undefined;

/** The most that a message may add to its values. In a file, nested ones could double a text again and again. */
const MAX_ADDED = 3000;

/** Finished text, which matches no variant. Several phrases read "a, b and c". */
class Phrases extends FluentType<string[]> {
  constructor(
    items: string[],
    readonly list: Intl.ListFormat,
  ) {
    super(items);
  }

  toString(): string {
    return this.list.format(this.value);
  }
}

export class Bundle {
  #fluent: FluentBundle;
  #and: Intl.ListFormat;

  /** A message of a later catalogue takes the place of an earlier one's. */
  constructor(language: string, catalogues: FluentResource[]) {
    this.#and = new Intl.ListFormat(language);
    this.#fluent = new FluentBundle(language, { useIsolating: false, functions: this.#functions(language) });
    for (const catalogue of catalogues) this.#fluent.addResource(catalogue, { allowOverrides: true });
  }

  /** A fault is reported and leaves a gap, so that one bad message can't stop a game. */
  render(id: string, values: Record<string, Value> = {}): string {
    try {
      return this.#render(id, values);
    } catch (error) {
      reportError(error);
      return "";
    }
  }

  #render(id: string, values: Record<string, Value>): string {
    const [name, attribute] = id.split(".");
    const found = this.#fluent.getMessage(name);
    const pattern = attribute ? found?.attributes[attribute] : found?.value;
    const errors: Error[] = pattern ? [] : [new ReferenceError(`No catalogue here has the message ${id}`)];
    const args = Object.fromEntries(
      Object.entries(values).map(([key, value]) => [key, this.#argument(value)]),
    );
    const text = pattern ? this.#fluent.formatPattern(pattern, args, errors) : "";
    errors.forEach((error) => reportError(error));
    const given = () =>
      Object.values(args)
        .flatMap((arg) => arg.valueOf())
        .join("");
    if (text.length > MAX_ADDED && text.length > MAX_ADDED + given().length)
      throw new RangeError(`The message ${id} is too long`);
    return text;
  }

  #argument(value: Value): FluentValue {
    if (value === null || value === undefined) return "none";
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (typeof value === "string") return value;
    if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
    const text = (item: Message | string | number) =>
      typeof item === "object" ? this.#render(item.id, item.values) : String(item);
    return new Phrases([value].flat().map(text), this.#and);
  }

  #functions(language: string): Record<string, FluentFunction> {
    const or = new Intl.ListFormat(language, { type: "disjunction" });
    const phrase = (text: string) => new Phrases([text], this.#and);
    const items = (value: FluentValue) =>
      value instanceof Phrases ? value.value : [String(value.valueOf())];
    const signed = (points: FluentValue) => String(points.valueOf()).replace("-", "−");
    /** A function that says one value, or each of a list, by a message of the common catalogue. */
    const each =
      (id: string, values: (item: string) => Record<string, Value>): FluentFunction =>
      ([value], { form = "" }) =>
        new Phrases(
          items(value).map((item) => this.#render(id, { ...values(item), form: String(form) })),
          this.#and,
        );
    return {
      CARD: each("card", (card) => {
        const [, rank = card, suit] = /^(.+)([SCDH])$/.exec(card) ?? [];
        return { rank: rank === "T" ? "10" : rank, suit };
      }),
      SUIT: each("suit", (suit) => ({ suit })),
      DEAL: each("deal-word", (word) => ({ word })),
      SPELLED: each("spelled", (number) => ({ number: Number(number) })),
      SCORE: ([points]) => phrase(signed(points)),
      GAIN: ([points]) => phrase((Number(points) > 0 ? "+" : "") + signed(points)),
      CAPITAL: ([value]) =>
        phrase(String(value).replace(/^./u, (first) => first.toLocaleUpperCase(language))),
      JOIN: ([value], { by }) => phrase(items(value).join(String(by))),
      OR: ([value]) => new Phrases(items(value), or),
    };
  }
}
