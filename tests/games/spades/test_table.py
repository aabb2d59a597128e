import json
import random

import pytest

import upcard
from tests.games.spades.deals import dealt, scored
from tests.server.leaks import cards_in
from tests.support import after, playout, raises_saying, random_rules
from upcard.games.spades import statistics
from upcard.history.tallies import added
from upcard.table.messages import Act, Player, Undo
from upcard.table.sheet import sheet_row, summary
from upcard.table.table import Refused, Table
from upcard.table.wire import to_json
from upcard.table.wording import Names
from upcard.words import in_english, msg

NAMES = ["Ann", "Bo", "Cy", "Di"]
BEHIND = {"blind_nil": True, "scores": (0, 100, 0, 100)}


def seated(game, others=None):
    """`others` is the level of the bots beside seat 0, if they are not people."""
    names = NAMES[: game.rules.players]
    return Table.start(game, [Player(name=name, bot=others if at else None) for at, name in enumerate(names)])


def act(table, actions):
    """Every frame that seat 0 sees of them."""
    frames = []
    for action in actions.split():
        frames += table.handle(table.game.turn, Act(revision=table.revision, actions=[action]))[0].frames
    return frames


def scene(table, seat=0):
    return in_english(table.sync(seat).frames[-1].scene)


def chips(drawn):
    return [seat.chip and (seat.chip.text, seat.chip.tone) for seat in drawn.seats]


def test_each_sides_bid_tricks_and_bags_are_in_sight():
    table = seated(dealt("AH", "2H", "3H", "4H", scores=(-21, 154, -21, 154)))
    act(table, "3")
    assert scene(table).heading == ["Bags 9–4", "Bids total 3"]
    act(table, "4")
    assert scene(table, 2).decision.prompt == "Partner bid 3. How many will you take?"
    act(table, "2 0 AH 2H 3H 4H")
    assert scene(table).heading == ["Bags 9–4", "We need 4, they 4"]
    assert (scene(table).trumps, scene(table, 1).heading[0]) == (None, "Bags 4–9")
    assert chips(scene(table)) == [
        ("Bid 3", "plain"),
        ("Bid 4", "plain"),
        ("Bid 2", "plain"),
        ("Nil", "high"),
    ]


def test_the_tricks_needed_come_before_a_few_bags():
    table = seated(dealt("AH", "2H", "3H", "4H", scores=(51, 52, 51, 52)))
    act(table, "3 4 2 3 AH 2H 3H 4H")
    assert scene(table).heading == ["We need 4, they 7", "Bags 1–2"]


def test_a_bid_is_ticked_only_once_the_player_and_the_side_have_both_made_theirs():
    table = seated(dealt("AH KH", "2H 5H", "3H 6H", "4H 7H"))
    act(table, "1 4 1 3 AH 2H 3H 4H")
    assert [tone for _, tone in chips(scene(table))] == ["plain"] * 4
    act(table, "KH 5H 6H 7H")
    assert [tone for _, tone in chips(scene(table))] == ["good", "plain", "plain", "plain"]


def test_everyones_bags_are_in_sight_when_each_is_alone():
    table = seated(after(dealt(each_alone=True, scores=(123, 58, -3, 204)), "3 4"))
    assert scene(table, 1).heading == ["Bags: you 8; others 7, 4, 3", "Bids total 7"]


def test_a_nil_is_marked_when_it_fails_and_only_then_announced():
    table = seated(dealt("2H 2C", "3H 3C", "4H 4C", "AH AC"))
    frames = act(table, "3 3 3 0 2H 3H 4H AH AC 2C 3C 4C")
    news = [frame.event.news for frame in frames if frame.event.news]
    assert news == [msg("spades-table-nil-has-failed", who=["Di"])]
    chip = scene(table).seats[3].chip
    assert (chip.text, chip.tone, chip.spoken) == ("Nil", "bad", "Nil, failed, with 2 tricks")


@pytest.mark.parametrize(("must_break", "news"), [(True, [msg("spades-table-broken")]), (False, [])])
def test_the_first_spade_breaks_them(must_break, news):
    table = seated(dealt("2H", "2S -H", "3S -H", "AH", break_spades=must_break))
    assert [frame.event.news for frame in act(table, "3 3 3 3 2H 2S 3S AH") if frame.event.news] == news


