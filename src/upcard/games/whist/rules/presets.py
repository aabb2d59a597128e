"""The named forms of Whist."""

from upcard.core.rules import Preset
from upcard.games.whist.rules.options import WhistRules
from upcard.words import msg

_FOUR = range(4, 5)
PRESETS = (
    Preset("whist", msg("whist-listing-whist"), WhistRules(), _FOUR),
    Preset("english-whist", msg("whist-listing-english-whist"), WhistRules(target=5, honours=True), _FOUR),
    Preset(
        "whist-drive", msg("whist-listing-whist-drive"),
        WhistRules(trumps=("H", "C", "D", "S", "NT"), deal_limit=10), _FOUR,
    ),
)  # fmt: skip
