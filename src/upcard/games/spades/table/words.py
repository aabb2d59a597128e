"""What the table says in Spades."""

from upcard.games.spades.rules.calls import BLIND_NIL, LOOK, NIL, NUMBER_BIDS
from upcard.table.messages import SheetHead, Tip
from upcard.table.wording import BIDS, Call, Calling, Said

_BLIND_NIL = Call(
    text="Blind nil", spoken="blind nil", deed="Bid blind nil", said=BIDS, short="Blind", place="beside"
)
_LOOK = Call(
    text="See my cards",
    spoken="look at the cards",
    deed="See my cards",
    said=Said("You pick up your cards", "{name} looks at their cards"),
    short="Look",
)
BLIND = Calling(
    control="words",
    calls={LOOK: _LOOK, BLIND_NIL: _BLIND_NIL},
    prompt="Bid blind nil for 200, or see your cards?",
    waiting="{name} may bid blind nil",
    title="Before you see your cards",
)
BIDDING = Calling(
    control="row",
    calls={bid: Call(text=bid, spoken=bid, deed=f"Bid {bid}", said=BIDS) for bid in NUMBER_BIDS}
    | {NIL: Call(text="Nil", spoken="nil", deed="Bid nil", said=BIDS), BLIND_NIL: _BLIND_NIL},
    prompt="How many tricks will you take?",
    waiting="{name} is bidding",
)
PHASES = {"blind": BLIND, "bidding": BIDDING}
AFTER_PARTNER = "Partner bid {bid}. How many will you take?"
FACE_DOWN = "a card that you haven't looked at"

NIL_TIP = Tip(
    name="spades-nil", text="Nil is a promise to take no tricks at all. It wins 100 points, or loses 100."
)
BAGS_TIP = Tip(
    name="spades-bags",
    text="You have made your bid. Each extra trick is a bag, and {bags} bags cost {points}.",
)

WE_NEED, THEY_NEED, BOTH_NEED = "We need {ours}", "They need {theirs}", "We need {ours}, they {theirs}"
BAGS, ALL_BAGS = "Bags {own}–{others}", "Bags: you {own}; others {others}"

BID_CHIP = "Bid {bid}"
NIL_FAILED_SPOKEN = "{bid}, failed, with {tricks}"
STANDING = "bid {bid} · took {taken}"

SPADES_BROKEN = "Spades are broken"
WE_HAVE_IT, YOU_HAVE_IT = "Your side has made its bid", "You have made your bid"
NIL_FAILS = Said("Your nil has failed", "{name}’s nil has failed")
WE_ARE_SET, THEY_ARE_SET = "Your side is set", "They are set"
IS_SET = Said("You are set", "{name} is set")

WE_MADE, YOU_MADE = "Your side made its bid", "You made your bid"
WE_FELL_SHORT, YOU_FELL_SHORT = "Your side is set, by {tricks}", "You are set, by {tricks}"
NIL_MADE = Said("You made your {bid}", "{name} made {bid}")
NIL_FAILED = Said("Your {bid} failed", "{name}’s {bid} failed")
TOOK_ALL = "A Boston: every trick"
THEY_WERE_SET = "They were set."
WAS_SET = "{name} was set."
PAID_FOR_BAGS = "Your bags cost {points}."
THEY_PAID_FOR_BAGS, ONE_PAID_FOR_BAGS = "Their bags cost {points}.", "{name}’s bags cost {points}."

BID_COLUMN, TOOK_COLUMN = "Bid", "Took"
FOR_MAKING, FOR_SET = "Bid {contract} and made it", "Bid {contract} and made {counted}"
FOR_NIL = Said("Your {bid}", "{name}’s {bid}")
PENALTY = "Penalty for {bags} bags"
CELL, CELL_NIL, CELL_NIL_FAILED, CELL_PENALTY = "{counted}/{contract}", "nil", "nil failed", "bags {points}"
SHEET_HEAD = SheetHead(caption="Newest first, with tricks taken / bid. Made bids are ringed.")
