import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { root } from "./python.js";

const folder = join(root, "web/node_modules/.cache/upcard");

export function digest(...parts) {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

/** What `make` returns, kept on disk until `inputs` change. */
export async function cached(name, inputs, make) {
  const path = join(folder, `${name}-${digest(...inputs)}`);
  if (!fs.existsSync(path)) {
    fs.mkdirSync(folder, { recursive: true });
    const made = await make();
    fs.writeFileSync(`${path}.${process.pid}`, made);
    fs.renameSync(`${path}.${process.pid}`, path);
  }
  return fs.readFileSync(path);
}
