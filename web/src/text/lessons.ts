/** Around the lessons. Their own sentences are in each game's folder. */
export const text = {
  title: "Learn a game",
  choose: "Which would you like to learn?",
  about: "A few tiny hands show you how, a move at a time. It takes less than five minutes.",
  learn: "Learn",
  again: "Again",
  basics: "Just tricks and trumps",
  offer: (game: string) => `Learn ${game} in five minutes`,
  next: "Next",
  done: "Done",
  skip: "Skip lesson",
  progress: "How far through the lesson",
  ready: {
    title: (game: string) => `You are ready for ${game}`,
    body:
      "Try a short game against gentle players. The light bulb gives a hint whenever you want one, " +
      "and a game without hints earns you a rating.",
    play: "Play a short game",
    later: "Not now",
  },
};
