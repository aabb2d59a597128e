// Says messages as the page does. It reads JSON with the catalogues and the messages, and prints the texts
// and any faults.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { FluentResource } from "../../web/node_modules/@fluent/bundle/esm/index.js";
import { runnerImport } from "../../web/node_modules/vite/dist/node/index.js";

const root = join(import.meta.dirname, "../../web");
const { module } = await runnerImport(join(root, "src/words/bundle.ts"), { root });
const faults = [];
globalThis.reportError = (error) => faults.push(String(error));

const { language, catalogues, messages } = await json(process.stdin);
const resources = catalogues.map((text) => new FluentResource(text));
const bundle = new module.Bundle(language, resources);
const texts = messages.map(({ id, values }) => bundle.render(id, values));
console.log(JSON.stringify({ texts, faults }));
