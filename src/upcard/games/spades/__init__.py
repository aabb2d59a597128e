"""Spades: partners bid their tricks, and spades are always trumps."""

from upcard.core.listing import Anchors, Daily, Listing, Short
from upcard.games.spades.rules.presets import PRESETS
from upcard.words import msg

GAME = Listing(
    place=2,
    presets=PRESETS,
    daily=Daily({"deal_limit": 3}, ("strong", "expert", "strong")),
    short=Short({"target": 200, "deal_limit": None}, msg("spades-listing-short")),
    anchors=Anchors(casual=1000, club=1110, strong=1215, expert=1280),
    former_anchors={"casual": 1000, "strong": 1180, "expert": 1200},
    blurb=msg("spades-listing-blurb"),
    fan=("QS", "KS", "AS"),
)
