/** A lesson needs no Python, because the build has played it through. Each is a download of its own. */
import { join } from "node:path";
import { python } from "./python.js";

const ALL = "virtual:lessons";
const ONE = "virtual:lesson-";

/** A Vite plugin that serves `virtual:lessons`. */
export function lessons() {
  let played;
  return {
    name: "upcard-lessons",
    resolveId: (id) => (id === ALL || id.startsWith(ONE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0virtual:lesson")) return null;
      played ??= JSON.parse(python(join(import.meta.dirname, "lessons.py")));
      if (id !== `\0${ALL}`) {
        const text = JSON.stringify(played[id.slice(ONE.length + 1)]);
        return `export default JSON.parse(${JSON.stringify(text)});`;
      }
      const loaders = Object.keys(played).map((name) => `"${name}": () => import("${ONE}${name}")`);
      return `export default { ${loaders.join()} };`;
    },
  };
}
