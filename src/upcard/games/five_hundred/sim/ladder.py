"""Five Hundred's calls, as numbers counted from `FIRST_CALL`, and the ladder that orders the bids."""

import numpy as np

from upcard.bots.sim.bits import BOWER_TRUMPS, NO_SUIT, NO_TRUMPS, SUIT_ORDER

_STRAINS = ("S", "C", "D", "H", "NT")
_BIDS = [(tricks, strain) for tricks in range(6, 11) for strain in _STRAINS]

CALLS = (
    "pass",
    *(f"{tricks}{strain}" for tricks, strain in _BIDS),
    "misere",
    "open-misere",
    "alone",
    *(f"JK:{suit}" for suit in SUIT_ORDER),
    *(f"joker:{suit}" for suit in SUIT_ORDER),
)
PASS = CALLS.index("pass")
MISERE = CALLS.index("misere")
OPEN_MISERE = CALLS.index("open-misere")
ALONE = CALLS.index("alone")
LEAD_JOKER = CALLS.index("JK:H")
GIVE_JOKER = CALLS.index("joker:H")

# These are sets of calls, as bits.
SIXES = 0b11111 << CALLS.index("6S")
MISERES = (1 << MISERE) | (1 << OPEN_MISERE)
JOKER_GIFTS = 0b1111 << GIVE_JOKER


def _table(for_pass: int, for_bids: list[int], for_miseres: list[int]) -> np.ndarray:
    return np.array([for_pass, *for_bids, *for_miseres], dtype=np.int64)


TRICKS = _table(0, [tricks for tricks, _ in _BIDS], [0, 0])
VALUE = _table(0, [40 + 20 * step for step in range(25)], [250, 500])
SUIT = _table(NO_SUIT, [SUIT_ORDER.find(s) if s in SUIT_ORDER else NO_SUIT for _, s in _BIDS], [NO_SUIT] * 2)
RANKING = np.where(SUIT == NO_SUIT, NO_TRUMPS, SUIT + BOWER_TRUMPS)


def _above(misere_under: str, open_highest: bool) -> list[int]:
    ladder = list(range(MISERE))
    ladder.insert(ladder.index(CALLS.index(misere_under)), MISERE)
    ladder.insert(len(ladder) if open_highest else ladder.index(CALLS.index("10H")), OPEN_MISERE)
    return [sum(1 << call for call in ladder[ladder.index(bid) + 1 :]) for bid in range(len(ladder))]


ABOVE = np.array(
    [[_above(under, open_highest) for under in ("8S", "8C")] for open_highest in (False, True)],
    dtype=np.int64,
)
"""The higher bids, by [open misère is highest, misère stands above 8S, standing bid]."""
