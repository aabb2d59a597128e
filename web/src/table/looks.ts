import { people } from "../people/people.svelte";
import { settings } from "../settings.svelte";
import { nameOf, playerName } from "../players";

/** How a player is drawn: colours, and the hair behind and in front of the face. */
export interface Look {
  wall: string;
  shirt: string;
  skin: string;
  hair: string;
  behind?: string;
  front: string;
  glasses?: boolean;
}

const BEARD =
  "M15 23c1 3 3 4 4.5 3.6Q24 24.5 28.5 26.6C30 27 32 26 33 23c1 8-3 13-9 13s-10-5-9-13Zm6 4.5q3 4.5 6 0-3-1-6 0Z";

const WOMEN: Look[] = [
  {
    wall: "#f6d9a8",
    shirt: "#a3317c",
    skin: "#f7d2b6",
    hair: "#b5481f",
    behind: "M12 21c0-18 24-18 24 0 0 7 3 12 1 18H11c-2-6 1-11 1-18Z",
    front: "M14 22C12 5 36 5 34 22c-3-2-6-5-7-8-3 4-8 6-13 8Z",
  },
  {
    wall: "#f5c4b8",
    shirt: "#0b7285",
    skin: "#b97b52",
    hair: "#231815",
    behind: "M18.5 8a5.5 5 0 1 1 11 0 5.5 5 0 1 1-11 0Z",
    front: "M14.5 22C12 5 36 5 33.5 22 31 19 26 17 24 13c-2 4-7 6-9.5 9Z",
  },
  {
    wall: "#c5d9f5",
    shirt: "#b3261e",
    skin: "#f3cdb0",
    hair: "#ecebe6",
    glasses: true,
    behind: "M12 21c0-18 24-18 24 0 0 4 2 9-3 11H15c-5-2-3-7-3-11Z",
    front: "M14 21C13 5 35 5 34 21c-5-1-10-3-13-7-1 3-4 6-7 7Z",
  },
];

const MEN: Look[] = [
  {
    wall: "#b9dcec",
    shirt: "#27407f",
    skin: "#f2c7a5",
    hair: "#b98a45",
    front: `M14.5 22C11 10 18 6 25 7c8-1 11 6 8.5 15L31 15c-4 1-10 1-14 0Z${BEARD}`,
  },
  {
    wall: "#d9cdf0",
    shirt: "#a8480c",
    skin: "#e6b48c",
    hair: "#33241d",
    glasses: true,
    front: "M14.5 22C11 14 14 8 20 8c5-4 13-1 13 4 3 2 2 6 .5 10L31 16c-5 1-9 0-12-2-2 2-3 5-4.5 8Z",
  },
  {
    wall: "#f7e3a1",
    shirt: "#6a2c91",
    skin: "#96603d",
    hair: "#1d1512",
    front: "M14.5 22C9 16 13 7 19 8c3-3 7-3 10 0 6-1 10 8 4.5 14L31 15.5q-7-2-14 0Z",
  },
];

const CAST: Record<string, Look> = {
  Kristján: MEN[0],
  Íris: WOMEN[0],
  Tómas: MEN[1],
  Sóley: WOMEN[1],
  Björn: MEN[2],
  Hekla: WOMEN[2],
  Ari: MEN[2],
};
const USUAL = [...WOMEN, ...MEN];

/** The faces to choose from. Settings hold a place in this list, so new ones go at its end. */
export const FACES: Look[] = [
  ...USUAL,
  { ...WOMEN[0], wall: "#cfe8cf", shirt: "#27407f", skin: "#8a5636", hair: "#1d1512" },
  { ...WOMEN[0], wall: "#c5d9f5", shirt: "#146c43", hair: "#e0b95c" },
  { ...WOMEN[1], wall: "#d9cdf0", shirt: "#a3317c", skin: "#f3cdb0", hair: "#c9c7c2", glasses: true },
  { ...MEN[0], wall: "#f5c4b8", shirt: "#3d5a45", hair: "#ecebe6", glasses: true },
  { ...MEN[1], wall: "#cfe8cf", shirt: "#b3261e", skin: "#f7d2b6", hair: "#b5481f", glasses: false },
  { ...MEN[2], wall: "#b9dcec", shirt: "#0b7285", skin: "#b97b52", hair: "#c9c7c2" },
];

/** The same name always has the same look, unless the player has chosen it another. */
export function lookOf(name: string): Look {
  const usual = Object.keys(CAST).find((usual) => nameOf(usual) === name) ?? name;
  if (Object.hasOwn(CAST, usual)) return FACES[Number(settings.faces[usual])] ?? CAST[usual];
  return USUAL[[...name].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % USUAL.length];
}

/** A person has a face only on their own device, and only once they have chosen it. */
export const chosenFace = (name: string): Look | undefined =>
  FACES[Number((name === playerName() ? people.current : people.named(name))?.face)];
