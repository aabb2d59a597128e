import random

from tests.conformance.test_friends import check  # noqa: F401
from tests.server.conftest import no_tracebacks, server  # noqa: F401
from tests.server.guests import dealt, play, to_act
from tests.server.leaks import cards_in, leaks
from upcard.games.spades.rules import options


def test_no_card_reaches_the_socket_before_blind_nil_is_chosen(server, check, monkeypatch):  # noqa: F811
    monkeypatch.setattr(options, "FAR_BEHIND", 0)  # So that the first deal is face down for all.
    guests = dealt(server, 4, "spades", blind_nil=True, top_trumps="jokers", deal_limit=1)
    for call in ("look", "blind-nil", "look"):
        guest = to_act(guests)
        assert cards_in([message for message in guest.heard if message["type"] == "update"]) == set()
        guest.do("act", revision=guest.revision, actions=[call])
    play(guests, random.Random(0))

    for seat, guest in enumerate(guests):
        assert leaks(guest.heard, seat) == []
        updates = [message for message in guest.heard if message["type"] == "update"]
        ticket = {"commitment": guest.heard[0]["table"]["commitment"], "cut": guest.cut, "cutTaken": True}
        visit = {"updates": updates, "reveal": guest.latest["reveal"], "ticket": ticket, "seat": seat}
        assert check(visit) == ["fair", 1]
