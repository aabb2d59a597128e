import { JOKER, rankOf, suitOf } from "../cards/notation";

const RANKS: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const cards = {
  /** Printed down the joker's corner. */
  jokerMark: "JOKER",
  faceDown: "a card face down",
  suit: (suit: string) => SUITS[suit],
  name: (card: string) =>
    card === JOKER ? "joker" : `${RANKS[rankOf(card)] ?? rankOf(card)} of ${SUITS[suitOf(card)]}`,
};
