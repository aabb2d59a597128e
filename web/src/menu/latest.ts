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
  const savedAt = (game: string) => saves.read(game)?.savedAt ?? -1;
  const usual = gameNamed().name;
  return games.reduce((latest, { name }) => (savedAt(name) > savedAt(latest) ? name : latest), usual);
}