def test_a_set_is_announced_as_it_happens():
    table = seated(dealt("2H 2C", "3H 3C", "4H 4C", "AH AC"))
    frames = act(table, "6 3 7 3 2H 3H 4H AH AC 2C 3C 4C")
    assert [frame.event.news for frame in frames if frame.event.news] == [msg("spades-table-we-are-set")]
    assert [tone for _, tone in chips(scene(table))] == ["bad", "plain", "bad", "plain"]


def test_the_summary_shows_how_the_score_was_made_up():
    game = scored("4 5 0 3", (6, 3, 1, 3), scores=(8, 0, 8, 0))
    told = in_english(summary(game.rules, game.results[0], Names(NAMES, 0)))
    assert (told.title, told.note) == (
        "Cy’s nil failed",
        "Your side made its bid. Your bags cost 100. They were set.",
    )
    assert [[(line.text, line.points) for line in told.workings[seat]] for seat in (0, 1)] == [
        [("Bid 4 and made it", 40), ("Cy’s nil failed", -100), ("3 bags", 3), ("Penalty for 10 bags", -100)],
        [("Bid 8 and made 6", -80)],
    ]
    row = sheet_row(game.rules, game.results[0], [Player(name=name) for name in NAMES])
    assert in_english(row.cells[:2]) == ["6/4, nil failed, bags −100", "6/8"]


@pytest.mark.parametrize("seed", range(8))
def test_the_workings_add_up_under_any_options(seed):
    name, options = random_rules(seed, "spades")
    *_, game = playout(upcard.new_game(name, seed=seed, **options | {"floor": None}), random.Random(seed), 4)
    for result in game.results:
        lines = summary(game.rules, result, Names(NAMES, 0)).workings
        assert tuple(sum(line.points for line in each) for each in lines) == result.points


def test_no_card_is_sent_to_a_seat_that_may_yet_go_blind():
    table = seated(dealt(**BEHIND))
    sent = [table.opening(0), table.opening(2), table.sync(2)]
    first = sent[0].frames[-1].scene
    assert (first.decision.kind, first.hand, first.seats[0].cards) == ("words", [], 13) and first.blind
    updates = table.handle(0, Act(revision=table.revision, actions=["look"]))
    assert cards_in(json.loads(to_json([*sent, updates[2]]))) == set()
    looked = updates[0].frames[-1].scene
    assert (len(looked.hand), looked.as_dealt, looked.blind) == (13, True, None)


@pytest.mark.parametrize("calls", ["look", "blind-nil", "look look"])
@pytest.mark.parametrize("others", [None, "casual"], ids=["among friends", "alone"])
def test_nobody_can_undo_back_over_seeing_their_cards(calls, others):
    table = seated(dealt(**BEHIND), others)
    act(table, calls)
    with raises_saying(Refused, msg("table-nothing-to-undo")):
        table.handle(0, Undo(revision=table.revision))


@pytest.mark.parametrize("others", [None, "casual"], ids=["among friends", "alone"])
def test_a_bid_that_follows_can_be_undone(others):
    table = seated(dealt(**BEHIND), others)
    act(table, "look look 3")
    table.handle(0, Undo(revision=table.revision))
    assert (table.game.turn, table.game.deal.phase, table.can_undo(0)) == (0, "bidding", False)


def test_the_statistics_count_contracts_nils_and_bags():
    game = scored("4 5 0 0", (6, 4, 0, 3), scores=(8, 0, 8, 0))
    counted = added(statistics.tallies(game.rules, game.results[0], 0))
    assert {key for key, tally in counted.items() if tally.made} == {
        ("contracts", "4"), ("nils", "partners"), ("bags", "2"), ("bags", "penalty"),
        ("sets", "contracts"), ("sets", "nils"),
    }  # fmt: skip


def test_a_notebook_shows_the_contracts_and_no_blind_hand():
    assert "Seats 0 and 2: 0 of 5, bags 0" in after(dealt(), "2 3 3 3").view(0)._repr_html_()
    assert " of hearts" not in dealt("AH", **BEHIND).view(0)._repr_html_()
