/** Around the lessons. Their own sentences are in each game's folder. */
export const text = {
  title: "Learn",
  choose: "Learn a game in five minutes",
  about: "A few tiny hands show you how, a move at a time.",
  learn: "Learn",
  again: "Again",
  basics: { title: "Tricks and trumps", about: "The basics of every game" },
  help: { title: "How to play", about: "Every game’s rules" },
  puzzles: { title: "Puzzles", about: "Find the best move" },
  ask: { title: "Ask the coach", about: "Advice on a real hand" },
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
