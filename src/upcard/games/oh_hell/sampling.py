"""Retracing a round of Oh Hell, in which a card on the forehead is played unseen."""

from collections.abc import Sequence

from upcard.core.options import MAX_ITEMS
from upcard.games.oh_hell.rules.deal import BLIND
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.sampling.part import Retracing


class OhHellRetracing(Retracing):
    def for_hand_of(self, rules: OhHellRules, cards: int) -> OhHellRules:
        sizes = [size for size, _ in rules.rounds]
        if cards == sizes[0]:
            return rules
        rest = sizes[sizes.index(cards) :][:MAX_ITEMS] if cards in sizes else [cards]
        return rules.edited({"schedule": rest, "no_trump_rounds": ()})

    def plays(self, view: OhHellView) -> Sequence[str]:
        return [BLIND for _ in view.plays] if view.on_forehead else super().plays(view)


RETRACING = OhHellRetracing()
