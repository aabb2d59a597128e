"""Spades: partners bid their tricks, and spades are always trumps."""

from upcard.core.listing import Anchors, Daily, Listing, Short
from upcard.games.spades.rules.presets import PRESETS

GAME = Listing(
    place=2,
    presets=PRESETS,
    daily=Daily({"deal_limit": 3}, ("strong", "expert", "strong")),
    short=Short({"target": 200, "deal_limit": None}, "To 200 points"),
    anchors=Anchors(casual=1000, club=1110, strong=1215, expert=1280),
    former_anchors={"casual": 1000, "strong": 1180, "expert": 1200},
    blurb="Bid as a pair. Spades are trumps.",
    fan=("QS", "KS", "AS"),
)
