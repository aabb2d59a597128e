"""Searches all that a seat was sent for cards that it should not have known."""

import json
import re

import upcard
from upcard.core.cards import CARDS, RANK_NAMES, SUIT_NAMES

_WRITTEN = re.compile(r'(?<=[":])(?:[2-9TJQKA][SCDH]|1[123][SCDH]|JK)(?=[":])')
_SPOKEN = re.compile(rf"(?:{'|'.join(RANK_NAMES.values())}) of (?:{'|'.join(SUIT_NAMES.values())})")
_NAMED = {card.name: card for card in CARDS.values()}
# Five Hundred's bids are written like cards: 7H.
_BID_FIELDS = {"bid", "bids", "standing"}


def cards_in(data):
    """Every card that is written or spoken of anywhere in a message."""
    text = json.dumps(_without_bids(data))
    return {*_WRITTEN.findall(text), *(_NAMED[name] for name in _SPOKEN.findall(text))}


def _without_bids(data):
    if isinstance(data, list):
        return [_without_bids(item) for item in data]
    if not isinstance(data, dict):
        return data
    if data.get("kind") in ("bid", "call", "raise", "partner"):
        return None  # A call, the ladder, or the cards that may be called: the same whatever is held.
    return {name: _without_bids(value) for name, value in data.items() if name not in _BID_FIELDS}


def may_know(deal, seat, scene):
    """What a seat may know of a deal at the moment of a scene, worked out from the cards as dealt."""
    hands, extra = deal.dealt
    every = [card for trick in deal.play.tricks for _, card in trick.plays]
    tricks = sum(place["taken"] for place in scene["seats"])
    on_table = len(scene["trick"]["plays"]) if scene["trick"] else 0
    known = set(every[: sum(len(trick.plays) for trick in deal.play.tricks[:tricks]) + on_table])
    game = scene["game"]
    if game["type"] == "oh-hell":
        seen = [hand for at, hand in enumerate(hands) if (at != seat) == game["forehead"]]
        return known.union(extra, *seen)
    known |= set(hands[seat])
    if contract := game["contract"]:
        bidder = contract["bidder"]
        if bidder == seat:
            known |= set(extra)
        elif contract["bid"] == "open-misere" and scene["phase"] != "burying":
            known |= {*hands[bidder], *extra} - set(deal.buried)
    return known | {game["called"]}


def leaks(messages, seat):
    """What the messages of a finished game gave away before their `reveal`."""
    at, reveal = next((at, message) for at, message in enumerate(messages) if message["type"] == "reveal")
    game = upcard.loads(reveal["record"])
    assert game.winners
    deals = (*game.past_deals, game.deal)
    found = []
    for message in messages[:at]:
        text = json.dumps(message)
        found += [secret for secret in (str(game.seed), f"{game.seed:x}", reveal["secret"]) if secret in text]
        if message["type"] == "done":
            message = message | {"guide": None, "form": None}  # Their examples are the same for every deal.
        found += cards_in({name: value for name, value in message.items() if name != "frames"})
        for frame in message.get("frames", []):
            scene = frame["scene"]
            assert scene["seat"] == seat
            found += cards_in(frame) - may_know(deals[scene["deal"]], seat, scene)
    return found
