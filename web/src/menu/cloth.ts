import { games } from "../games";

/** Dark enough for small light text. */
const CLOTHS = ["#a3203a", "#234b9b", "#b4500a", "#63379a", "#0a6878", "#1c6e3d"];

/** The colour of a game's baize, by which it is known wherever games are side by side. */
export const clothOf = (game: string) => CLOTHS[games.findIndex(({ name }) => name === game) % CLOTHS.length];
