"""What the page asks of the coach: hints, trying again, the daily games and "try my cards" links."""

import base64
import json
import random
import zlib
from datetime import date

import pytest

import upcard
from tests.browser.saves import seated
from tests.browser.test_calls import result, steps
from tests.coach.positions import (
    TABLES,
    finished,
    oh_hell_choice,
    oh_hell_thrown_away,
    play,
    played_out,
)
from tests.support import five_hundred
from upcard.cli.advise import report
from upcard.coach import challenge
from upcard.coach.daily import daily_game
from upcard.core import shapes
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.words import Message

# Links that people have sent must open in every later release.
LINK_V1 = (
    "1.eNptjr1uwzAMhF-FuJkBlMjoj9ZqMJop6FZVg2qz8aDUgWwXBVy_eyUn2QIux4_k8WYcw0lg0HebTmIEI01RBpgZQ9NJmxsYp3"
    "nnF8Yg0sJsGa2EKAlGZdb0qew7xWv5y7QQVDU913So6Y-0pb2l1yKrN6os7Yp8sPRoSRf59AJfPoRxtY3yIxcT-T1LGnOwJgxTiH"
    "fEevfdlkAO7_3HpJR8gr9yCllDOQcFHtMkrK9Ye3bYXqG67Xrvl39kp1EP"
)


def refusal(name, /, **arguments):
    *_, end = steps(name, **arguments)
    assert end["type"] == "refused", end
    return end["reason"]


def english(text):
    """A text that the worker has sent."""
    return text if isinstance(text, str) else str(shapes.read(Message, text))


def cards(game):
    return [deal.dealt for deal in (*game.past_deals, game.deal)]


def test_a_hint_is_counted_and_changes_nothing_else():
    record = seated(oh_hell_choice())
    before, after = (
        upcard.loads(record),
        upcard.loads(result("coach.hint", record=record)["record"]),
    )
    assert after == before
    assert after.notes == before.notes | {"hints": 1}


def test_a_hint_out_of_turn_is_refused_unless_all_bid_at_once():
    assert "isn't your turn" in english(refusal("coach.hint", record=seated(upcard.new_game(dealer=0))))
    record = seated(upcard.new_game("boerenbridge", dealer=0, schedule=(2,)))
    assert result("coach.hint", record=record)["advice"]["best"][0] in "012"


def test_a_hint_for_cards_passed_all_at_once_is_a_whole_pass_from_the_players_own_hand():
    game = upcard.new_game("hearts", seed=1, dealer=0)
    best = result("coach.hint", record=seated(game))["advice"]["best"]
    assert game.turn == 1 and len(set(best) & set(game.view(0).hand)) == 3


def test_trying_again_starts_a_new_game_at_that_move():
    game = finished("oh-hell", schedule=(3, 2, 3))
    friends = Table.start(game, [Player(name=name) for name in "ABCD"])
    again = Table.resume(result("coach.retry", record=friends.record(), seat=2, deal=1, at=5))
    assert again.game == game.rewind(16 + 5)
    assert again.people == [2] and again.notes.id != friends.notes.id


def test_trying_again_never_shows_the_cards_of_a_game_in_progress():
    whole = finished("oh-hell", schedule=(3, 7, 7))
    record = seated(whole.rewind(18))
    again = cards(played_out(upcard.loads(result("coach.retry", record=record, seat=0, deal=0, at=0))))
    assert [ours == theirs for ours, theirs in zip(again, cards(whole), strict=True)] == [True, False, False]
    assert refusal("coach.retry", record=record, seat=0, deal=1, at=0)["id"] == "coach-refusal-no-such-moment"
    assert "finished deal" in english(refusal("review.steps", record=record, seat=0, deal=1))


def test_the_steps_of_a_deal_show_every_hand():
    game = oh_hell_thrown_away()
    found = result("review.steps", record=seated(game), seat=0, deal=0)["steps"]
    assert [(step["seat"], *step["move"]) for step in found] == list(game.moves)
    scene = found[7]["scene"]
    assert [len(seat["shown"]) for seat in scene["seats"]] == [3, 2, 2, 2]
    assert [play["card"] for play in scene["trick"]["plays"]] == ["JH", "2H", "3H", "QH"]


def test_a_puzzle_shows_one_hand_and_judges_the_answer():
    position = {"record": seated(oh_hell_thrown_away()), "seat": 0, "deal": 0, "at": 7}
    puzzle = result("puzzles.own", **position)
    assert '"KD"' not in json.dumps(puzzle["update"])
    assert result("puzzles.answer", record=puzzle["record"], actions=["QH"])["verdict"] == "blunder"
    assert result("puzzles.answer", record=puzzle["record"], actions=["9H"])["verdict"] in ("best", "close")
    assert "don't have" in english(refusal("puzzles.answer", record=puzzle["record"], actions=["AS"]))


def test_a_move_that_is_no_mistake_is_not_put_as_a_puzzle():
    record = seated(played_out(oh_hell_choice().apply("9H")))
    assert result("puzzles.own", record=record, seat=0, deal=0, at=7) is None


def test_the_board_counts_the_last_trick_and_shows_only_the_cards_that_lie_aside():
    game = play(five_hundred("5S 6S 7S", kitty="AS AC JK", deal_limit=1), "7S pass pass pass 5S 6S 7S")
    game = played_out(game)
    found = result("review.steps", record=seated(game), seat=0, deal=0)["steps"]
    piles = [
        step["aside"] and (english(step["aside"]["name"]), set(step["aside"]["cards"])) for step in found
    ]
    assert piles[3:6] == [("Kitty", {"AS", "AC", "JK"}), None, ("Discarded", {"5S", "6S", "7S"})]
    assert list(map(english, found[-1]["standings"])) == [
        f"took {tricks}" for tricks in game.results[0].taken
    ]


