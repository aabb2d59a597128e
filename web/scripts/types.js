/** Writes src/engine/messages.ts from the Python types. With --check, fails if it is out of date. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";
import { python, root } from "./python.js";

const filepath = join(root, "web/src/engine/messages.ts");

// json-schema-to-typescript knows tuples by their older keyword, and drops a reference that has siblings.
function adapt(key, value) {
  if (value?.$ref) return { $ref: value.$ref };
  if (!value?.prefixItems) return value;
  const { prefixItems, ...rest } = value;
  return { ...rest, items: prefixItems };
}

const schema = JSON.parse(python(join(import.meta.dirname, "schema.py")), adapt);
const types = await compile(schema, "Calls", {
  bannerComment: "// Written by `npm run types` from upcard.table.messages and upcard.browser.",
  additionalProperties: false,
  unreachableDefinitions: true,
  format: false,
});
const terse = types
  .replace(/args: \{\s*\}/g, "args: Record<string, never>")
  .replace(/^ \* This interface was referenced by.*\n.*definition.*\n/gm, "");
const text = await format(terse.replace(/^ \*\s*\n(?= \*\/)/gm, "").replace(/\/\*\*\n \*\/\n/g, ""), {
  ...(await resolveConfig(filepath)),
  filepath,
});

if (!process.argv.includes("--check")) writeFileSync(filepath, text);
else if (readFileSync(filepath, "utf8") !== text) {
  console.error("src/engine/messages.ts is out of date: run `npm run types` in web/.");
  process.exitCode = 1;
}
