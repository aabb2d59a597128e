"""Hearts: each player alone, dodging the hearts and the queen of spades."""

from upcard.core.listing import Anchors, Daily, Listing, Short
from upcard.games.hearts.rules.presets import PRESETS
from upcard.words import msg

GAME = Listing(
    place=1,
    presets=PRESETS,
    daily=Daily({"deal_limit": 4}, ("strong", "expert", "strong")),
    short=Short({"target": 50, "deal_limit": None}, msg("hearts-listing-short")),
    anchors=Anchors(casual=1000, club=1120, strong=1305, expert=1350),
    former_anchors={"casual": 1000, "strong": 1250, "expert": 1260},
    blurb=msg("hearts-listing-blurb"),
    fan=("TH", "AH", "QS"),
)