def test_a_daily_game_played_from_a_link_is_still_that_days():
    def answered(game):
        code = result("duplicate.invite", record=seated(played_out(game)), seat=0, name="Zoë")
        return upcard.loads(result("duplicate.accept", code=code, name="Al")["record"]).notes

    daily = daily_game("euchre", date(2030, 1, 2))
    assert answered(daily.with_notes({"daily": "2030-01-02"}))["daily"] == "2030-01-02"
    assert "daily" not in answered(daily.with_notes({"daily": "2030-01-03"}))


def test_a_hint_on_a_forehead_card_can_be_told():
    game = play(upcard.new_game(seed=1, schedule=(1,), forehead=True), "0 0 0 0")
    advice = upcard.advise(game.view(game.turn))
    assert next(report("oh-hell", advice)) == "Play your card unseen. You have no other choice."


@pytest.mark.parametrize(
    ("game", "hand"), [("oh-hell", "4S TS JS KS 7H JH AH"), ("five-hundred", "9S QS 5C AC 7D KD 5H 8H TH JH")]
)
def test_a_day_deals_the_same_cards_in_every_release(game, hand):
    def daily(day):
        return upcard.loads(result("duplicate.daily", game=game, day=day, name="Zoë"))

    assert " ".join(daily("2030-01-02").view(0).hand) == hand != " ".join(daily("2030-01-03").view(0).hand)
    assert daily("2030-01-02").notes["daily"] == "2030-01-02"


@pytest.mark.parametrize(("preset", "options"), TABLES)
def test_a_link_deals_the_same_cards_from_the_senders_seat(preset, options):
    game = finished(preset, seed=2**127 + 5, **options)
    table = Table.start(game, [Player(name=f"P{seat}") for seat in range(len(game.scores))])
    table.notes.undos = 2
    code = result("duplicate.invite", record=table.record(), seat=1, name="<b>Zoë</b>")
    invitation = result("duplicate.accept", code=code, name="Al")
    answer = Table.resume(invitation["record"])
    assert answer.game == game.rewind(0)
    assert answer.people == [1] and answer.notes.players[1].name == "Al"
    sender = invitation["sender"]
    assert (sender["name"], sender["undos"], sender["won"]) == ("<b>Zoë</b>", 2, 1 in game.winners)
    assert len(sender["lines"]) == len(game.results)
    assert len(code) < 700


def test_a_link_carries_deals_that_were_set_by_hand():
    game = oh_hell_thrown_away(schedule=(3, 2))
    code = result("duplicate.invite", record=seated(game), seat=None, name="Zoë")
    assert cards(played_out(challenge.read(code).game)) == cards(game)


def test_the_comparison_has_the_player_the_sender_and_the_expert():
    answer = Table.resume(result("duplicate.accept", code=LINK_V1, name="Al")["record"])
    assert refusal("duplicate.compare", record=answer.record(), seat=None)["id"] == "coach-refusal-unfinished"
    answer.game, answer.notes.hints = played_out(answer.game), 1
    found = result("duplicate.compare", record=answer.record(), seat=None)
    assert [line["points"] for line in found["you"]["lines"]] == [r.points[0] for r in answer.game.results]
    assert (found["you"]["hints"], found["sender"]["name"]) == (1, "Zoë")
    assert found["sender"]["lines"][0] == {"bid": "0", "ours": True, "taken": 3, "made": False, "points": 3}
    assert len(found["expert"]["lines"]) == 2 and found["expert"]["won"] is not None
    assert found == result("duplicate.compare", record=answer.record(), seat=None)


@pytest.mark.parametrize("sent", ["{}.", "{})", " {} \n", "{}%20"])
def test_a_link_survives_being_sent_in_a_message(sent):
    wrapped = sent.format(f"{LINK_V1[:70]}\n{LINK_V1[70:]}")
    assert challenge.read(wrapped) == challenge.read(LINK_V1)


def code_of(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def test_a_damaged_link_is_refused_with_a_reason():
    rng = random.Random(0)
    damaged = [LINK_V1[:cut] for cut in range(0, len(LINK_V1) - 1, 7)]
    damaged += [LINK_V1[:at] + LINK_V1[at + 1 :] for at in rng.sample(range(2, len(LINK_V1) - 1), 50)]
    damaged += [code_of(b" " * 5_000_000), code_of(b"[" * 50_000), code_of(b"[]"), "é"]
    for code in damaged:
        assert refusal("duplicate.accept", code=code, name="Al")["id"] == "coach-refusal-damaged-link"
    assert "over 8,000 characters" in english(refusal("duplicate.accept", code="1." + "A" * 9000, name="Al"))
    assert refusal("duplicate.accept", code="2" + LINK_V1[1:], name="Al")["id"] == "coach-refusal-newer-link"


def test_a_link_with_any_wrong_field_is_refused_or_plays():
    sound = json.loads(zlib.decompress(base64.urlsafe_b64decode(LINK_V1[2:] + "==")))
    for name in sound:
        for value in (None, -1, 1e999, "x", [], [[]], {"a": 1}, [None] * 5, ["x", True, 0, 0, [[[], 1]]]):
            *_, end = steps(
                "duplicate.accept", code=code_of(json.dumps(sound | {name: value}).encode()), name="A"
            )
            assert end["type"] in ("refused", "result"), (name, value, end)
