import { cards } from "./cards";

const list = new Intl.ListFormat("en");
const count = (number: number, thing: string) => `${number} ${thing}${number === 1 ? "" : "s"}`;
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const strain = (suit: string) => (suit === "NT" ? "no trumps" : cards.suit(suit));

const WORDS: Record<string, string> = { pass: "Pass", misere: "Misère", "open-misere": "Open misère" };

/** Who did something: a name, or null for the player. */
type Who = string | null;

const does = (who: Who, you: string, they: string) => (who === null ? `You ${you}` : `${who} ${they}`);

/** A number with a true minus sign. */
const number = (value: number) => String(value).replace("-", "−");

/** A bid or call in words: `7H` is "7 hearts". */
function call(action: string): string {
  const [, tricks, suit] = /^(\d+)(\D+)$/.exec(action) ?? [];
  return WORDS[action] ?? (suit ? `${tricks} ${strain(suit)}` : action);
}

export const table = {
  call,
  number,
  gain: (points: number) => (points > 0 ? `+${points}` : number(points)),
  names: (names: string[]) => list.format(names),
  noTrumpsMark: "NT",
  openMisereMark: "Open",
  you: "You",
  us: "Us",
  them: "Them",

  bar: {
    menu: "Menu",
    leave: "Leave the table",
    sound: "Sound",
    scores: "Score sheet",
    undo: "Undo",
    lastTrick: "Last trick",
  },

  heading: {
    trumpsMark: "Trumps",
    trumps: (suit: string) => (suit === "NT" ? "No trumps" : `${capital(cards.suit(suit))} are trumps`),
    turned: (card: string) => `The turned card is the ${cards.name(card)}`,
    round: (deal: number, deals: number | null) => `Round ${deal + 1}${deals ? ` of ${deals}` : ""}`,
    deal: (deal: number, deals: number | null) => `Deal ${deal + 1}${deals ? ` of ${deals}` : ""}`,
    cards: (size: number) => count(size, "card"),
    bidSoFar: (total: number) => `${total} bid so far`,
    balance: (over: number) =>
      over > 0 ? `overbid by ${over}` : over < 0 ? `underbid by ${-over}` : "bids level",
    target: (target: number) => `Game is ${target}`,
    forTens: "10 a trick",
    bidders: "Bidder",
    defenders: "Rest",
    tricks: (side: string, taken: number, needs?: number) => `${side} ${taken}${needs ? ` of ${needs}` : ""}`,
    mustLose: (who: Who) => `${who ?? "You"} must take none`,
    called: (card: string) => `Called: ${cards.name(card)}`,
    jokerSuit: (suit: string) => `Joker is in ${cards.suit(suit)}`,
  },

  seat: {
    dealerMark: "D",
    dealer: "Dealer",
    partner: "Your partner",
    biddersPartner: "The bidder’s partner",

    toAct: "To act",
    points: (score: number) => (Math.abs(score) === 1 ? "pt" : "pts"),
    score: (score: number) => `Score ${number(score)}`,
    holds: (size: number) => `Holds ${count(size, "card")}`,
    bid: (bid: string) => `Bid ${bid}`,
    ready: "Ready",
    sitsOut: "Sits out",
    tally: (taken: number, bid: string) => `${taken} of ${bid}`,
    tallySpoken: (taken: number, bid: string) => `Bid ${bid}, taken ${taken}`,
    tricks: (taken: number) => count(taken, "trick"),
    openHand: (name: string) => `${name}’s open hand`,
  },

  hand: {
    label: "Your hand",
    blind: "the card on your forehead",
    trump: "a trump",
    countsAs: (suit: string) => `counts as ${cards.suit(suit)}`,
    fromKitty: "from the kitty",
    kittyMark: "new",
    suggested: "suggested",
    decideFirst: "It isn’t time to play a card yet.",
    enough: (size: number) => `You have chosen ${size} already. Tap one of them to keep it.`,
  },

  status: {
    yourBid: "How many tricks will you take?",
    yourCall: (standing: string | null) =>
      standing ? `Your call: beat ${call(standing).toLowerCase()}, or pass` : "Your call: no bid yet",
    yourRaise: "The contract is yours. Raise it?",
    yourBurial: (size: number) => `Choose ${size} cards to bury`,
    yourPartner: "Call a card for a partner, or play alone",
    yourLead: "Your lead",
    yourTurn: "Your turn",
    yourFollow: (suit: string) => `Your turn: ${cards.suit(suit)} led`,
    yourBlind: "Your turn: play your card unseen",
    bidding: (names: string[]) =>
      names.length > 1 ? "Waiting for the other bids" : `${names[0]} is bidding`,
    raising: (name: string) => `${name} may raise`,
    burying: (name: string) => `${name} has the kitty`,
    calling: (name: string) => `${name} is choosing a partner`,
    playing: (name: string) => `${name} to play`,
    sittingOut: "You sit this one out",
    finish: "Finish the deal",
    skip: "Skip to the result",
    giveJoker: "Give the joker a suit",
  },

  panel: {
    bids: "Your bid",
    bid: (bid: string) => `Bid ${call(bid)}`,
    /** Read out after a bid and its value. */
    worth: (bidder?: string) => (bidder ? `points, bid by ${bidder}` : "points"),
    confirm: "Bid",
    raise: "Raise",
    keep: "Keep",
    bury: (chosen: number, size: number) =>
      chosen < size ? `Choose ${size - chosen} more` : `Bury these ${size}`,
    buryLabel: "Cards to bury",
    keepCard: (card: string) => `Keep the ${cards.name(card)}`,
    partner: "Call a partner",
    alone: "Play alone",
    pickCard: "Pick a card",
    callCard: "Call",
    jokerLeads: "Which suit does the joker call?",
    jokerLeadsNote: "The others must follow it if they can.",
    jokerJoins: "Give the joker a suit",
    jokerJoinsNote: "It becomes the highest card of that suit for this deal.",
    suit: (suit: string) => capital(cards.suit(suit)),
    noSuit: "No suit",
  },

  trick: {
    label: "The trick",
    kitty: "Kitty",
    played: (name: string, card: string) => `${name}: ${cards.name(card)}`,
    calls: (suit: string) => `calls ${cards.suit(suit)}`,
    none: "No trick has been taken yet in this deal.",
    led: "Led",
    won: "Won",
    bidding: "The bidding",
    buried: "You buried",
  },

  news: {
    bid: (who: Who, action: string | null) => {
      if (action === null) return does(who, "have bid", "has bid");
      return action === "pass" ? does(who, "pass", "passes") : `${does(who, "bid", "bids")} ${call(action)}`;
    },
    deals: (who: Who) => does(who, "deal", "deals"),
    kitty: (who: Who) => `${does(who, "take", "takes")} the kitty`,
    bury: (who: Who) => does(who, "have buried", "has buried"),
    alone: (who: Who) => `${does(who, "play", "plays")} alone`,
    calls: (who: Who, card: string) => `${does(who, "call", "calls")} the ${cards.name(card)}`,
    joker: (who: Who, suit: string) => `${does(who, "put", "puts")} the joker in ${cards.suit(suit)}`,
    play: (who: Who, card: string) => `${does(who, "play", "plays")} the ${cards.name(card)}`,
    trick: (who: Who) => `${does(who, "take", "takes")} the trick`,
    undo: "Taken back",
  },
};

export const tips = {
  dismiss: "Got it",
  hook: "You deal, so you bid last, and may not make the bids add up to the tricks. Someone has to miss.",
  "other-jack":
    "The other jack of the trump colour is a trump now, just below the jack of trumps. It has left its own suit.",
  joker:
    "Without trumps the joker wins any trick, but you may play it only when you lead or can’t follow suit.",
  "must-make-bid": "Reaching the target is not enough: to win, your side must also bid and make a contract.",
};
