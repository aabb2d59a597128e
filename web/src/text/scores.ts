import { count, ordinal } from "./grammar";
import { table } from "./table";

export const scores = {
  player: "Player",
  points: "Points",
  total: "Total",
  made: "made",
  missed: "missed",
  seeResult: "See the result",

  result: {
    youWin: "You win!",
    yourSideWins: "Your side wins!",
    youShare: "You share the win!",
    wins: (name: string) => `${name} wins`,
    sideWins: (names: string[]) => `${table.names(names)} win`,
    otherSideWins: "The other side wins",
    share: (names: string[]) => `${table.names(names)} share the win`,
    manyShare: (players: number) => `${players} players share the win`,
    margin: (points: number) => `You won by ${count(points, "point")}.`,
    placed: (place: number) => `You came ${ordinal(place)}.`,
    consolation: "Better luck next time.",
    winner: "Winner",
    standings: "Standings",
    leave: "Back to the menu",
  },

  sheet: {
    title: "Score sheet",
    start: "Start",
    lowestWins: (goal: string) => `${goal}. The lowest score wins.`,
  },

  chart: {
    label: (ends: string[]) => `The scores through the game. Now: ${ends.join(", ")}.`,
  },
};
