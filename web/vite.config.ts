import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { brotli } from "./scripts/brotli.js";
import { coach } from "./scripts/coach.js";
import { courts } from "./scripts/courts.js";
import { VitePWA } from "vite-plugin-pwa";
import { engine } from "./scripts/engine-plugin.js";
import { games, readCatalog } from "./scripts/games.js";
import { lessons } from "./scripts/lessons.js";
import { LICENCES, licences } from "./scripts/licences.js";
import { head, manifest } from "./scripts/manifest.ts";
import { patchedLoader } from "./scripts/old-webkit.js";
import { readWords, words } from "./scripts/words.js";

const FELT = "#0d5a40";

const { catalog, titles } = readCatalog();
const catalogues = readWords();
const named = head(titles);

const isLarge = ({ url }: { url: string }) => url.includes("weights-large");

const pwa = VitePWA({
  strategies: "injectManifest",
  srcDir: "src/offline",
  filename: "service-worker.ts",
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*"],
    globIgnores: ["manifest.webmanifest", "preview.jpg", "**/*.br"],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    // The copy is made in this order, and a game that is begun meanwhile needs every other file sooner.
    manifestTransforms: [
      (files) => ({ manifest: files.toSorted((one, other) => +isLarge(one) - +isLarge(other)) }),
    ],
  },
  manifest: {
    ...manifest,
    description: named.description,
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    categories: ["games"],
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    courts(),
    games(catalog, named),
    words(catalogues),
    coach(),
    lessons(),
    engine(catalogues),
    licences(),
    brotli(),
    pwa,
  ],
  worker: { format: "es", plugins: () => [patchedLoader()], rolldownOptions: { external: [/^node:/, "ws"] } },
  build: {
    outDir: process.env.UPCARD_PAGE ?? "../src/upcard/page",
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: LICENCES },
  },
});
