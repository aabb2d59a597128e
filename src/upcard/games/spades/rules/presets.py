"""The named forms of Spades."""

from upcard.core.rules import Preset
from upcard.games.spades.rules.options import SpadesRules
from upcard.words import msg

_THREE_OR_FOUR = range(3, 5)
PRESETS = (
    Preset("spades", msg("spades-listing-spades"), SpadesRules(), _THREE_OR_FOUR),
    Preset(
        "joker-spades", msg("spades-listing-joker-spades"),
        SpadesRules(top_trumps="jokers-and-deuces", least_bid=4, ten_for_200=True, nil=False), _THREE_OR_FOUR,
    ),
    Preset(
        "cutthroat-spades", msg("spades-listing-cutthroat-spades"),
        SpadesRules(each_alone=True), _THREE_OR_FOUR,
    ),
)  # fmt: skip
