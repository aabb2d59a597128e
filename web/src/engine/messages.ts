/* eslint-disable */
// Written by `npm run types` from upcard.table.messages and upcard.browser.

export type Request = Act | Undo | Finish;
export type Phase = "bidding" | "raising" | "burying" | "calling" | "playing" | "over";
export type Tip = "hook" | "other-jack" | "joker" | "must-make-bid";
export type Reply = Update | Refusal;

export interface Calls {
  "solo.begin": {
    args: {
      preset: string;
      options: {
        [k: string]: unknown;
      };
      name: string;
      levels: string[];
    };
    progress: null;
    result: Position;
  };
  "solo.play": {
    args: {
      record: string;
      action: string;
    };
    progress: null;
    result: Position;
  };
  "solo.prepare": {
    args: {
      record: string;
    };
    progress: null;
    result: null;
  };
  "solo.request": {
    args: {
      record: string;
      request: {
        [k: string]: unknown;
      };
    };
    progress: null;
    result: Position;
  };
  "solo.sync": {
    args: {
      record: string;
    };
    progress: null;
    result: Position;
  };
  "solo.think": {
    args: {
      record: string;
      seconds: number | null;
    };
    progress: null;
    result: string;
  };
}
/**
 * A game after something has happened in it.
 */
export interface Position {
  record: string;
  update: Update;
  bot_to_act: boolean;
}
/**
 * What a seat may see of all that happened since its last update. The last frame is the present.
 */
export interface Update {
  type: "update";
  revision: number;
  frames: Frame[];
  sheet: SheetRow[] | null;
  about: About | null;
}
export interface Frame {
  event: Event;
  scene: Scene;
}
/**
 * What led to a frame's scene.
 *
 * - ``sync``: nothing to animate; the table as it stands. ``undo``: the same, after an undo.
 * - ``deal``: new cards. ``bid``: a bid, call or raise; ``action`` is null if it is hidden.
 * - ``kitty``: the bidder picked it up. ``bury``: and buried.
 * - ``declare``: ``alone``, ``call:AS`` or ``joker:H``.
 * - ``play``: a card, in ``action``. A trick's last card leaves it complete on the table.
 * - ``trick``: ``seat`` gathers it.
 * - ``score``: the deal is over; its summary is ``sheet[scene.deal]``. Then comes ``deal``, unless the
 *   scene has winners.
 */
export interface Event {
  kind: "sync" | "undo" | "deal" | "bid" | "kitty" | "bury" | "declare" | "play" | "trick" | "score";
  seat: number | null;
  action: string | null;
}
/**
 * All that one seat's screen draws at one moment.
 */
export interface Scene {
  seat: number;
  deal: number;
  deals: number | null;
  dealer: number;
  phase: "bidding" | "raising" | "burying" | "calling" | "playing" | "over";
  trumps: string | null;
  seats: SeatScene[];
  hand: HeldCard[];
  bids: SeatAction[];
  trick: TrickScene | null;
  last_trick: TrickScene | null;
  game: OhHellScene | FiveHundredScene;
  decision: Decision | null;
  tips: ("hook" | "other-jack" | "joker" | "must-make-bid")[];
  can_undo: boolean;
  can_finish: boolean;
  winners: number[];
}
export interface SeatScene {
  seat: number;
  name: string;
  bot: string | null;
  team: number | null;
  score: number;
  cards: number;
  shown: HeldCard[];
  bid: string | null;
  has_bid: boolean;
  taken: number;
  role: ("bidder" | "partner" | "defender") | null;
  sitting_out: boolean;
  to_act: boolean;
}
/**
 * A card face up in a hand. Hands come sorted: trumps first, colours alternating, high to low.
 */
export interface HeldCard {
  card: string;
  suit: string | null;
  trump: boolean;
  from_kitty: boolean;
  actions: string[];
  why_not: string | null;
  warn_if_kept: string | null;
}
export interface SeatAction {
  seat: number;
  action: string;
}
export interface TrickScene {
  plays: PlayedCard[];
  led: string | null;
  winner: number;
  complete: boolean;
}
export interface PlayedCard {
  seat: number;
  card: string;
}
export interface OhHellScene {
  type: "oh-hell";
  cards: number;
  turned: string | null;
  over: number | null;
  forehead: boolean;
}
export interface FiveHundredScene {
  type: "five-hundred";
  standing: SeatAction | null;
  contract: Contract | null;
  kitty: number;
  buried: string[];
  called: string | null;
  joker_suit: string | null;
  target: number | null;
}
export interface Contract {
  bid: string;
  bidder: number;
  value: number;
  needs: number;
  bidders_taken: number;
  defenders_taken: number;
}
/**
 * What this seat must decide now.
 *
 * - ``bid``: an Oh Hell bid; the choices are every number, the hooked one barred.
 * - ``call``, ``raise``: Five Hundred; the choices are ``pass`` and the whole ladder in order.
 * - ``bury``: ``count`` cards of the hand.
 * - ``partner``: the choices are ``alone`` and each ``call:AS``.
 * - ``play``: a card of the hand. Its choices, if any, are ``blind`` (the card on your forehead), or
 *   ``joker:S`` and the like, which may be taken before the first lead and need not be.
 */
export interface Decision {
  kind: "bid" | "call" | "raise" | "bury" | "partner" | "play";
  choices: Choice[];
  count: number;
  forced: string | null;
}
/**
 * One button of a decision.
 */
export interface Choice {
  action: string;
  why_not: string | null;
  value: number | null;
}
/**
 * A finished deal. Each list has an entry for each seat.
 */
export interface SheetRow {
  deal: number;
  dealer: number;
  cards: number;
  trumps: string | null;
  bids: (string | null)[];
  made: (boolean | null)[];
  taken: number[];
  points: number[];
  scores: number[];
  contract: Contract | null;
  thrown_in: boolean;
  slam: boolean;
}
/**
 * What stays the same all game.
 */
export interface About {
  id: string;
  game: "oh-hell" | "five-hundred";
  title: string;
  preset: string;
  options: {
    [k: string]: boolean | number | string | number[] | string[] | null;
  };
  starting_scores: number[];
}
/**
 * Answer the scene's decision: one action, or all the cards to bury.
 */
export interface Act {
  type: "act";
  revision: number;
  actions: string[];
}
/**
 * Take back this seat's last decision, and all that followed it.
 */
export interface Undo {
  type: "undo";
  revision: number;
}
/**
 * Play out a deal whose result can no longer change.
 */
export interface Finish {
  type: "finish";
  revision: number;
}
export interface Player {
  name: string;
  bot: string | null;
}
/**
 * A request changed nothing. A stale one needs no message on screen: an update is on its way.
 */
export interface Refusal {
  type: "refusal";
  why: string;
  stale: boolean;
}
