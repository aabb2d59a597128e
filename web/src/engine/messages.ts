/* eslint-disable */
// Written by `npm run types` from upcard.table.messages and upcard.browser.

export type Request = Act | Undo | Finish;
export type Phase = "bidding" | "raising" | "burying" | "calling" | "playing" | "over";
export type Tip = "hook" | "other-jack" | "joker" | "must-make-bid";
export type Reply = Update | Refusal;

export interface Calls {
  "history.ending": {
    args: {
      record: string;
    };
    progress: null;
    result: Update;
  };
  "history.read_file": {
    args: {
      text: string;
      finished: string[];
      slots: {
        [k: string]: string;
      };
      rules: unknown[];
    };
    progress: number;
    result: Additions;
  };
  "history.statistics": {
    args: {
      games: unknown[];
    };
    progress: null;
    result: Statistics;
  };
  "history.summarize": {
    args: {
      record: string;
    };
    progress: null;
    result: PastGame;
  };
  "history.write_backup": {
    args: {
      games: [string, number][];
      rules: unknown[];
    };
    progress: null;
    result: string;
  };
  "rules.describe": {
    args: {
      preset: string;
      options: {
        [k: string]: unknown;
      };
    };
    progress: null;
    result: RulesForm;
  };
  "rules.guide": {
    args: {
      preset: string;
      options: {
        [k: string]: unknown;
      };
    };
    progress: null;
    result: Guide;
  };
  "rules.read_link": {
    args: {
      query: string;
    };
    progress: null;
    result: SharedRules;
  };
  "rules.write_link": {
    args: {
      preset: string;
      options: {
        [k: string]: unknown;
      };
      name: string;
    };
    progress: null;
    result: string;
  };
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
export interface Additions {
  finished: FinishedImport[];
  unfinished: UnfinishedImport[];
  rules: SavedRules[];
  known: number;
}
export interface FinishedImport {
  id: string;
  time: number | null;
  record: string;
  summary: PastGame;
}
export interface PastGame {
  game: "oh-hell" | "five-hundred";
  title: string;
  standard: boolean;
  players: Player[];
  seat: number;
  teams: number[][];
  scores: number[];
  winners: number[];
  place: number;
  deals: number;
  hints: number;
  undos: number;
  tallies: Tally[];
}
export interface Player {
  name: string;
  bot: string | null;
}
/**
 * How often the player tried one kind of thing, and how often it came off.
 *
 * - ``hand-size``: Oh Hell bids, by the cards in hand.
 * - ``contract``: their own contracts, as ``suit``, ``no-trumps``, ``misere`` or ``open-misere``.
 * - ``tricks-bid``: the same contracts, without the misères, by the tricks bid.
 * - ``defence``: contracts ``defeated``, of those that they defended.
 * - ``opponents``: games won, by the strongest computer opponent's level, or against ``people``.
 */
export interface Tally {
  table: "hand-size" | "contract" | "tricks-bid" | "defence" | "opponents";
  kind: string;
  tried: number;
  made: number;
}
export interface UnfinishedImport {
  slot: string;
  time: number | null;
  record: string;
}
export interface SavedRules {
  name: string;
  preset: string;
  options: {
    [k: string]: boolean | number | string | number[] | string[] | null;
  };
}
export interface Statistics {
  played: number;
  won: number;
  helped: number;
  longest_run: number;
  best_score: number | null;
  tallies: Tally[];
}
/**
 * All that the picker draws. No game may start while it has a ``problem``.
 */
export interface RulesForm {
  rules: RuleSet;
  problem: RulesProblem | null;
  game: "oh-hell" | "five-hundred";
  title: string;
  players: number;
  presets: PresetEntry[];
  fields: OptionField[];
  differences: Difference[];
}
/**
 * A preset and the changes made to it: the arguments of ``upcard.new_game``.
 */
export interface RuleSet {
  preset: string;
  options: {
    [k: string]: boolean | number | string | number[] | string[] | null;
  };
}
export interface RulesProblem {
  why: string;
  remedy: string;
  fix: RuleSet;
}
export interface PresetEntry {
  name: string;
  game: "oh-hell" | "five-hundred";
  title: string;
  about: string;
  players: number[];
}
/**
 * One option's control. It takes a named choice, or a number or a list if it has those.
 */
export interface OptionField {
  name: string;
  group: string;
  title: string;
  explanation: string;
  switch: boolean;
  choices: NamedSetting[];
  numbers: NumberRange | null;
  items: string[] | null;
  value: boolean | number | string | number[] | string[] | null;
  text: string;
  changed: boolean;
  gave_way: string | null;
}
export interface NamedSetting {
  value: boolean | number | string | null;
  label: string;
}
export interface NumberRange {
  least: number;
  most: number;
  step: number;
}
/**
 * A rule that isn't the standard game's.
 */
export interface Difference {
  title: string;
  here: string;
  standard: string;
}
/**
 * How to play under one table's rules.
 */
export interface Guide {
  game: "oh-hell" | "five-hundred";
  title: string;
  differences: Difference[];
  sections: GuideSection[];
  topics: (
    | "trumps"
    | "hook"
    | "bids-in-turn"
    | "points-for-tricks"
    | "free-discards"
    | "turned-card"
    | "fixed-partners"
    | "secret-partner"
    | "misere"
    | "misere-after-seven"
    | "must-make-bid"
    | "slam-floor"
    | "pass-is-final"
    | "joker-calls-no-suit"
    | "inkles"
  )[];
  report: string;
}
export interface GuideSection {
  title: string;
  paragraphs: string[];
  pictures: Picture[];
  table: string[][];
}
export interface Picture {
  caption: string;
  cards: string[];
  marked: string[];
  dimmed: string[];
}
export interface SharedRules {
  name: string;
  form: RulesForm;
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
/**
 * A request changed nothing. A stale one needs no message on screen: an update is on its way.
 */
export interface Refusal {
  type: "refusal";
  why: string;
  stale: boolean;
}
