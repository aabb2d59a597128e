/** Past games, statistics, export and import. */
import type { Doubt, PastGame } from "../engine/messages";
import { dealTitle, gameNamed } from "../games";
import type { Imported } from "../history/importing";
import { count, listed, ordinal } from "./grammar";
import { text as solo } from "./solo";
import { table } from "./table";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const notYours = "Not your game";

export const text = {
  title: "Past games",
  game: "Game",
  date: (time: number) => dates.format(time),
  reading: (left: number) =>
    `Your statistics will be ready once ${count(left, "more game has", "more games have")} been read.`,
  failed: "Your past games could not be read just now. They have not been changed.",
  none: (game: string) => `No finished game of ${game} yet`,
  noneHint: "Play one to the end, and it will be kept here with your statistics.",
  play: (game: string) => `Play ${game}`,
  figures: {
    played: "Played",
    won: "Won",
    longestRun: "Most wins in a row",
    best: "Best score",
    bestStandard: "Best standard",
  },
  percent: (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`,
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  withoutHelp: "Leave out games with hints or undo",
  withoutHelpHint: (helped: number) => `${count(helped, "game has", "games have")} them.`,
  games: "Games",
  othersGames: "Other people’s games",
  notYours,
  owner({ players, seat }: PastGame): string {
    const { name, bot } = players[seat];
    return bot || name === solo.you ? notYours : `${name}’s game`;
  },
  more: "Show more",
  outcome({ winners, seat, teams, place }: PastGame): string {
    if (!winners.length) return "Unfinished";
    if (winners.includes(seat)) return winners.length > teams[0].length ? "Shared the win" : "Won";
    return teams.length === 2 ? "Lost" : `${ordinal(place)} of ${teams.length}`;
  },
  /** The player's score, and where there are just two sides, the other's. */
  scores({ teams, seat, scores }: PastGame): string[] {
    const others = teams.length === 2 ? teams.filter((team) => !team.includes(seat)) : [];
    return [[seat], ...others].map(([member]) => table.number(scores[member]));
  },
  help: ({ hints, undos }: PastGame) =>
    [hints && count(hints, "hint"), undos && count(undos, "undo")].filter(Boolean).join(", "),
  length: ({ game, deals }: PastGame) => count(deals, gameNamed(game).dealWord),
  unfinished: "Not finished yet",
  kindOfGame: (title: string, { daily, challenge }: Record<string, unknown>) =>
    `${daily ? "Daily " : ""}${title}${challenge ? " challenge" : ""}`,
  deleteUnfinished: `It is not finished. ${solo.replace.rated} Only an export can bring it back.`,
  reached: (game: string, deal: number) => `${dealTitle(game)} ${deal}`,
  continue: "Continue",
  about: (action: string, game: string) => `${action}: ${game}`,
  unreadable:
    "A past game cannot be read. It has been kept, but is left out of the statistics and of exports.",
  download: "Download it",
  one: {
    title: "Past game",
    missing: "This game is not among the past games on this device.",
    standings: "Standings",
    winner: "Winner",
    sheet: "Score sheet",
    own: "This is my game",
    ownHint: "Only your own games count towards your rating, statistics and streak.",
    export: "Export this game",
    delete: "Delete",
    confirm: "Delete this game?",
    warning: ({ someone_elses }: PastGame) =>
      (someone_elses ? "" : "It will leave your statistics, and your rating will stay as it is. ") +
      "Only an export can bring it back.",
  },
  files: {
    title: "Export and import",
    about:
      "Your games live only in this browser. An export holds them all, with your reviews, puzzles, " +
      "score pads, house rules and settings: keep it safe, or import it on another device. Importing only ever adds, " +
      "and also reads Euchre’s .egn files.",
    exportOne: "Export",
    import: "Import a file",
    packing: "Packing your games",
    checking: "Checking the file",
    storing: "Bringing in the reviews",
    inParts: (files: number) =>
      `There is so much that it took ${files} files. Keep them all, and import each in turn.`,
    notRead: "The file could not be read. Try again.",
    tooLarge: (megabytes: number) => `This file is over ${megabytes} MB, too large to be an export.`,
    refused: (why: string) => `${why} Nothing was imported.`,
    notStored: "This browser would not store the games.",
    whose: {
      title: ({ lone }: Doubt) => (lone ? "Whose game is this?" : "Whose games are these?"),
      about: ({ name }: Doubt) =>
        (!name || name === solo.you ? "" : `The player is called ${name}. `) +
        "Only your own games count towards your rating, statistics and streak. You can review anyone’s.",
      mine: "Mine",
      theirs: "Someone else’s",
      unanswered: "You didn’t say whose it is.",
    },
    imported({
      finished,
      unfinished,
      others,
      claimed,
      leftOut,
      rules,
      pads,
      reviews,
      puzzles,
      settings,
      known,
      lost,
    }: Imported): string {
      const added = [
        finished && count(finished, "finished game"),
        unfinished && count(unfinished, "unfinished game"),
        rules && count(rules, "set of rules", "sets of rules"),
        pads && count(pads, "score pad"),
        reviews && count(reviews, "review"),
        puzzles && `your answers to ${count(puzzles, "puzzle")}`,
        settings && "your settings",
      ].filter((part) => typeof part === "string");
      const sentences = [
        added.length && `Imported ${listed(added)}.`,
        others &&
          `${finished + unfinished === 1 ? "It isn’t" : count(others, "game isn’t", "games aren’t")} yours, and won’t count.`,
        ...leftOut,
        claimed && `${count(claimed, "game now counts", "games now count")} as yours.`,
        known &&
          !claimed &&
          (added.length || lost ? "You already had the rest." : "You already have everything in this file."),
        lost && "Some of the coach’s reviews could not be brought in. It can make them again.",
      ];
      return sentences.filter(Boolean).join(" ") || "This file holds no games.";
    },
  },
};
