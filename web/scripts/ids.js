/** Writes src/words/ids.d.ts, by which svelte-check knows each message and its values. */
import { python } from "./python.js";

python("-m", "scripts.catalogues", "types");
