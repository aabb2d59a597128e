/** Starts Pyodide in the worker and puts our bundles where Python imports from. */
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { meter, notDownloaded, read } from "./download";

type OnFraction = (fraction: number) => void;

export async function startPython(base: string, onFraction: OnFraction): Promise<PyodideAPI> {
  const { glue, wasm, stdlib, rules } = ENGINE_FILES;
  const count = meter([wasm, stdlib, rules], onFraction);
  const indexURL = new URL(".", base + wasm.path).href;
  const downloads: Promise<unknown>[] = [];

  // Pyodide fetches its own two files, tells of no progress, and hangs if one fails or will not run.
  // Reading a copy of each response still lets the browser compile the original as it arrives.
  const plainFetch = fetch;
  const { instantiateStreaming } = WebAssembly;
  const broken = new Promise<never>((_, reject) => {
    const watch = (download: Promise<unknown>) => downloads.push(download.catch(reject));
    watch(import(/* @vite-ignore */ base + glue.path).catch(notDownloaded));
    self.fetch = (url, options) => {
      const request = plainFetch(url, options);
      const file = [wasm, stdlib].find(({ path }) => String(url).endsWith(path));
      const copy = () => request.then((response) => response.clone());
      if (file) watch(read(copy(), file.size, count));
      return request;
    };
    const fail = (error: unknown) => afterDownloads(error).catch(reject);
    self.onunhandledrejection = ({ reason }) => fail(reason);
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch(fail);
      return instance;
    };
  });

  /** A failed download makes other things fail too, and is the cause to report. */
  async function afterDownloads(error: unknown): Promise<never> {
    await Promise.all(downloads);
    throw error;
  }

  const starting = Promise.all([
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: PYODIDE_LOCK }).catch(afterDownloads),
    read(fetch(base + rules.path), rules.size, count),
  ]);
  const [pyodide, bundle] = await Promise.race([starting, broken]);
  self.fetch = plainFetch;
  self.onunhandledrejection = null;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  install(pyodide, bundle);
  return pyodide;
}

/** Installs none of the files until all have arrived. */
export async function add(
  pyodide: PyodideAPI,
  base: string,
  files: Download[],
  onFraction: OnFraction,
): Promise<void> {
  onFraction(0);
  const count = meter(files, onFraction);
  const bundles = await Promise.all(files.map(({ path, size }) => read(fetch(base + path), size, count)));
  for (const bundle of bundles) install(pyodide, bundle);
  // Python remembers that it looked for NumPy and found none.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

function install(pyodide: PyodideAPI, bundle: Uint8Array): void {
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  const files = unzipSync(unzipSync(bundle)["files.zip"]!);
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${packages}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}
