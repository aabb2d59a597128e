/** Finds an Upcard link in whatever was pasted: often a whole message, with punctuation round the link. */

export interface Pasted {
  /** The screen that it leads to, as `router.go` takes it. */
  address: string;
  /** The id, if it is a link to a table. Other links carry all that they need, and open on any server. */
  table?: string;
  /** The whole link, if it begins with a site's address. */
  url?: URL;
}

/** A table's id that is cut short is let through, so that the player hears of it. */
const ADDRESS =
  /#(\/friends\/([0-9a-f]{1,32})(\/[0-9a-f]+)?|\/challenge\/[\w.-]+|\/(?:rules|ask)\?[\w%&=+,.~-]+)/i;
const SITE = /https?:\/\/\S+$/i;

export function findLink(message: string): Pasted | undefined {
  // Mail and chat programs may wrap a link, escaped, in one of their own.
  return search(message) ?? search(unescaped(message));
}

function search(message: string): Pasted | undefined {
  const found = ADDRESS.exec(message);
  if (!found) return undefined;
  const table = found[2]?.toLowerCase();
  const address = table ? `/friends/${table}${found[3] ?? ""}` : found[1].replace(/[.,]+$/, "");
  const site = SITE.exec(
    message
      .slice(0, found.index)
      .split(/(?=https?:\/\/)/i)
      .at(-1)!,
  )?.[0];
  const link = `${site}#${address}`;
  return { address, table, url: site && URL.canParse(link) ? new URL(link) : undefined };
}

function unescaped(message: string): string {
  return message.replace(
    /https?%3A[^\s&]+/gi,
    (inner) => `${new URLSearchParams(`link=${inner}`).get("link")} `,
  );
}
