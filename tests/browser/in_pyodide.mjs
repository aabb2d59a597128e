// Runs the Python on standard input in Pyodide, with these of the page's bundles installed.
import { readFileSync } from "node:fs";
import { unzipSync } from "../../web/node_modules/fflate/esm/index.mjs";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const bundle of process.argv.slice(2))
  pyodide.unpackArchive(unzipSync(readFileSync(bundle))["files.zip"], "zip", { extractDir });
pyodide.runPython(readFileSync(0, "utf8"));
