/** The help. Each game's rules and advice are worded by the engine, from the options in force. */
export const text = {
  title: "How to play",
  titleOf: (game: string) => `How\u00a0to\u00a0play ${game}`,
  game: "Game",
  part: "Part of the help",
  parts: { rules: "Rules", advice: "Advice", questions: "Questions", about: "About" },
  contents: "Contents",
  houseRules: "What differs at this table",
  conventions: {
    title: "What to expect from a computer player",
    promises: "This is its convention card. At every level, each call promises at least this much.",
  },
  waiting: "Fetching the rules…",
  failed: "The help could not be fetched. Check the connection, and try again.",
  origins: "Where it comes from",
  names: "Other names",
  invitation: {
    title: "Does your table play it differently?",
    change: "Most house rules can be set up before a game, saved and sent to the family.",
    tell: (repository: string) =>
      `If yours is missing, we would like to hear it. Open a “House rule” issue at ${repository}, ` +
      "paste these rules into it, and say what you do instead.",
    label: "The rules in force",
    issue: "Open an issue",
  },
  fairness: {
    title: "Is it fair?",
    points: [
      {
        title: "The computer players never see a hidden card.",
        body:
          "At every level, each is given only what a person in its seat would know: its own hand, and what " +
          "has been bid, turned up or played. Your computer partner can’t see your hand either. Upcard’s " +
          "tests swap the hidden cards around and check that a seat’s view, and the choice made from it, " +
          "stay exactly the same.",
      },
      {
        title: "The deals never depend on the level or the score.",
        body:
          "One random number, drawn as the game starts, fixes every shuffle in it. Nothing that happens " +
          "later can change a card. The tests play a game at different levels and from different scores " +
          "and check that the same cards are dealt, and that the shuffle favours no order.",
      },
      {
        title: "You can check.",
        body:
          "Export a game from Past games. The file holds that number and every hand as it was dealt, and " +
          "Upcard’s source code is open for anyone to read.",
      },
    ],
  },
  credits: {
    title: "Credits",
    body:
      "The court cards are by Adrian Kennard, who gave them to the public domain (CC0). The icons are " +
      "Lucide’s, and the typefaces are Fraunces and Figtree.",
    licences: "Licences",
  },
};
