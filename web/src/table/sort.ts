import { JOKER, rankOf } from "../cards/notation";
import type { HeldCard, Scene } from "../engine/messages";
import type { Settings } from "../settings.svelte";

const RANKS = "2 3 4 5 6 7 8 9 10 11 12 13 J Q K A".split(" ");

/** A holding in the order that the player likes, in groups that belong together: suits, or ranks. */
export function grouped(holding: Scene["holding"], order: Settings["sort"]): string[][] {
  if (order === "high-first") return holding;
  if (order === "low-first") return holding.map((suit) => suit.toReversed()).reverse();
  const [trumps, ...suits] = holding;
  const plain = suits.flat();
  const ofRank = (rank: string) => plain.filter((card) => rankOf(card) === rank);
  return [[...trumps, ...plain.filter((card) => card === JOKER)], ...RANKS.toReversed().map(ofRank)];
}

/** A hand in that order. It comes by suit, trumps first, from high to low. */
export function sorted(hand: HeldCard[], order: Settings["sort"]): HeldCard[] {
  const names = (trumps: boolean) => hand.filter(({ trump }) => trump === trumps).map(({ card }) => card);
  const cards = grouped([names(true), names(false)], order).flat();
  return hand.toSorted((one, other) => cards.indexOf(one.card) - cards.indexOf(other.card));
}
