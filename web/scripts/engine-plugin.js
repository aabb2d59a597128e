import { readFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import * as bundles from "./bundles.js";
import { digest } from "./cache.js";
import { patchedGlue } from "./old-webkit.js";
import { root } from "./python.js";

function described(files) {
  const sizes = Object.entries(files).map(([key, { path, source }]) => [key, { path, size: source.length }]);
  return JSON.stringify(Object.fromEntries(sizes));
}

/** Adds Pyodide and the Python bundles to the build, and tells the page their names and sizes. */
export async function engine(catalogues) {
  const shipped = (name) => readFileSync(join(bundles.pyodideFolder, name));
  const [stdlib, library] = await bundles.standardLibrary();
  const glue = Buffer.from(patchedGlue(shipped("pyodide.asm.mjs").toString()));
  const wasm = shipped("pyodide.asm.wasm");
  // Pyodide finds its own files by fixed names, so it is their folder that is named by content.
  const folder = `assets/pyodide-${digest(glue, wasm, stdlib)}/`;
  const bundle = (name, source) => ({ path: `assets/${name}-${digest(source)}.zip`, source });
  const files = {
    glue: { path: `${folder}pyodide.asm.mjs`, source: glue },
    wasm: { path: `${folder}pyodide.asm.wasm`, source: wasm },
    stdlib: { path: `${folder}python_stdlib.zip`, source: stdlib },
    rules: bundle("rules", await bundles.rules()),
    library: bundle("library", library),
    numpy: bundle("numpy", await bundles.numpy()),
    bots: bundle("bots", await bundles.bots()),
  };
  const data = Object.fromEntries(
    bundles
      .data()
      .map(([file, source]) => [file, bundle(`${parse(file).name}-${basename(dirname(file))}`, source)]),
  );
  const messages = readFileSync(join(root, "web/src/engine/messages.ts"));
  const define = {
    ENGINE_FILES: described(files),
    DATA_FILES: described(data),
    PYODIDE_LOCK: JSON.stringify({ info: JSON.parse(shipped("pyodide-lock.json")).info, packages: {} }),
    SCENE_FORMAT: JSON.stringify(digest(messages, catalogues["en-GB-first"], catalogues["en-GB-rest"])),
  };

  return {
    name: "upcard-engine",
    config: () => ({ define }),
    generateBundle() {
      for (const { path, source } of Object.values({ ...files, ...data }))
        this.emitFile({ type: "asset", fileName: path, source });
    },
  };
}
