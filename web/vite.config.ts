import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  worker: { format: "es" },
  build: { outDir: process.env.UPCARD_PAGE ?? "../src/upcard/page", emptyOutDir: true },
});
