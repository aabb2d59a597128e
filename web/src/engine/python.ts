/** Starts Pyodide in the worker and puts our bundles where Python imports from. */
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { meter, read } from "./download";

type OnFraction = (fraction: number) => void;

export async function startPython(base: string, onFraction: OnFraction): Promise<PyodideAPI> {
  const { wasm, stdlib, rules } = ENGINE_FILES;
  const count = meter([wasm, stdlib, rules], onFraction);
  const indexURL = new URL(".", base + wasm.path).href;

  // Pyodide fetches its own two files, tells of no progress, and hangs if one fails. Reading a copy of
  // each response mends both, and still lets the browser compile the original as it arrives.
  const plainFetch = fetch;
  const broken = new Promise<never>((_, reject) => {
    self.fetch = (url, options) => {
      const request = plainFetch(url, options);
      const file = [wasm, stdlib].find(({ path }) => String(url).endsWith(path));
      const copy = () => request.then((response) => response.clone());
      if (file) read(copy(), file.size, count).catch(reject);
      return request;
    };
  });

  const starting = Promise.all([
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: PYODIDE_LOCK }),
    read(fetch(base + rules.path), rules.size, count),
  ]);
  const [pyodide, bundle] = await Promise.race([starting, broken]);
  self.fetch = plainFetch;
  install(pyodide, bundle);
  return pyodide;
}

export async function installBots(pyodide: PyodideAPI, base: string, onFraction: OnFraction): Promise<void> {
  const files = [ENGINE_FILES.numpy, ENGINE_FILES.weights];
  const count = meter(files, onFraction);
  const bundles = await Promise.all(files.map(({ path, size }) => read(fetch(base + path), size, count)));
  for (const bundle of bundles) install(pyodide, bundle);
  // Python remembers that it looked for NumPy and found none.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

function install(pyodide: PyodideAPI, bundle: Uint8Array): void {
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, bytes] of Object.entries(unzipSync(bundle))) {
    const path = `${packages}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}
