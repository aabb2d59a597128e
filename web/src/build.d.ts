// Filled in by the plugins in scripts/.

declare module "virtual:catalog" {
  const catalog: { games: import("./games").Listing[]; usual: string; levels: string[]; usualLevel: string };
  export default catalog;
}

declare module "virtual:coach" {
  const wordings: Record<string, import("./coach/wording").Wording>;
  export default wordings;
}

declare module "virtual:lessons" {
  /** By the name of a game, or "basics". */
  const lessons: Record<string, () => Promise<{ default: import("./engine/messages").Lesson }>>;
  export default lessons;
}

declare module "virtual:words" {
  /** By a language and a part of it, such as "en-US-rest". */
  const downloads: Record<string, () => Promise<{ default: string }>>;
  export default downloads;
}

declare module "virtual:words-en-GB-first" {
  const catalogues: string;
  export default catalogues;
}

interface Download {
  path: string;
  size: number;
}

declare const ENGINE_FILES: Record<
  "glue" | "wasm" | "stdlib" | "rules" | "library" | "numpy" | "bots",
  Download
>;

/** The download that holds each file of Upcard's that isn't Python, such as a game's weights. */
declare const DATA_FILES: Record<string, Download>;

/** Pyodide's list of packages, emptied: the page installs none. */
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** Changes whenever the engine's messages or their sentences do, so that a scene saved by another release is not drawn. */
declare const SCENE_FORMAT: string;
