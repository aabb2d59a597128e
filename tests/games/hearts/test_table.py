import itertools
import json

import pytest

import upcard
from tests.games.hearts.deals import RANKS, hearts, moon, suit
from tests.server.leaks import cards_in
from tests.support import played_out
from upcard.games.hearts import statistics
from upcard.games.hearts.table import TABLE
from upcard.guide import guide
from upcard.table.messages import Act, Player
from upcard.table.table import Table
from upcard.table.wire import to_json
from upcard.table.wording import Names
from upcard.words import in_english, msg

NAMES = ["Ann", "Bo", "Cy", "Di"]
# Bo wins the first two tricks, and Cy is free to throw anything on the second.
HANDS = ["2C 5C", "AC KC", "3C QS 5H JD -C", "4C 6C"]
TO_THE_DISCARD = "2C AC 3C 4C KC"


def seated(game):
    return Table.start(game, [Player(name=name) for name in NAMES])


def present(game, seat=0):
    return seated(game).sync(seat).frames[-1].scene


def frames_of(game, actions, seat=0):
    table = seated(game)
    return [frame for card in actions.split() for frame in table.play_for(table.game.turn, card)[seat].frames]


def summary_of(game, seat):
    *before, (_, last) = played_out(game).moves
    frames = frames_of(played_out(game).rewind(len(before)), last, seat)
    return in_english(next(frame.scene.summary for frame in frames if frame.event.kind == "score"))


@pytest.mark.parametrize(
    ("passing", "arrow", "prompt", "button"),
    [
        ("left", 2, "Pass 3 cards to the left", "Pass left"),
        ("right", 0, "Pass 3 cards to the right", "Pass right"),
        ("across", 3, "Pass 3 cards across", "Pass across"),
    ],
)
def test_the_arrow_and_the_prompt_say_where_the_cards_go(passing, arrow, prompt, button):
    scene = in_english(present(hearts(passing=passing), 1))
    assert (scene.arrow, scene.decision.prompt, scene.decision.confirm) == (arrow, prompt, button)
    assert scene.heading == [f"Passing {passing}"]


def test_a_friend_who_has_passed_waits_for_people_and_not_for_bots():
    players = [Player(name=name, bot="casual" if name in ("Cy", "Di") else None) for name in NAMES]
    table = Table.start(upcard.new_game("hearts", seed=5, dealer=3), players)
    scene = (
        table.handle(0, Act(revision=table.revision, actions=list(table.game.view(0).hand[:3])))[0]
        .frames[-1]
        .scene
    )
    assert (scene.status, [seat.seat for seat in scene.seats if seat.to_act]) == (
        msg("hearts-table-pass-waiting", name="Bo"),
        [1],
    )


@pytest.mark.parametrize("order", list(itertools.permutations(range(4)))[::5])
def test_friends_pass_in_any_order_and_a_passed_card_reaches_only_its_receiver_once_all_have(order):
    table = seated(upcard.new_game("hearts", seed=5))
    dealt = [set(table.game.view(seat).hand) for seat in range(4)]
    passed = [sorted(hand)[-3:] for hand in dealt]
    for passer in order:
        updates = table.handle(passer, Act(revision=table.revision, actions=passed[passer]))
        for seat in range(4):
            came = set(passed[seat - 1]) if passer == order[-1] else set()
            sent = json.loads(to_json([updates.get(seat), table.sync(seat)]))
            assert cards_in(sent) - dealt[seat] == came
        assert table.sync(passer).frames[-1].scene.arrow is None

    for seat in range(4):
        scene = table.sync(seat).frames[-1].scene
        assert {card.card for card in scene.hand if card.new} == set(passed[seat - 1])
        assert {pile.name: set(pile.cards) for pile in scene.recalled} == {
            msg("hearts-table-you-passed", name=NAMES[seat - 3]): set(passed[seat]),
            msg("hearts-table-passed-you", name=NAMES[seat - 1]): set(passed[seat - 1]),
        }


def test_hearts_are_broken_once_and_the_heading_keeps_it():
    game = hearts(*HANDS, played=TO_THE_DISCARD)
    assert present(game).heading[-1] == msg("hearts-table-not-broken")
    frames = frames_of(game, "5H 6C 5C")
    assert [frame.event.news for frame in frames] == [msg("hearts-table-broken"), None, None, None]
    assert {frame.scene.heading[-1] for frame in frames} == {msg("hearts-table-broken")}
    assert [seat.chip and seat.chip.text for seat in frames[-1].scene.seats] == [None, "♥ +1", None, None]


def test_who_took_the_queen_is_told_and_stays_at_the_seat():
    *frames, gathered = frames_of(hearts(*HANDS, played=TO_THE_DISCARD), "QS 6C 5C")
    news = msg("hearts-table-takes-queen", who=["Bo"])
    assert [frame.event.news for frame in frames] == [None, None, news]
    chip = in_english(gathered.scene.seats[1].chip)
    assert (chip.text, chip.spoken) == ("Q♠ +13", "13 points in this deal, with the queen of spades")


def test_after_a_moon_only_the_shooter_is_marked():
    scene = present(played_out(moon(deal_limit=1)))
    chips = [seat.chip and seat.chip.text for seat in scene.seats]
    assert chips == [msg("hearts-table-moon-chip"), None, None, None]


