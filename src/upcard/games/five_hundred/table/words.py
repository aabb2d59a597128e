"""What the table says in Five Hundred."""

from upcard.core.cards import CARDS, NO_TRUMPS, SUIT_NAMES, SUIT_SYMBOLS
from upcard.games.five_hundred.rules import calls
from upcard.table.messages import SheetHead, Tip
from upcard.table.wording import BIDS, PASS, Call, Calling, Choosing, Playing, Said, card_name


def _bid(terms: calls.Terms) -> Call:
    text = f"{terms.tricks}{NO_TRUMPS if terms.trumps == NO_TRUMPS else SUIT_SYMBOLS[terms.trumps]}"
    return Call(text=text, spoken=terms.name, deed=f"Bid {text}", said=BIDS, value=terms.value)


def _misere(action: str, short: str) -> Call:
    terms = calls.BIDS[action]
    name = terms.name.capitalize()
    return Call(
        text=name, short=short, spoken=name, deed=f"Bid {name}", said=BIDS, place="beside", value=terms.value
    )


def _call_for(card: str) -> Call:
    text, name = f"Call [{card}]", card_name(card)
    said = Said(f"You call the {name}", f"{{name}} calls the {name}")
    return Call(text=text, spoken=f"Call the {name}", deed=text, said=said)


def _give_joker(suit: str) -> Call:
    text, name = f"Joker as {SUIT_SYMBOLS[suit]}", SUIT_NAMES[suit]
    said = Said(f"You put the joker in {name}", f"{{name}} puts the joker in {name}")
    return Call(text=text, spoken=f"Joker as {name}", deed=text, said=said)


def _lead_joker(suit: str) -> Call:
    text, name = f"[JK] for {SUIT_SYMBOLS[suit]}", SUIT_NAMES[suit]
    said = Said(f"You lead the joker for {name}", f"{{name}} leads the joker for {name}")
    return Call(text=text, spoken=f"Joker for {name}", deed=f"Play {text}", said=said)


AUCTION = {
    calls.PASS: PASS,
    **{action: _bid(terms) for action, terms in calls.BIDS.items() if terms.tricks},
    calls.MISERE: _misere(calls.MISERE, "Misère"),
    calls.OPEN_MISERE: _misere(calls.OPEN_MISERE, "Open"),
}
ALONE = Call(
    text="Play alone",
    spoken="Play alone",
    deed="Play alone",
    said=Said("You play alone", "{name} plays alone"),
    place="decline",
)

PHASES: dict[str, Calling | Choosing] = {
    "bidding": Calling(
        control="grid", calls=AUCTION, prompt="Your call: no bid yet", waiting="{name} is bidding"
    ),
    "raising": Calling(
        control="grid",
        calls=AUCTION,
        prompt="The contract is yours. Raise it?",
        waiting="{name} may raise",
        confirm="Raise",
    ),
    "burying": Choosing(
        verb="Bury",
        prompt="Choose {cards} to bury",
        confirm="Bury these {count}",
        title="Cards to bury",
        waiting="{name} has the kitty",
        done=Said("You have buried", "{name} has buried"),
    ),
    "calling": Calling(
        control="pack",
        calls={calls.ALONE: ALONE, **{calls.CALL + card: _call_for(card) for card in CARDS}},
        prompt="Call a card for a partner, or play alone",
        waiting="{name} is choosing a partner",
        title="Call a partner",
        confirm="Call",
    ),
}
PLAYING = Playing(
    calls={calls.GIVE_JOKER + suit: _give_joker(suit) for suit in SUIT_NAMES}
    | {calls.LEAD_JOKER + suit: _lead_joker(suit) for suit in SUIT_NAMES}
)

BEAT = "Your call: beat {bid}, or pass"
UNBEATABLE = "No bid is left to you: pass"
KEEP = "Keep"
KITTY, BURIED = "Kitty", "You buried"
TAKES_KITTY = Said("You take the kitty", "{name} takes the kitty")
FROM_KITTY = "from the kitty"
BIDDERS_PARTNER = "The bidder’s partner"

TENS = "10 a trick"
SIDE_NEEDS = "We need {tricks}", "They need {tricks}"
NEEDS = "You need {tricks}", "Bidder needs {tricks}"
IS_MADE, IS_SET = "The contract is made", "The contract is set"
BID_MADE, BID_SET = "Bid made", "Bid lost"
FACE_UP = "Hand face up"
CALLED = "Called {card}"
JOKER_IS_IN = "Joker in {suit}"

PARTNER_SHOWN = Said("You are the partner", "{name} is the partner")
CALLING_BURIED = "You buried it, so you would play alone."
CALLING_HELD = "You hold it, so you would play alone."

JOKER_LEADS = "Which suit does the joker call?", "The others must follow it if they can."
JOKER_JOINS = "Give the joker a suit", "It becomes the highest card of that suit for this deal."
JOKER_KEPT = "You are keeping the joker, which wins any trick it is played to. That would lose your misère."
JOKER_KEPT_UNLESS = f"{JOKER_KEPT} Give it a suit before you lead, if you must keep it."

OTHER_JACK_TIP = Tip(
    name="other-jack",
    text="The other jack of the trump colour is the left bower. It is the next trump below the jack of "
    "trumps, and has left its own suit.",
)
JOKER_TIP = Tip(
    name="joker",
    text="Without trumps the joker wins any trick, but you may play it only when you lead or can’t "
    "follow suit.",
)
LAST_JOKER_TIP = Tip(
    name="joker-last",
    text="Without trumps the joker wins any trick, but you may play it only when you can’t follow suit, "
    "or to the last trick.",
)
MUST_MAKE_BID_TIP = Tip(
    name="must-make-bid",
    text="Reaching the target is not enough: to win, your side must also bid and make a contract.",
)

SHEET_HEAD = SheetHead(caption="Newest first. Made contracts are ringed.", column="Contract", narrow=False)
THROWN_IN = "Thrown in"
THROWN_IN_NOTE = "There is no contract and no score. The next dealer deals."
PLAYED_FOR_TENS, FOR_TENS = "Played for tens", "For tens"
MADE = Said("You made {bid}", "{name} made {bid}")
WENT_DOWN = Said("You went down in {bid}", "{name} went down in {bid}")
TAKEN = "{tricks} taken, {needs} needed. Worth {value}."
CAUGHT = "Caught with a trick. Worth {value}."
NOT_CAUGHT = "Not one trick taken. Worth {value}."
SLAM = "All ten tricks score at least 250."
SHARES = Said(
    "You were the secret partner, and share the {what}.",
    "{name} was the secret partner, and shares the {what}.",
)
POINTS, LOSS = "points", "loss"
NO_PARTNER = "There was no partner."
