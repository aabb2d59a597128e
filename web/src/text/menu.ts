import { capital, number as score, ordinal } from "./grammar";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const spelled = (number: number) => NUMBERS[number] ?? String(number);

export const text = {
  tagline: (games: number) => `${capital(spelled(games))} card games. Pull up a chair.`,
  play: "Play",
  continue: "Continue",
  newGame: { title: "New game", about: "Rules and level" },
  /** For screen readers, which may list the buttons apart from their game. */
  about: (action: string, game: string) => `${action}: ${game}`,
  resultWaiting: "Your result is waiting",
  inProgress: "Game in progress",
  reached: (dealWord: string, deal: number, of: number | null) =>
    of ? `${capital(dealWord)} ${deal} of ${of}` : `${capital(dealWord)} ${deal}`,
  sides: (us: number, them: number) => `Us ${score(us)}, them ${score(them)}`,
  place: (place: number, points: number) => `You are ${ordinal(place + 1)} on ${score(points)}`,
  lowestWins: (standing: string) => `${standing} (lowest wins)`,
  dailyLength: (dealWord: string, deals: number | null) =>
    deals ? `${capital(spelled(deals))} ${dealWord}${deals === 1 ? "" : "s"}` : "A whole game",
  today: { title: "Today’s game", played: "Played" },
  streak: (days: number) => `You have played ${days} days in a row.`,
  firstGame: {
    title: (game: string) => `Have you played ${game} before?`,
    answers: { never: "Never", little: "A little", well: "I know it well" },
    then: {
      never: "Take a short lesson first.",
      little: "Play, with tips as you go.",
      well: "Play, with no tips.",
    },
    gently: "Play against Casual, with tips as you go.",
  },
  more: "More",
  places: {
    friends: { title: "Friends", about: "Open a table, or join one" },
    learn: { title: "Learn", about: "Lessons, rules, puzzles" },
    pad: { title: "Score pad", about: "For games with real cards" },
    you: { title: "You", about: "Ratings, history and settings" },
  },
  atRisk: "Keep your games safe.",
  paste: {
    title: "Paste a link",
    about: "A table, rules or a challenge",
    label:
      "A link to a friend’s table, to house rules, to a challenge or to a hand. The whole message will do.",
    paste: "Paste",
    open: "Open",
    byHand: "The browser would not hand over what you copied. Paste it into the box yourself.",
    noLink: "There is no Upcard link in that. Copy the whole link, with the part after its “#”.",
    elsewhere: (server: string) => `That table is on another server, ${server}, so it cannot be played here.`,
    openThere: "Open it there",
  },
  unreadable: {
    news: "A saved game cannot be read.",
    where: "A saved game cannot be read. It has been kept, under You.",
    notice: "A saved game cannot be read. It has been kept just as it was found.",
    download: "Download it",
    discard: "Delete it",
    confirm: "Delete the unreadable game?",
    warning: "It cannot be brought back, unless you have downloaded it.",
  },
  setup: {
    title: (game: string) => `New game of ${game}`,
    game: "Game",
    rules: "Rules",
    standard: (players: number) => `The standard game, for ${spelled(players)} players.`,
    changeRules: (anySize: boolean) => (anySize ? "House rules and players" : "House rules"),
    players: "Computer players",
    eachSeat: "Choose for each seat",
    partner: "Your partner",
    fair: "None of them sees your cards.",
    length: "Length",
    lengths: { short: "Short", full: "Full" },
    lengthHint: (short: string) => `Short is ${short.toLowerCase()}. Full is as long as the rules say.`,
    deal: "Deal",
  },
};
