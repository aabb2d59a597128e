"""A small game of the Hearts family: no bids, a pass made all at once, a card like no other, and low wins."""

from upcard.core.listing import Anchors, Daily, Listing, Short
from upcard.core.rules import Preset
from upcard.games.black_lady.rules import BlackLadyRules
from upcard.words import msg

GAME = Listing(
    place=99,
    presets=(Preset("black-lady", msg("black-lady-listing-black-lady"), BlackLadyRules(), range(4, 5)),),
    daily=Daily({}, ("casual", "casual", "casual")),
    short=Short({}, msg("black-lady-listing-short")),
    anchors=Anchors(casual=1000, club=1050, strong=1100, expert=1150),
)
