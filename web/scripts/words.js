/** Gathers the engine's catalogues and the page's into two downloads for each language. */
import { python } from "./python.js";

const ALL = "virtual:words";

/** By names such as "en-GB-first". */
export const readWords = () => JSON.parse(python("-m", "scripts.catalogues", "downloads"));

/** A Vite plugin that serves `virtual:words`, and `virtual:words-NAME` for each download. */
export function words(downloads) {
  return {
    name: "upcard-words",
    resolveId: (id) => (id.startsWith(ALL) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${ALL}`)) return null;
      if (id !== `\0${ALL}`) return `export default ${JSON.stringify(downloads[id.slice(ALL.length + 2)])};`;
      // The page imports the first of them outright, since it must be able to say that a download failed.
      const [, ...later] = Object.keys(downloads);
      return `export default { ${later.map((name) => `"${name}": () => import("${ALL}-${name}")`).join()} };`;
    },
  };
}
