/** The score pad. Each game's questions are worded by the engine. */
import { dealTitle, gameNamed } from "../games";
import { listed, ordinal } from "./grammar";

export const text = {
  title: "Score pad",
  none: "Playing with real cards?",
  about: "Keep the score here. It knows your table’s rules, and works offline.",
  start: "New score pad",
  restore: "Bring back pads from an export",
  open: "Still playing",
  finished: "Finished",
  full: (most: number) => `There is room for ${most} pads. Delete an old one first.`,
  missing: "This score pad is not on this device.",
  failed: "The score pad has stopped unexpectedly. Nothing that you entered has been lost.",
  download: "Download it",
  remove: "Delete",
  removeOne: (title: string) => `Delete: ${title}`,
  confirm: "Delete this score pad?",
  warning: "Its result leaves the table of wins too. Only an export can bring it back.",
  wins: { title: "Wins", player: "Player", played: "Played", won: "Won" },

  setup: {
    players: "Players",
    order: "Name them clockwise round the table, and mark who deals first.",
    partners: (sides: string[]) => `${sides.join(" play against ")}.`,
    player: (seat: number) => `Player ${seat + 1}`,
    deals: "Deals",
    dealsFirst: (name: string) => `${name} deals first`,
    count: "How many",
    paper: "Carry on from paper",
    paperHint: "Give the totals so far, and mark whoever deals next.",
    played: (game: string) => `${dealTitle(game)}s played so far`,
    begin: "Start scoring",
  },

  place: ordinal,
  standings: "Totals",
  winners: (names: string[]) =>
    `${listed(names)} ${names.length > 1 || names[0].includes(" & ") ? "win" : "wins"}`,
  again: "Play again",
  keepSafe: "Keep these scores safe",
  deals: (name: string) => `${name} deals`,
  takeBack: "Take back the last entry",
  filled: "filled in",
  change: (topic: string, whose: string, answer: string) => `Change ${topic} ${whose}: ${answer}`,
  correcting: (title: string) => `Correcting ${title.toLowerCase()}`,
  correctHint: "Tap an answer to change it.",
  keep: "Keep the change",
  sheet: "Score sheet",
  sheetHint: "Tap a pencil to correct that line.",
  correct: (game: string, number: number) => `Correct ${gameNamed(game).dealWord} ${number}:`,
  broughtForward: "Before",
  beyond: (lines: number) =>
    `With that correction the game ended earlier, so ${lines} later ${lines === 1 ? "line is" : "lines are"} ` +
    "kept but not counted.",
  share: { title: "Share the scores", label: "The scores as text", csv: "Spreadsheet (CSV)" },
  rename: { title: "Change the names", done: "Done" },
};
