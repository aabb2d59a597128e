import type { Moment, Review, Run } from "../engine/messages";
import { dealTitle, gameNamed } from "../games";
import { count } from "./grammar";
import { text as solo } from "./solo";
import { table } from "./table";

const longDate = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });
const monthAndYear = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric" });
const noonOf = (day: string) => new Date(`${day}T12:00`);
const date = (day: string) => longDate.format(noonOf(day));
const help = ({ hints, undos }: Run) =>
  [hints && count(hints, "hint"), undos && count(undos, "undo")].filter(Boolean).join(", ");

/** Writes a number of points as its game does. */
type Points = (value: number) => string;

const percent = (chance: number) => `${Math.round(100 * chance)}%`;
const finePercent = (chance: number) => `${(100 * chance).toFixed(chance < 0.1 ? 1 : 0)}%`;

export const coach = {
  /** Someone who gave no name is called "You" in their own games. */
  other: (name: string) => (name === solo.you ? "Guest" : name),
  percent,
  deal: (game: string, deal: number) => `${dealTitle(game)} ${deal + 1}`,
  missing: "This game is not on this device. Import its record from the history to open it here.",
  failed: "The coach has stopped unexpectedly.",
  stop: "Stop",
  goOn: "Continue",
  buttons: { review: "Review", compare: "Compare & share" },

  advice: {
    figures: "What each choice should bring",
    choice: "Choice",
    points: "Points",
    lead: "Net points",
    net: "Net points are your side’s less the others’, on average.",
    win: "Win game",
    best: "best",
    close: "close",
    yours: "yours",
    unknown: "–",
    trickChance: (tricks: number, chance: number) => `${count(tricks, "trick")}: ${percent(chance)}`,
  },

  hint: {
    title: "Hint",
    thinking: "Thinking…",
    fetching: "Fetching the coach…",
    unreachable: "The coach has yet to download, and needs a connection. You can play on meanwhile.",
    checking: "Still checking…",
    follow: "Do that",
    more: "More",
    dismiss: "Close the hint",
    close: "Back to the table",
  },

  verdict: {
    best: "Best move",
    close: "As good as the best",
    mistake: "Mistake",
    blunder: "Blunder",
    doubtful: "Doubtful",
    closeNote: "The coach would choose another, but the difference is too small to matter.",
    doubtfulNote: "Not clearly a mistake, but not shown to be as good as the best.",
    chose: (who = "You") => `${who} chose`,
    preferred: "The coach",
    better: "Better",
    cost: ({ cost: { win_chance, points: lost } }: Moment, points: Points) =>
      [
        win_chance >= 0.0005 && `${finePercent(win_chance)} off the chance of winning`,
        lost >= 0.05 && `${points(lost)} points against the others`,
      ]
        .filter(Boolean)
        .join(", and "),
    shortCost: ({ cost: { win_chance, points: lost } }: Moment, points: Points) =>
      win_chance >= 0.0005 ? `−${finePercent(win_chance)}` : `${points(-lost)} pts`,
    forced: "There was no choice.",
    pending: "The coach has not judged this move yet.",
  },

  review: {
    title: "Review",
    seat: "Whose decisions",
    progress: (game: string, done: number, of: number) =>
      `${done} of ${count(of, gameNamed(game).dealWord)} reviewed`,
    nothing: "No deal of this game is finished yet.",
    costliest: "Costliest moments",
    soFar: "Costliest moments so far",
    flawless: "No clear mistakes.",
    noneYet: "No mistakes so far.",
    tally: (decisions: number, mistakes: number) =>
      `${count(decisions, "decision")}, ${count(mistakes, "mistake")}`,
    outcome(how: "won" | "lost" | "unfinished", who?: string) {
      if (how === "unfinished") return who ? `${who}’s game so far` : "The game so far";
      return `A ${how === "won" ? "win" : "loss"}${who ? ` for ${who}` : ""}`;
    },
    inSeatOf: (who: string) => `The coach speaks as if you were in ${who}’s seat.`,
    story({ game, split, costliest }: Review, points: Points, who?: string) {
      const [luck, decisions] = [split.cards + split.fall, split.bidding + split.play];
      const helped = luck < 0 ? "cost" : gameNamed(game).direction > 0 ? "gave" : "saved";
      const cards = `Luck ${helped} ${who ?? "you"} ${points(Math.abs(luck))} points against the others`;
      const nothing = costliest.length
        ? "cost few points, but some of the chance of winning"
        : "showed no clear loss";
      const own = Number(points(-decisions)) === 0 ? nothing : `cost ${points(-decisions)}`;
      return `${cards}, and ${who ? "their" : "your"} decisions ${own}.`;
    },
    luck: "Luck and decisions",
    lines: { lead: "Result", luck: "Luck", decisions: "Decisions" },
    parts: (who?: string) => ({
      cards: who ? "The cards dealt" : "The cards you were dealt",
      fall: "How they fell",
      bidding: who ? "Bidding" : "Your bidding",
      play: who ? "Play" : "Your play",
      lead: who ? "Lead over the others" : "Your lead over the others",
    }),
    luckNote:
      "Each decision is judged only on what its player could see. How the cards fell includes the others’ play, good and bad.",
    deals: "Every deal",
    dealLabel: (deal: string, mistakes: number) => `${deal}: ${count(mistakes, "mistake")}`,
  },

  walk: {
    board: "All the hands",
    decisions: "Your decisions",
    previous: "Previous move",
    next: "Next move",
    previousDeal: "Previous deal",
    nextDeal: "Next deal",
    summary: "Summary of the game",
    retry: "Try again from here",
    score: (score: number) => `${table.number(score)} ${Math.abs(score) === 1 ? "pt" : "pts"}`,
    end: "The deal is over",
  },

  lost: {
    title: "Points lost a deal",
    about: (games: number) => `To your decisions, over ${count(games, "reviewed game")}, oldest first.`,
    none: "Review a game to see what your decisions cost, and whether that is falling.",
    next: "Review another game",
    first: "Review your latest game",
    average: (lost: string) => `${lost} on average`,
    game: (date: string, lost: string) => `${date}: ${lost} points a deal`,
  },

  puzzles: {
    title: "Puzzles",
    own: "Your own mistakes",
    tagline: "They come back until you have got each right twice.",
    starters: "Find the best move. Each game’s puzzles run from easy to hard.",
    progress: (solved: number, all: number) => (solved ? `${solved} of ${all} solved` : count(all, "puzzle")),
    again: "Again",
    number: (number: number, all: number) => `Puzzle ${number + 1} of ${all}`,
    starterNote: "One move is clearly best here. Can you find it?",
    withdrawn: "On a closer look this position has no clear answer, so it won’t come back.",
    due: "To solve",
    resting: "Coming back",
    learnt: "Learnt",
    start: "Start",
    none: "Review one of your games, and its mistakes will turn up here too.",
    allDone: "Nothing is due. A puzzle comes back after a day if you missed it, and three if you solved it.",
    intro: "Find a better move",
    introNote: "You made a mistake here in one of your games.",
    tricks: "The tricks so far",
    led: "led",
    won: "won",
    ready: "To the table",
    solved: "Solved",
    missed: "Not this time",
    next: "Next puzzle",
    finish: "Finish",
    inReview: "See all the hands",
  },

  daily: {
    title: "Daily games",
    tagline: "Each day everyone gets the same cards and the same opponents.",
    date,
    play: "Play",
    done: "See how you did",
    played: "You have played this one.",
    earlier: "Another day’s game is unfinished.",
    replaces: "You have not finished another day’s game. This one will take its place. " + solo.replace.rated,
    finish: "Finish the other game",
    replace: "Play this one",
    calendar: {
      title: "Past days",
      earlier: "The month before",
      later: "The month after",
      weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
      month: (day: string) => monthAndYear.format(noonOf(day)),
      day: (day: string, games: number) =>
        games ? `${date(day)}, ${count(games, "game")} played` : date(day),
    },
    result: {
      title: "Share your result",
      heading: (game: string, day: string) => `Upcard daily ${game}, ${date(day)}`,
      /** `scores` has the player's, and where there are two sides, the other's. */
      mine: (you: Run, scores: string[]) =>
        `I ${you.won ? "won" : "lost"}${scores[1] ? ", " : " with "}${scores.join(" to ")}${help(you) && ` (${help(you)})`}.`,
      experts: (total: string) => `Expert got ${total} on my cards.`,
      expertsNet: (ahead: number) =>
        `Expert did ${ahead ? `${count(Math.abs(ahead), "point")} ${ahead > 0 ? "better" : "worse"}` : "the same"} on my cards.`,
      squares: ["🟥", "🟨", "🟩"],
      key: "A square for each deal: green where you beat Expert, yellow where you tied, and red where it did better.",
    },
  },

  challenge: {
    title: "Try my cards",
    from: (name: string) => `${name} sends you these cards`,
    about: (title: string, { name, lines }: Run) =>
      `${title}, in ${name}’s seat, with the same deals. ${name} played ${count(lines.length, "deal")}.`,
    play: "Play these cards",
    compare: "Compare with your game",
    menu: "To the menu",
  },

  compare: {
    title: "Same cards",
    you: "You",
    expert: "Expert",
    netTotal: "net points",
    net: "Points are your side’s less the others’.",
    playing: "The expert is playing your cards…",
    outcome: (won: boolean | null) => (won === null ? "playing" : won ? "won" : "lost"),
    help,
    dealByDeal: "Deal by deal",
    took: (taken: number) => `took ${taken}`,
    theirs: (verb: string) => `they ${verb}`,
    again: "Start again",
    shareNote: "Send this link, and a friend plays the same deals from your seat.",
    localNote:
      "This page is on your own computer, so a friend must paste the link under Daily in their own Upcard.",
    name: "Your name",
    anonymous: "A friend",
    link: "The link",
  },
};
