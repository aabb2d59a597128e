import { table } from "./table";

const tricks = (number: number) => `${number} trick${number === 1 ? "" : "s"}`;

export const scores = {
  player: "Player",
  bid: "Bid",
  took: "Took",
  points: "Points",
  total: "Total",
  made: "made",
  missed: "missed",

  summary: {
    made: "You made your bid",
    over: (off: number) => `${tricks(off)} too many`,
    short: (off: number) => `${tricks(off)} short`,
    thrownIn: "Thrown in",
    thrownInNote: "There is no contract and no score. The next dealer deals.",
    forTens: "Played for tens",
    contract: (name: string | null, bid: string, made: boolean) => {
      const verb = made ? "made" : "went down in";
      return `${name ?? "You"} ${verb} ${table.call(bid).toLowerCase()}`;
    },
    contractNote: (taken: number, needs: number, value: number) =>
      needs
        ? `${tricks(taken)} taken, ${needs} needed. Worth ${value}.`
        : `${taken ? "Caught with a trick" : "Not one trick taken"}. Worth ${value}.`,
    slam: "All ten tricks score at least 250.",
    nextRound: "Next round",
    nextDeal: "Next deal",
    result: "See the result",
  },

  result: {
    youWin: "You win!",
    yourSideWins: "Your side wins!",
    youShare: "You share the win!",
    wins: (name: string) => `${name} wins`,
    sideWins: (names: string[]) => `${table.names(names)} win`,
    share: (names: string[]) => `${table.names(names)} share the win`,
    winner: "Winner",
    standings: "Standings",
    leave: "Back to the menu",
  },

  sheet: {
    title: "Score sheet",
    empty: "Scores appear here after the first deal.",
    cards: "Cards",
    contract: "Contract",
    thrownIn: "Thrown in",
    key: "Newest first, with tricks taken / bid. Made bids are ringed.",
    newestFirst: "Newest first. Made contracts are ringed.",
    forTens: "For tens",
    tally: (taken: number, bid: string) => `${taken}/${bid}`,
  },

  chart: {
    label: (ends: string[]) => `The scores through the game. Now: ${ends.join(", ")}.`,
  },
};
