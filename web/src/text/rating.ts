import { table } from "./table";

export const text = {
  title: "Rating",
  you: table.you,
  provisional: "provisional",
  first: "Your first rating",
  up: (points: number) => `Your rating is up ${points}`,
  down: (points: number) => `Your rating is down ${points}`,
  same: "Your rating is unchanged",
  below: (level: string) => `The ${level} computer players are still ahead.`,
  level: (level: string) => `That is level with the ${level} computer players.`,
  between: (lower: string, upper: string) => `That is between the ${lower} and ${upper} computer players.`,
  above: (level: string) => `That is above the ${level} computer players.`,
  early: "It is provisional: luck plays a big part.",
  unrated: {
    "someone-else": "Not rated, since it is someone else’s game.",
    repeat: "Not rated, since you had played these cards before.",
    friends: "Not rated, since other people played.",
    hint: "Not rated, since you took a hint.",
    undo: "Not rated, since you took a move back.",
    "stand-in": "Not rated, since Casual made the first moves.",
  },
  from: (games: number, error: number, discarded: boolean) =>
    `From ${games === 1 ? "one game" : `${games} games`} against computer players, without a hint or an undo. ` +
    (discarded ? "A game counts even if you delete it, or leave it when behind. " : "") +
    `Luck could put it ${error} points out, either way.`,
  none: "Finish a game against computer players, without a hint or an undo, to get a rating.",
  chart: (first: number, last: number) => `Your rating game by game, from ${first} to ${last}.`,
  formerLevels:
    "Strong and Expert have improved since some of these games, which count just as they did then. " +
    "The lines show them as they are today.",
  harder: (level: string) => `You are ready for ${level}.`,
  closer: (level: string) => `${level} would be a closer match.`,
  tryLevel: (level: string) => `Play ${level}`,
};
