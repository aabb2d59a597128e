"""What a computer player's call promises in Euchre, and how it treats a partner."""

from upcard.bots.conventions import TOP_OF_A_SEQUENCE, Promise
from upcard.core.cards import JOKER, NO_TRUMPS
from upcard.core.tricks import ranking
from upcard.games.euchre.rules.calls import ALONE, MAKINGS, PASS
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import MARCH
from upcard.games.euchre.rules.view import EuchreView

A_SUIT = Promise(
    "Ordering up, or naming a suit",
    "Two trumps, counting the turned card if its side gets it",
    lambda trumps: trumps >= 2,
)
WHEN_STUCK = Promise(
    "A suit from a stuck dealer", "Only that it has no longer suit", lambda trumps, longest: trumps == longest
)
WITHOUT_TRUMPS = Promise("No trumps", "Two aces, counting a joker as one", lambda aces: aces >= 2)
GOING_ALONE = Promise(
    "Going alone by choice",
    "That its side needs more than the two points for a march",
    lambda short_of_game: short_of_game > MARCH,
)


def promises(rules: EuchreRules) -> list[Promise]:
    optional = ((WHEN_STUCK, rules.stick_the_dealer), (WITHOUT_TRUMPS, rules.no_trumps))
    alone = [GOING_ALONE] if rules.deal_limit is None else []
    return [A_SUIT, *(promise for promise, in_force in optional if in_force), *alone]


def customs(rules: EuchreRules) -> list[str]:
    return [
        "Given the choice, it never trumps its partner’s ace, nor takes a trick that its partner has won.",
        TOP_OF_A_SEQUENCE,
    ]


def _backed(view: EuchreView) -> set[str]:
    """The strains that this hand may name."""
    gets_turned_card = view.dealer in (view.seat, view.partner) and not view.turned_down
    suits = {MAKINGS[call].trumps for call in view.legal if call in MAKINGS} - {NO_TRUMPS}
    length = {suit: len(ranking(suit, True).of_suit(view.hand, suit)) + gets_turned_card for suit in suits}
    backed = {suit for suit in suits if A_SUIT.kept_by(length[suit])}
    if PASS not in view.legal:
        backed |= {suit for suit in suits if WHEN_STUCK.kept_by(length[suit], max(length.values()))}
    aces = sum(card == JOKER or card.rank == "A" for card in view.hand)
    return backed | {NO_TRUMPS} if WITHOUT_TRUMPS.kept_by(aces) else backed


def unsound(view: EuchreView) -> set[str]:
    rules = view.rules
    gains = rules.deal_limit is not None or GOING_ALONE.kept_by(rules.target - view.scores[view.seat])
    if view.phase != "bidding":
        return {ALONE} if view.phase == "defending" and not gains else set()
    backed = _backed(view)
    return {
        call
        for call, (trumps, alone) in MAKINGS.items()
        if call in view.legal and (trumps not in backed or (alone and not gains and trumps in view.legal))
    }
