import type { Pile } from "../engine/messages";
import { cards } from "./cards";
import { capital, count, listed, number } from "./grammar";

/** Who did something: a name, or null for the player. */
type Who = string | null;

const does = (who: Who, you: string, they: string) => (who === null ? `You ${you}` : `${who} ${they}`);

export const table = {
  number,
  gain: (points: number) => (points > 0 ? `+${points}` : number(points)),
  names: listed,
  noTrumpsMark: "NT",
  you: "You",
  us: "Us",
  them: "Them",
  dismissTip: "Got it",

  bar: {
    menu: "Menu",
    leave: "Leave the table",
    sound: "Sound",
    scores: "Score sheet",
    sideboard: "The game so far",
    undo: "Undo",
    lastTrick: "Last trick",
  },

  heading: {
    trumpsMark: "Trumps",
    trumps: (suit: string) => (suit === "NT" ? "No trumps" : `${capital(cards.suit(suit))} are trumps`),
    turned: (card: string) => `The turned card is the ${cards.name(card)}`,
  },

  seat: {
    dealerMark: "D",
    dealer: "Dealer",
    toAct: "To act",
    score: (score: number) => `Score ${number(score)}`,
    tricks: (taken: number) => `${count(taken, "trick")} taken`,
    openHand: (name: string) => `${name}’s open hand`,
  },

  hand: {
    label: "Your hand",
    trump: "a trump",
    countsAs: (suit: string) => `counts as ${cards.suit(suit)}`,
    suggested: "suggested",
    newTip: "A blue dot marks a card that has just come into your hand.",
    decideFirst: "It isn’t time to play a card yet.",
    enough: (size: number) => `You have chosen ${size} already. Tap one of them to keep it.`,
  },

  status: {
    finish: "Finish",
    finishFully: "Finish the deal",
    skip: "Skip",
    skipFully: "Skip to the result",
  },

  panel: {
    /** Read out after a bid and its value. */
    worth: (bidder?: string) => (bidder ? `points, bid by ${bidder}` : "points"),
    forPoints: (points: number) => `for ${points}`,
    pickBid: "Choose a bid",
    more: (missing: number, all: number) => (missing < all ? `Choose ${missing} more` : `Choose ${all}`),
    keepCard: (card: string) => `Keep the ${cards.name(card)}`,
    pickCard: "Pick a card",
  },

  trick: {
    label: "The trick",
    pile: (pile: Pile) =>
      [pile.name, ...pile.cards.flatMap((card) => (card ? cards.name(card) : []))].join(", "),
    arrow: (name: string) => `Your cards will go to ${name}`,
    played: (name: string, card: string, led: boolean, winning: boolean) =>
      `${name}: ${cards.name(card)}${led ? ", led" : ""}${winning ? ", winning" : ""}`,
    none: "No trick has been taken yet in this deal.",
    led: "Led",
    won: "Won",
    bidding: "The bidding",
  },

  promises: {
    title: "What it promises",
    ask: (name: string) => `What the calls promise: ${name}`,
    nothing: "It promises nothing",
    invitation: "Tap a call to see what it promises.",
    ofPeople: "People may call what they like. This is how a computer player understands it.",
  },

  news: {
    play: (who: Who, card: string) => `${does(who, "play", "plays")} the ${cards.name(card)}`,
    trick: (who: Who) => `${does(who, "take", "takes")} the trick`,
    undo: "Taken back",
  },
};
