from collections.abc import Iterable
from functools import partial
from random import Random

from benchmarks.blunders import Fault, over_partners_sure_winner, shuffled, winners
from upcard.core.cards import SAME_COLOUR, SUITS
from upcard.core.game import Game
from upcard.games.euchre.rules.view import EuchreView


def nearly_out_with_both_bowers(rng: Random) -> Game:
    suit, scores = rng.choice(SUITS), (rng.choice((8, 9)), rng.randrange(10))
    return shuffled("euchre", rng, [f"J{suit}", f"J{SAME_COLOUR[suit]}", f"A{suit}"], scores=scores * 2)


def alone(view: EuchreView) -> Iterable[str]:
    strong = view.seat == 0 and view.phase == "bidding"
    return [call for call in view.legal if call.endswith("alone")] if strong else ()


def trump_on_partners_ace(view: EuchreView) -> Iterable[str]:
    trick = view.trick
    if not trick or trick.winner != view.partner or trick.led == view.trumps:
        return ()
    return winners(view) if trick.winning_card == f"A{trick.led}" else ()


deal = partial(shuffled, "euchre")
FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, over_partners_sure_winner),
    Fault("Goes alone on 8 or 9", nearly_out_with_both_bowers, alone),
    Fault("Trumps its partner's ace", deal, trump_on_partners_ace),
]
