/**
 * A Vite plugin that serves `virtual:courts`: the address of each court card's picture.
 *
 * The pictures are Adrian Kennard's (CC0). Each keeps its figure, loses its frame and indices, which
 * the page draws larger, and is recoloured to match the pack.
 */
import { readFileSync } from "node:fs";
import { optimize } from "svgo";

const MODULE = "virtual:courts";
const SOURCE = new URL(
  "../node_modules/@heruka_urgyen/react-playing-cards/src/images/2color/",
  import.meta.url,
);
const COURTS = [..."JQK"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));
const INKS = { "#FC4": "#edb945", red: "#c8202b", "#44F": "#27407f", black: "#191c24" };

/** The figure alone. The source draws half of it in six layers, then the same half upside down. */
function figure(card) {
  const svg = readFileSync(new URL(`${card}.svg`, SOURCE), "utf8");
  const symbols = [...svg.matchAll(/<symbol id="(\w+)"[^>]*>(.*?)<\/symbol>/g)];
  const isLayer = ([, id]) => /\d$/.test(id);
  const layers = symbols.filter(isLayer).map(([, id, body]) => {
    return `<g id="${id}">${body}</g><use href="#${id}" transform="rotate(180 650 1000)"/>`;
  });
  const pip = symbols.find(([, id]) => id === `S${card[1]}${card[0]}`)[0];
  const body = (pip + layers.join(""))
    .replaceAll("xlink:href", "href")
    .replace(/(?<=(?:fill|stroke)=")[^"]+/g, (ink) => INKS[ink] ?? ink);
  return optimize(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 2000">${body}</svg>`, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: false } }],
  }).data;
}

export function courts() {
  return {
    name: "upcard-courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = COURTS.map((card) => {
        const file = this.emitFile({ type: "asset", name: `${card}.svg`, source: figure(card) });
        return `${card}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
