/** As the engine seats them, for screens that are drawn before it has started. */
export const BOT_NAMES = ["Kristján", "Íris", "Tómas", "Sóley", "Björn", "Hekla"];

export const text = {
  you: "You",
  settings: "Settings",
  newGame: "New game",
  playAgain: "Play again",
  done: "Done",
  reviewed: "This deal has been reviewed, so it cannot be taken back.",
  standIn: "Casual makes the first moves while the stronger players download, so this game isn’t rated.",
  problems: {
    unreadable: "This saved game cannot be read. It has been kept, and the menu lets you download it.",
    refused: "This game cannot be started.",
    fault: "The game has stopped unexpectedly. It is saved up to the last move.",
  },
  replace: {
    title: "Start a new game?",
    body: "The game that you have not finished will be lost.",
    rated: "If you are behind in it, it can still lower your rating.",
    confirm: "Start a new game",
  },
};
