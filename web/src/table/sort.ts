import { JOKER, rankOf } from "../cards/notation";
import type { HeldCard } from "../engine/messages";
import type { Settings } from "../settings.svelte";

const RANKS = "2 3 4 5 6 7 8 9 10 11 12 13 J Q K A".split(" ");

/** A hand in the order that the player likes. It comes by suit, trumps first, from high to low. */
export function sorted(hand: HeldCard[], order: Settings["sort"]): HeldCard[] {
  if (order === "high-first") return hand;
  if (order === "low-first") return hand.toReversed();
  const height = ({ card, trump }: HeldCard) =>
    trump || card === JOKER ? RANKS.length : RANKS.indexOf(rankOf(card));
  return hand.toSorted((one, other) => height(other) - height(one));
}
