"""What the table says in Euchre."""

from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES, SUIT_SYMBOLS
from upcard.games.euchre.rules import calls
from upcard.table.messages import Placing, SheetHead, Tip
from upcard.table.wording import PASS, Call, Calling, Choosing, Said

_CALLS = Said("You call {call}", "{name} calls {call}")
_ORDERS_UP = Said("You order up {call}", "{name} orders up {call}")


def _place(making: calls.Making) -> Placing:
    return "under" if making.alone else "main"


def _making(making: calls.Making) -> Call:
    """Words that are true in either round."""
    strain, name = making.trumps, STRAIN_NAMES[making.trumps]
    sign = SUIT_SYMBOLS.get(strain, NO_TRUMPS)
    if making.alone:
        text = short = f"{sign} alone"
        deed = f"Go alone in {name}"
    elif strain == NO_TRUMPS:
        text, short, deed = name.capitalize(), sign, f"Call {name}"
    else:
        text, short, deed = f"{sign} {name.capitalize()}", sign, f"Make {name} trumps"
    return Call(text=text, short=short, spoken=making.name, deed=deed, said=_CALLS, place=_place(making))


def ordering_up(making: calls.Making, by_dealer: bool) -> Call:
    """The same call as it is made in the first round."""
    text = "Pick it up" if by_dealer else "Order it up"
    text = f"{text} alone" if making.alone else text
    said = _CALLS if by_dealer else _ORDERS_UP
    return Call(text=text, spoken=making.name, deed=text, said=said, place=_place(making))


TURN_DOWN = Call(
    text="Pass",
    spoken="Pass",
    deed="Pass",
    said=Said("You turn it down", "{name} turns it down"),
    place="decline",
)
_SWAP = Call(
    text="Swap",
    spoken="Farmer’s hand",
    deed="Swap a farmer’s hand",
    said=Said("You show a farmer’s hand", "{name} shows a farmer’s hand"),
    place="beside",
)
_DEFEND_ALONE = Call(
    text="Defend alone",
    short="Alone",
    spoken="Defending alone",
    deed="Defend alone",
    said=Said("You defend alone", "{name} defends alone"),
)
BIDDING = {
    **{action: _making(making) for action, making in calls.MAKINGS.items()},
    calls.SWAP: _SWAP,
    calls.PASS: PASS,
}
PHASES: dict[str, Calling | Choosing] = {
    "bidding": Calling(
        control="words",
        calls=BIDDING,
        prompt="Name another suit, or pass",
        waiting="{name} to call",
        title="Your call",
    ),
    "swapping": Choosing(
        verb="Swap",
        prompt="Choose {cards} to swap: nines or tens",
        confirm="Swap these {count}",
        title="Cards to swap",
        waiting="{name} is swapping",
        done=Said("You have swapped", "{name} has swapped"),
    ),
    "defending": Calling(
        control="words",
        calls={calls.ALONE: _DEFEND_ALONE, calls.PASS: PASS},
        prompt="Defend alone? A euchre would score 4",
        waiting="{name} may defend alone",
        title="Your call",
    ),
    "burying": Choosing(
        verb="Discard",
        prompt="Choose a card to discard",
        confirm="Discard",
        title="Card to discard",
        waiting="{name} is discarding",
        done=Said("You have discarded", "{name} has discarded"),
    ),
}

ORDER_UP, PICK_UP = "Order up {suit}, or pass", "Pick it up for {suit}, or pass"
STUCK = "You are stuck: name a suit"
TURNED, TURNED_DOWN = "Turned card", "Turned down"
TOOK_TURNED = Said("You picked up", "{name} picked up")
DISCARDED, FARMERS_CARDS = "You discarded", "Swapped by the farmer"
PICKED_UP = "picked up"

OFF_OFFER, JOKER_ON_OFFER = "{suit} turned down", "Joker for {suit}"
SWAPPED = "Swap: {cards}"
MAKER, ALONE, MAKER_SPOKEN = "Maker", "Alone", "Called {call}"
EUCHRED = "The makers are euchred"

LEFT_BOWER_TIP = Tip(
    name="left-bower",
    text="The other jack of the trump colour is the left bower. It is the next trump below the jack of "
    "trumps, and has left its own suit.",
)
ORDERING_TIP = Tip(
    name="ordering-up",
    text="If the turned suit becomes trumps, the dealer takes that card. The side that makes trumps needs "
    "three of the five tricks.",
)

SHEET_HEAD = SheetHead(caption="Newest first. Calls that were made are ringed.", column="Call", narrow=False)
THROWN_IN = "Thrown in"
THROWN_IN_NOTE = "Everyone passed twice, so nobody scores. The next dealer deals."
WE_MAKE_IT, THEY_MAKE_IT = "Your side makes it", "They make it"
OUR_MARCH, THEIR_MARCH = "A march for your side", "A march for them"
LONE_MARCH = Said("You took all five alone", "{name} took all five alone")
WE_ARE_EUCHRED, THEY_ARE_EUCHRED = "Your side is euchred", "You euchred them"
LONE_EUCHRE = Said("You euchred them alone", "{name} wins the defence alone")
TOOK = Said(
    "You called {call}, and your side took {tricks}.", "{name} called {call}, and {side} took {tricks}."
)
TOOK_ALONE = Said("You called {call} and took {tricks}.", "{name} called {call} and took {tricks}.")
YOUR_SIDE, THEIR_SIDE = "your side", "their side"
