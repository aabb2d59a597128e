/** Which of the standard library some Python needs. */

/** For Pyodide. What it imports as it starts, and what each module of its library imports. */
export const SURVEY = `
import sys
at_start = sorted(sys.modules)
import ast, importlib.util, json, zipfile

def imports(node, package, in_functions):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            module = importlib.util.resolve_name("." * child.level + (child.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in child.names)
        elif isinstance(child, ast.If) and "__main__" in ast.unparse(child.test):
            continue
        elif in_functions or not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from imports(child, package, in_functions)

always, sometimes = {}, {}
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    for path in filter(lambda path: path.endswith(".py"), library.namelist()):
        name, tree = path.removesuffix(".py").replace("/", "."), ast.parse(library.read(path))
        package, module = name.rpartition(".")[0], name.removesuffix(".__init__")
        always[module], sometimes[module] = (list(imports(tree, package, each)) for each in (False, True))
json.dumps({"atStart": at_start, "always": always, "sometimes": sometimes})`;

/** The modules that these files name in an import, wherever it stands. */
export function importedBy(files) {
  const sources = Object.entries(files).filter(([name]) => name.endsWith(".py"));
  const lines = sources.flatMap(([, bytes]) => [
    ...Buffer.from(bytes)
      .toString()
      .matchAll(/^\s*(?:import (\w[\w.]*)|from (\w[\w.]*) import)/gm),
  ]);
  return lines.map(([, plain, from]) => plain ?? from);
}

/** The top-level names of all that importing `modules` leads to, by a `graph` from the survey. */
export function reached(modules, graph) {
  const found = new Set(modules);
  for (const module of found) {
    // Importing a module imports its package first.
    if (module.includes(".")) found.add(module.slice(0, module.lastIndexOf(".")));
    if (Object.hasOwn(graph, module)) for (const next of graph[module]) found.add(next);
  }
  return new Set([...found].filter((module) => Object.hasOwn(graph, module) && !module.includes(".")));
}
