// Runs the Python on standard input in Pyodide, with these of the page's bundles installed.
import { readFileSync } from "node:fs";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const bundle of process.argv.slice(2))
  pyodide.unpackArchive(new Uint8Array(readFileSync(bundle)), "zip", { extractDir });
pyodide.runPython(readFileSync(0, "utf8"));
