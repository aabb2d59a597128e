import { readFileSync } from "node:fs";

export const LICENCES = "licenses.txt";

// Vite lists only what is in the page's own scripts: not fonts, the workers' code or the engine.
const PACKAGES = ["@fontsource-variable/figtree", "@fontsource/fraunces", "fflate", "workbox-precaching"];
const ENGINE = `## Pyodide (MPL-2.0)

Its source and licence are at https://github.com/pyodide/pyodide. It holds CPython, whose licence is at
https://docs.python.org/3/license.html; the standard library is shipped compiled, without its unused modules.

## NumPy (BSD-3-Clause and others)

Its licences are inside assets/numpy-*.zip.

## OpenSkill (MIT)

Its licence is inside assets/rules-*.zip.

## Court cards (CC0)

By Adrian Kennard.
`;

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Completes the list of licences that Vite writes. */
export function licences() {
  const packages = PACKAGES.map((name) => `## ${name}\n\n${read(`../node_modules/${name}/LICENSE`)}`);
  const sections = [`## Upcard\n\n${read("../../LICENSE")}`, ENGINE, ...packages];
  return {
    name: "upcard-licences",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        bundle[LICENCES].source += `\n${sections.join("\n")}`;
      },
    },
  };
}
