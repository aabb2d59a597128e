import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** Run `$PYTHON`, or else the project's virtual environment, and return what it prints. */
export function python(...args) {
  const inProject = join(root, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const program = process.env.PYTHON ?? inProject;
  if (!process.env.PYTHON && !existsSync(inProject)) throw new Error("Run `uv sync` first, or set PYTHON.");
  // While a wheel is being built, Upcard itself is not installed.
  const path = [join(root, "src"), process.env.PYTHONPATH].filter(Boolean);
  const env = { ...process.env, PYTHONPATH: path.join(delimiter) };
  return execFileSync(program, args, {
    env,
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
}
