"""Sampling a round of Oh Hell, in which the size of a hand varies."""

from upcard.core.options import MAX_ITEMS
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.sampling.part import Sampling


class OhHellSampling(Sampling):
    def for_hand_of(self, rules: OhHellRules, cards: int) -> OhHellRules:
        sizes = [size for size, _ in rules.rounds]
        if cards == sizes[0]:
            return rules
        rest = sizes[sizes.index(cards) :][:MAX_ITEMS] if cards in sizes else [cards]
        return rules.edited({"schedule": rest, "no_trump_rounds": ()})


SAMPLING = OhHellSampling()
