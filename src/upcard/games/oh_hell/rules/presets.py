"""The named forms of Oh Hell."""

from upcard.core.rules import Preset
from upcard.games.oh_hell.rules.options import MAX_HAND, OhHellRules
from upcard.words import msg

_ANY = range(2, 8)

PRESETS = (
    Preset("oh-hell", msg("oh-hell-listing-oh-hell"), OhHellRules(), _ANY),
    Preset(
        "nomination-whist", msg("oh-hell-listing-nomination-whist"),
        OhHellRules(trumps=("S", "H", "C", "D", "NT")), _ANY,
    ),
    Preset(
        "kachuful", msg("oh-hell-listing-kachuful"),
        OhHellRules(
            schedule="up", largest_hand=MAX_HAND, trumps=("S", "D", "C", "H"), per_bid=1, per_trick=0,
        ),
        _ANY,
    ),
    Preset(
        "romanian-whist", msg("oh-hell-listing-romanian-whist"),
        OhHellRules(
            pack="short", schedule="up-down", largest_hand=8, one_card_rounds="each-player",
            largest_rounds="each-player", must_trump=True, bonus=5, per_bid=1, per_trick=0, per_miss=1,
        ),
        range(3, 7),
    ),
    Preset(
        "plump", msg("oh-hell-listing-plump"),
        OhHellRules(
            one_card_rounds="each-player", trumps="none", first_lead="highest-bidder",
            per_bid=1, per_trick=0, zero_score=5,
        ),
        _ANY,
    ),
    Preset(
        "podrida", msg("oh-hell-listing-podrida"),
        OhHellRules(largest_hand=MAX_HAND, per_bid=3, per_trick=0, per_miss=3), _ANY,
    ),
    Preset(
        "boerenbridge", msg("oh-hell-listing-boerenbridge"),
        OhHellRules(
            schedule="up-down", largest_hand=8, largest_rounds="no-trumps-between", bidding="at-once",
            hook=False, bonus=5, per_bid=1, per_trick=0, per_miss=1,
        ),
        _ANY,
    ),
)  # fmt: skip
