import copy
import json
import random
from dataclasses import asdict
from hashlib import sha256

import pytest

import upcard
from tests.server.guests import Guest, dealt, play, state
from tests.server.leaks import cards_in, cards_played, leaks
from upcard.words import msg, sentences


def by_the_cards_dealt(deal, seat, scene):
    """What a seat may know at the moment of a scene, worked out without asking the game for a view."""
    hands, extra = deal.dealt
    known = set([card for trick in deal.play.tricks for _, card in trick.plays][: cards_played(scene)])
    if deal.rules.game == "oh-hell":
        return known.union(
            extra, *(hand for at, hand in enumerate(hands) if (at != seat) == deal.on_forehead)
        )
    known |= set(hands[seat])
    if scene["trumps"] and deal.bidder == seat:
        known |= set(extra)
    elif deal.contract == "open-misere" and scene["phase"] in ("playing", "over"):
        known |= {*hands[deal.bidder], *extra} - set(deal.buried)
    return known | {deal.called}


@pytest.mark.parametrize(
    ("people", "game", "options"),
    [
        (4, "five-hundred", {"deal_limit": 3}),
        (5, "five-hundred", {"deal_limit": 2, "players": 5}),
        (2, "australian-500", {"deal_limit": 2}),
        (2, "oh-hell", {"schedule": [5, 1], "forehead": True}),
        (3, "boerenbridge", {"schedule": [3, 2]}),
    ],
)
def test_no_seat_is_sent_a_card_it_should_not_know(server, people, game, options):
    guests = dealt(server, people, game, **options)
    onlooker = Guest(server, guests[0].table_id)
    play(guests, random.Random(1), until=lambda scene: scene["deal"] == 1)
    guests[-1].leave()
    guests[-1].connect()
    public = state(server, onlooker.table_id)
    play(guests, random.Random(2))

    for seat, guest in enumerate(guests):
        assert leaks(guest.heard, seat, by_the_cards_dealt) == []
    assert {message["type"] for message in onlooker.catch_up().heard} == {"company", "done"}
    assert cards_in([public, onlooker.heard]) == set()
    everything = json.dumps([public, *(guest.heard for guest in guests)])
    stored = b"".join(path.read_bytes() for path in server.data.glob("tables.sqlite3*"))
    assert not any(guest.token in everything or guest.token.encode() in stored for guest in guests)


def test_the_search_finds_a_planted_card(server):
    guests = dealt(server, 4, "five-hundred", deal_limit=1)
    play(guests)
    hands = upcard.loads(guests[0].latest["reveal"]["record"]).deal.dealt.hands
    card = next(card for card in hands[1] if card.suit)
    rank = card.rank.replace("T", "10")
    by_its_parts = msg("card", rank=rank, suit=card.suit, form="figures")
    unsaid = msg("you", choices=[card])
    messages = by_its_parts, unsaid, sentences("Called:", by_its_parts), msg("us", within=unsaid)
    for text in (card, f"Called: {card.name}", f"Called: {by_its_parts}", *map(asdict, messages)):
        heard = copy.deepcopy(guests[0].heard)
        next(message for message in heard if "frames" in message)["frames"][0]["scene"]["heading"] = [text]
        assert leaks(heard, 0) == [card]


def test_the_deals_follow_from_the_commitment_and_every_cut(server):
    ann, bob = guests = dealt(server, 2, schedule=[3, 2])
    play(guests)
    reveal = bob.latest["reveal"]
    assert sha256(reveal["secret"].encode()).hexdigest() == bob.heard[0]["table"]["commitment"]
    assert reveal["cuts"] == [ann.cut, bob.cut, "", ""]

    seed = int(sha256(f"{reveal['secret']}:{ann.cut}:{bob.cut}::".encode()).hexdigest(), 16)
    played, again = upcard.loads(reveal["record"]), upcard.new_game("oh-hell", seed=seed, schedule=[3, 2])
    for _, action in played.moves:
        again = again.apply(action)
    assert again == played
    assert played.notes["seat"] == 1
