import { count } from "./grammar";

/** The player's own screen. */
export const text = {
  title: "You",
  streak: (days: number) => `${count(days, "day")} in a row`,
  streakCounts: "Your streak counts the days in a row on which you have finished a game.",
  noStreak: "Finish a game today to start a streak.",
  ratings: "Your ratings",
  unrated: "Not rated yet",
  history: { title: "Past games", about: "Statistics, reviews and exports" },
  settings: { title: "Settings", about: "Name, cards, speed and sound" },
};