@pytest.mark.parametrize(("counts", "text"), [(True, "J♦ −10"), (False, None)])
def test_the_jack_shows_only_where_it_counts(counts, text):
    game = hearts(*HANDS, played=f"{TO_THE_DISCARD} JD 6C 5C", jack_of_diamonds=counts)
    chip = present(game).seats[1].chip
    assert (chip and str(chip.text)) == text


@pytest.mark.parametrize(
    ("seat", "title", "note"),
    [
        (0, "Your moon is stopped", "You took 22 of the 26 points. Bo stopped the moon."),
        (1, "You stop the moon", "Ann took 22 of the 26 points."),
        (2, "A clean deal", "Ann took 22 of the 26 points. Bo stopped the moon."),
    ],
)
def test_a_foiled_moon_is_told(seat, title, note):
    # Ann runs twelve clubs, while the others keep four hearts for the last trick.
    game = hearts(f"{suit('C', '3456789TJQKA')} 2H", "2C AH", "QS KH", "QH", deal_limit=1)
    while not game.winners:
        game = game.apply(min(game.legal_actions(), key=lambda card: card in ("2H", "AH", "KH", "QH")))
    headline = TABLE.headline(game.rules, game.results[0], Names(NAMES, seat))
    assert (str(headline.title), str(headline.note)) == (title, note)


@pytest.mark.parametrize(
    ("options", "can_finish"),
    [({}, True), ({"jack_of_diamonds": True}, False), ({"no_tricks_bonus": True}, False)],
)
def test_the_deal_can_be_finished_once_every_point_is_gone(options, can_finish):
    hands = [
        f"{suit('C', '2TJQKA')} {suit('S', '234567')} 6D",
        f"3C {suit('H', '23456')} -C",
        f"4C {suit('H', '789TJ')} -C",
        f"5C QS {suit('H', 'QKA')} {suit('C', '6789')} {suit('D', '2345')}",
    ]
    clubs = "2C 3C 4C 5C  6C AC 2H 7H  KC 3H 8H 7C  QC 4H 9H 8C  JC 5H TH 9C  TC 6H JH QH"
    game = hearts(*hands, played=clubs, **options)
    for last_point in ("QS", "KH", "AH"):
        assert not present(game, game.turn).can_finish
        tricks = len(game.view(0).tricks)
        while len(game.view(0).tricks) == tricks:
            legal = game.legal_actions()
            game = game.apply(last_point if last_point in legal else legal[0])
    assert sum(game.view(0).penalties) == 26
    assert present(game, game.turn).can_finish == can_finish


@pytest.mark.parametrize(
    ("seat", "options", "title", "note"),
    [
        (0, {}, "You shoot the moon!", "Everyone else adds 26."),
        (1, {}, "Ann shoots the moon!", "Everyone else adds 26."),
        (1, {"moon": "subtract"}, "Ann shoots the moon!", "Ann takes off 26."),
        (
            0,
            {"jack_of_diamonds": True},
            "You shoot the moon!",
            "Everyone else adds 26. You took the jack of diamonds.",
        ),
        (
            0,
            {"scores": (60, 34, 54, 78)},
            "You shoot the moon!",
            "Everyone else adds 26. The lowest score is shared, so the game goes on.",
        ),
    ],
)
def test_a_moon_has_its_moment(seat, options, title, note):
    summary = summary_of(moon(**options), seat)
    assert (summary.title, summary.note, summary.good, summary.feat) == (title, note, seat == 0, "moon")


def queen_to_bo():
    """Bo takes the queen and nothing else, and Ann every heart."""
    hands = [f"{suit('C', RANKS[:-2])} AD 2D", "AC KC 3D", "QS 3S 4D", "4S 5S 5D"]
    return hearts(*hands, played="2C AC 3S 4S KC QS 5S 3C 3D 4D 5D AD")


def test_the_summary_and_the_statistics_tell_the_same_story():
    game = played_out(queen_to_bo())
    [result] = game.results
    assert result.points[1] >= 13 and result.points[2] == 0

    stung, clean = summary_of(queen_to_bo(), 1), summary_of(queen_to_bo(), 2)
    assert (stung.title, stung.note, stung.good) == (
        f"You take {result.points[1]} points",
        "You took the queen of spades.",
        False,
    )
    assert (clean.title, clean.note, clean.good) == ("A clean deal", "Bo took the queen of spades.", True)
    assert clean.columns[1].cells == ["–", "13", "–", "–"]

    assert made(game, 1) == {"deals queen"}
    assert made(game, 2) == {"deals clean", "queen held"}


def made(game, seat):
    tallies = statistics.tallies(game.rules, game.results[0], seat)
    return {f"{tally.table} {tally.kind}" for tally in tallies if tally.made}


def test_a_moon_is_counted_as_neither_a_queen_taken_nor_a_clean_deal():
    game = played_out(moon())
    assert (made(game, 0), made(game, 1)) == ({"moons ours"}, {"moons theirs"})


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "they go to the left, then to the right, then across the table, then not at all"),
        ({"passing": "right"}, "In every deal they go to the right."),
        ({"players": 5}, "without the two of clubs and the two of diamonds"),
        ({"players": 5}, "Whoever holds the three of clubs leads"),
        ({"moon": "subtract"}, "You take 26 off your own score"),
    ],
)
def test_the_help_follows_the_rules(options, words):
    sections = guide(upcard.new_game("hearts", **options).rules).sections
    assert words in " ".join(str(text) for section in sections for text in section.paragraphs)
