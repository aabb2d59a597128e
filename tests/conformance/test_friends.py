"""Every game can be played with friends on a real server, with nothing given away and the shuffle checked."""

import copy
import json
import random
import subprocess
from pathlib import Path

import pytest

import upcard
from tests.server.guests import dealt, let_in, play
from tests.server.hosting import Hosted
from tests.server.leaks import leaks, leaks_to_a_watcher
from upcard.server.thinkers import Thinkers

CHECK = Path(__file__).parent / "check_shuffle.mjs"
SEAT = 1


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def deals(preset, monkeypatch):
    """Ends the game after so many deals. Its bots think in this process, which alone knows the test game."""
    deals = 2 if preset.name == preset.rules.game else 1

    def winners(rules, result):
        return rules.leaders(result.scores) if result.deal_number + 1 == deals else ()

    async def choose(self, turn, due):
        return upcard.bot("casual").choose(turn.view)

    monkeypatch.setattr(type(preset.rules), "winners", winners)
    monkeypatch.setattr(Thinkers, "choose", choose)
    return deals


@pytest.fixture(scope="module")
def check():
    """What the page's own code makes of a visit, and how many hands it noted."""
    with subprocess.Popen(["node", CHECK], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def verdict(visit):
            print(json.dumps(visit), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield verdict


def with_last_part_changed(visit):
    """The record's last cards, whether a hand or a card turned, are not those that the shuffle gave."""
    record = json.loads(visit["reveal"]["record"])
    *parts, last = record["deals"][-1]["cards"].split(" | ")
    other = next(card for card in reversed(parts[-1].split()) if card not in last.split())
    record["deals"][-1]["cards"] = " | ".join([*parts, " ".join([other, *last.split()[1:]])])
    return visit | {"reveal": visit["reveal"] | {"record": json.dumps(record)}}


def with_another_hand_shown(visit):
    visit = copy.deepcopy(visit | {"updates": visit["updates"][:1]})
    hand = visit["updates"][0]["frames"][0]["scene"]["hand"]
    held = {card["card"] for card in hand}
    hand[:1] = [{"card": next(card for card in visit["reveal"]["pack"] if card not in held)}]
    return visit


def test_a_table_of_friends_and_bots(server, preset, deals, check):
    guests = dealt(server, 2, preset.name)
    watcher = let_in(guests, "Wes")
    play(guests, random.Random(0))
    assert watcher.catch_up().scene["winners"] == guests[0].scene["winners"]
    assert leaks_to_a_watcher(watcher.heard, guests[0].latest["reveal"]["record"]) == []
    assert '"you"' not in json.dumps(watcher.heard)
    for seat, guest in enumerate(guests):
        assert leaks(guest.heard, seat) == []

    guest = guests[SEAT]
    updates = [message for message in guest.heard if message["type"] == "update"]
    # A bot takes its whole step in one move, since a sync would make the page skip what it has yet to show.
    assert "sync" not in [frame["event"]["kind"] for update in updates for frame in update["frames"]]

    ticket = {"commitment": guest.heard[0]["table"]["commitment"], "cut": guest.cut, "cutTaken": True}
    visit = {"updates": updates, "reveal": guest.latest["reveal"], "ticket": ticket, "seat": SEAT}
    saw_cards = any(frame["scene"]["hand"] for update in updates for frame in update["frames"])
    assert check(visit) == (["fair", deals] if saw_cards else ["unseen", 0])
    assert check(with_last_part_changed(visit))[0] == "deals"
    assert check(with_another_hand_shown(visit))[0] == "hands"
    assert check(visit | {"updates": []}) == ["unseen", 0]
