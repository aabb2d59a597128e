import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { cached } from "./cache.js";

const COMPRESSIBLE = /^assets\/.*\.(css|js|mjs|svg|wasm)$/;
/** The widest window that a browser must accept. */
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };

/** A Vite plugin that writes a `.br` beside each file that gains by it. At its best Brotli is too slow for a server. */
export const brotli = () => ({
  name: "upcard-brotli",
  async writeBundle({ dir }, bundle) {
    const compress = async (name) => {
      const source = readFileSync(join(dir, name));
      const packed = await cached("brotli", [source], () => promisify(brotliCompress)(source, { params }));
      writeFileSync(join(dir, `${name}.br`), packed);
    };
    await Promise.all(
      Object.keys(bundle)
        .filter((name) => COMPRESSIBLE.test(name))
        .map(compress),
    );
  },
});
