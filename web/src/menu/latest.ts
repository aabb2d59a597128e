/** What the player has been playing alone, from the save in each game's own slot. */
import { gameNamed, games } from "../games";
import { saves } from "../storage/saves";

/** Every game in its usual place, with its save if it is in progress. */
export const withSaves = () =>
  games.map((listing) => {
    const save = saves.read(listing.name);
    return { listing, save: save?.over ? undefined : save };
  });

/** The game for a screen to begin on when none is asked for. */
export function latestGame(): string {
  const played = games.flatMap(({ name }) => {
    const save = saves.read(name);
    return save ? { name, savedAt: save.savedAt } : [];
  });
  return (played.sort((one, other) => other.savedAt - one.savedAt).at(0) ?? gameNamed()).name;
}
