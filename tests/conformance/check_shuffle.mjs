// Runs the page's check of the shuffle. For each line of JSON that describes a visit to a table, it prints
// the verdict and how many hands were noted.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runnerImport } from "../../web/node_modules/vite/dist/node/index.js";

const root = join(import.meta.dirname, "../../web");
const { module } = await runnerImport(join(root, "src/friends/fairness.ts"), { root });

for await (const line of createInterface(process.stdin)) {
  const { updates, reveal, ticket } = JSON.parse(line);
  const hands = Object.fromEntries(updates.flatMap(module.handsAsDealt).reverse());
  const verdict = module.verify(reveal, { ...ticket, hands });
  console.log(JSON.stringify([verdict.fault ?? verdict.kind, Object.keys(hands).length]));
}
