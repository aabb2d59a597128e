"""Euchre: two partnerships, five cards each, and the jacks on top."""

from upcard.core.listing import Anchors, Daily, Listing, Short
from upcard.games.euchre.rules.presets import PRESETS
from upcard.words import msg

GAME = Listing(
    place=3,
    presets=PRESETS,
    daily=Daily({"deal_limit": 8}, ("strong", "expert", "strong")),
    short=Short({"target": 5, "deal_limit": None}, msg("euchre-listing-short")),
    anchors=Anchors(casual=1000, club=1050, strong=1080, expert=1090),
    former_anchors={"casual": 1000, "strong": 1075, "expert": 1085},
    blurb=msg("euchre-listing-blurb"),
    fan=("AS", "JC", "JS"),
    deal_word="hand",
)
