function address(parts: (string | number | undefined)[], query: Record<string, number | null | undefined>) {
  const path = parts.flatMap((part) => (part === undefined ? [] : encodeURIComponent(part))).join("/");
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : `${name}=${value}`));
  return `#/${path}${given.length ? "?" : ""}${given.join("&")}`;
}

/** A game's review, one deal of it, or one move of that. */
export const reviewOf = (id: string, seat?: number | null, deal?: number, at?: number) =>
  address(["review", id, deal], { seat, at });

export const comparisonOf = (id: string, seat?: number | null) => address(["compare", id], { seat });

/** Beside the sender of a "try my cards" link. */
export const comparisonWith = (id: string, code: string) =>
  `${comparisonOf(id)}?with=${encodeURIComponent(code)}`;

export const PRACTICE = "practice";
