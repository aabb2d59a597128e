import random

import pytest

import upcard
from tests.extra_games import BLACK_LADY, in_catalog
from tests.support import EVERY_TABLE, after, contracted, five_hundred, modest_action, playout, raises_saying
from upcard.table.messages import Act, Finish, Player, Undo
from upcard.table.notes import solo_players, tidy_name
from upcard.table.part import table_part
from upcard.table.table import Refused, Table
from upcard.table.titles import title_of
from upcard.words import in_english, msg

DEAL = "KD 3C | 4C 5C | 9H TH | AS 2H | 7S"


def seated(game, people=(0,)):
    players = [Player(name=f"P{s}", bot=None if s in people else "casual") for s in range(game.rules.players)]
    return Table.start(game, players)


def two_rounds(**options):
    return upcard.new_game("oh-hell", seed=1, schedule=(2, 2), dealer=3, deals=[DEAL], **options)


def act(table, seat, *actions):
    return table.handle(seat, Act(revision=table.revision, actions=list(actions)))


def play(table, actions):
    for action in actions.split():
        updates = table.play_for(table.game.turn, action)
    return updates


def present(table, seat=0):
    return table.sync(seat).frames[-1].scene


def test_a_double_tap_plays_one_card():
    table = seated(after(two_rounds(), "1 0 0 0"))
    tap = Act(revision=table.revision, actions=["KD"])
    table.handle(0, tap)
    with pytest.raises(Refused) as refused:
        table.handle(0, tap)
    assert refused.value.refusal.stale
    assert len(table.game.moves) == 5


@pytest.mark.parametrize(
    ("seat", "actions", "why"),
    [
        (1, ["0"], "isn't your turn"),
        (0, ["9"], "at most 2"),
        (0, [], "No action"),
        (0, ["1", "0"], "more cards"),
    ],
)
def test_a_refused_request_changes_nothing(seat, actions, why):
    table = seated(two_rounds())
    before = table.record()
    with pytest.raises(Refused, match=why):
        act(table, seat, *actions)
    assert table.record() == before


def test_a_deals_last_card_is_seen_landing_then_gathered_then_scored():
    table = seated(after(two_rounds(), "1 0 0 0 KD 4C 9H 2H 3C 5C TH"))
    update = play(table, "AS")[0]
    assert [frame.event.kind for frame in update.frames] == ["play", "trick", "score", "deal"]
    landed, gathered, scored, dealt = (frame.scene for frame in update.frames)
    assert [played.card for played in landed.trick.plays] == ["3C", "5C", "TH", "AS"]
    assert (landed.trick.complete, landed.seats[3].taken, gathered.seats[3].taken) == (True, 0, 1)
    assert (gathered.seats[0].score, scored.seats[0].score, dealt.deal) == (0, 11, 1)
    assert update.sheet[0].made == [True, True, True, False]


def test_the_hooked_bid_and_each_unplayable_card_carry_their_reason():
    scene = present(seated(after(two_rounds(), "1 0 0"), people=[3]), 3)
    assert [choice.why_not is None for choice in scene.decision.choices] == [True, False, True]
    assert [tip.name for tip in scene.decision.tips] == ["hook"]
    hand = present(seated(contracted(five_hundred("4H", "JD 5C -DH"), "7H").apply("4H"), people=[1]), 1).hand
    assert (hand[0].card, hand[0].suit, hand[0].actions) == ("JD", "H", ["JD"])
    assert all("jack of diamonds is a heart now" in str(card.why_not) for card in hand[1:])


def test_a_burial_is_all_or_nothing_and_warns_of_the_joker_in_misere():
    table = seated(after(five_hundred("JK", kitty="AS AH AD"), "open-misere pass pass pass"))
    scene = present(table)
    assert list(scene.decision.warn_if_kept) == ["JK"]
    assert {card.card for card in scene.hand if card.new} == {"AS", "AH", "AD"}
    for wrong in (["AS", "AH", "AH"], ["AS", "AH", "AD", "JK"]):
        with pytest.raises(Refused):
            act(table, 0, *wrong)
    assert [frame.event.kind for frame in act(table, 0, "AS", "AH", "JK")[0].frames] == ["choose"]
    assert [pile.cards for pile in present(table).recalled] == [["AS", "AH", "JK"]]


def test_undo_returns_to_the_last_real_choice_and_the_revision_still_grows():
    table = seated(two_rounds())
    assert not present(table).can_undo
    play(table, "1 0 0 0 KD 4C 9H 2H 3C 5C")
    revision = table.revision
    table.handle(0, Undo(revision=revision))
    assert table.game == after(two_rounds(), "1 0 0 0")
    resumed = Table.resume(table.record())
    assert (resumed.revision, resumed.notes.undos) == (revision + 1, 1)


def test_undo_takes_back_a_whole_burial_but_among_friends_not_the_kitty():
    for people, further in (([0], True), ([0, 1], False)):
        table = seated(five_hundred(kitty="AS AH AD"), people)
        play(table, "7H pass pass pass AS AH AD")
        table.handle(0, Undo(revision=table.revision))
        assert len(present(table).hand) == 13
        assert table.can_undo(0) is further


def test_alone_an_undo_reaches_into_the_deal_just_scored_until_the_next_move():
    table = seated(two_rounds())
    *_, score, deal = play(table, "1 0 0 0 KD 4C 9H 2H 3C 5C TH AS")[0].frames
    assert (score.scene.can_undo, deal.scene.can_undo) == (True, False)
    resumed = Table.resume(table.record())
    resumed.handle(0, Undo(revision=resumed.revision))
    assert resumed.game == after(two_rounds(), "1 0 0 0")

    play(table, "0 0 0 0")
    table.handle(0, Undo(revision=table.revision))
    assert table.game.deal.number == 1


@pytest.mark.parametrize("seed", range(10))
def test_undoing_the_end_of_a_game_and_playing_the_same_again_ends_it_the_same(seed):
    name, short = [("oh-hell", {"schedule": (2, 3)}), ("five-hundred", {"deal_limit": 2})][seed % 2]
    table, rng = seated(upcard.new_game(name, seed=seed, **short)), random.Random(seed)
    while not table.game.winners:
        table.play_for(table.game.turn, modest_action(table.game, rng))
    ended = table.game
    table.handle(0, Undo(revision=table.revision))
    assert table.game.turn == 0 and len(table.game.legal_actions()) > 1 and len(table.game.results) == 1
    play(table, " ".join(move.action for move in ended.moves[len(table.game.moves) :]))
    assert table.game == ended


def test_among_friends_undo_stops_at_a_scored_deal_and_at_an_open_hand():
    table = seated(two_rounds(), people=[0, 1])
    frames = play(table, "1 0 0 0 KD 4C 9H 2H 3C 5C TH AS")[0].frames
    assert not any(frame.scene.can_undo for frame in frames)
    with raises_saying(Refused, msg("table-nothing-to-undo")):
        table.handle(0, Undo(revision=table.revision))
    table = seated(five_hundred(kitty="AS AH AD"), people=[0, 1])
    play(table, "open-misere pass pass pass AS AH AD")
    assert not table.can_undo(0)


def test_bids_made_at_once_come_in_any_order_stay_hidden_and_survive_a_save():
    table = seated(two_rounds(bidding="at-once"), people=range(4))
    asked = table.revision
    updates = table.handle(2, Act(revision=asked, actions=["2"]))
    assert [updates[seat].frames[0].event.action for seat in range(4)] == [None, None, "2", None]
    assert [seat.to_act for seat in present(table).seats] == [True, True, False, True]
    table.handle(0, Act(revision=asked, actions=["1"]))
    with pytest.raises(Refused):
        table.handle(2, Act(revision=asked, actions=["0"]))
    table = Table.resume(table.record())
    act(table, 3, "0")
    assert [seat.chip and seat.chip.text for seat in present(table, 3).seats] == [
        msg("table-ready"),
        None,
        msg("table-ready"),
        msg("table-bid-chip", bid="0"),
    ]
    chips = [seat.chip.text for seat in act(table, 1, "0")[3].frames[-1].scene.seats]
    assert chips == [msg("table-bid-chip", bid=bid) for bid in "1020"]


def test_cards_passed_at_once_come_in_any_order_stay_hidden_and_survive_a_save():
    with in_catalog(BLACK_LADY):
        table = seated(upcard.new_game("black-lady", seed=1, dealer=3), people=range(4))
        passed = [hand[:2] for hand in table.game.deal.dealt.hands]
        for wrong in (passed[3][:1], passed[3] * 2, passed[3][:1] * 2, passed[2]):
            with pytest.raises(Refused):
                act(table, 3, *wrong)
        updates = table.handle(3, Act(revision=0, actions=list(passed[3])))
        assert updates[0].frames[0].event.said == msg("black-lady-table-pass-done", who=["P3"])
        assert not {card.card for card in present(table, 3).hand} & set(passed[3])
        assert [seat.cards for seat in present(table).seats] == [6, 6, 6, 4]
        with raises_saying(Refused, msg("table-too-many-cards")):
            act(table, 0, *passed[0], *passed[1])
        table.handle(0, Act(revision=0, actions=list(passed[0])))
        assert not any(card.new for card in present(table).hand)

        table = Table.resume(table.record())
        assert table.waiting_for() == [1, 2]
        act(table, 2, *passed[2])
        for seat, update in act(table, 1, *passed[1]).items():
            assert {card.card for card in update.frames[-1].scene.hand if card.new} == set(passed[seat - 1])
            assert not table.can_undo(seat)
        assert table.notes.sealed == {}


def test_finishing_is_offered_only_when_the_rest_cannot_matter():
    table = seated(contracted(five_hundred("JK JH JD AH KH QH TH 9H 8H 7H"), "7H"))
    assert present(table).can_finish
    table.handle(0, Finish(revision=table.revision))
    assert table.game.scores == (250, 0, 250, 0)
    with raises_saying(Refused, msg("table-cannot-finish")):
        seated(after(two_rounds(), "1 0 0 0")).handle(0, Finish(revision=0))


def test_a_claimed_deal_scores_the_same_however_it_is_played():
    rng, found = random.Random(0), 0
    for name, players in EVERY_TABLE * 2:
        for game in playout(upcard.new_game(name, seed=rng.getrandbits(32), players=players), rng, deals=5):
            if (
                game.turn is not None
                and len(game.deal.play.hands[game.turn]) < 5
                and table_part(game.rules.game).can_claim(game.view(game.turn))
            ):
                found += 1
                ends = [list(playout(game, rng, len(game.results) + 1))[-1] for _ in range(6)]
                assert len({end.scores for end in ends}) == 1
    assert found > 20


@pytest.mark.parametrize(
    ("seat", "heading", "title", "good"),
    [
        (0, ["Bid made"], "You made 7 hearts", True),
        (1, ["Bid made"], "P0 made 7 hearts", False),
    ],
)
def test_each_seat_is_told_of_a_contract_from_its_own_side(seat, heading, title, good):
    table = seated(contracted(five_hundred("JK JH JD AH KH QH TH 9H 8H 7H"), "7H"), people=[0, 1])
    scene = in_english(table.handle(0, Finish(revision=table.revision))[seat].frames[-2].scene)
    assert (scene.heading, scene.summary.title, scene.summary.good) == (heading, title, good)


def test_a_player_called_you_is_not_taken_for_the_listener():
    table = Table.start(two_rounds(), [Player(name=name) for name in ("you", "Bo", "Cy", "Di")])
    updates = table.play_for(0, "1")
    assert [str(updates[seat].frames[0].event.said) for seat in (0, 1)] == ["You bid 1", "you bids 1"]


def test_names():
    assert tidy_name("  <b>Zoe\u0308</b>\x1b\n x ") == "<b>Zoë</b> x"
    assert [player.name for player in solo_players("íris", ["casual"] * 3)] == [
        "íris",
        "Kristján",
        "Tómas",
        "Sóley",
    ]
    for bad in ("", " \x00 ", "x" * 25):
        with pytest.raises(upcard.SetupError, match="1 to 24 characters"):
            tidy_name(bad)


@pytest.mark.parametrize("blank", ["\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f", "\u0301 \u115f"])
def test_a_name_that_cannot_be_seen_is_no_name(blank):
    with pytest.raises(upcard.SetupError, match="can be seen"):
        tidy_name(blank)
    assert solo_players(blank, ["casual"])[0].name == "You"
    assert str(title_of(upcard.new_game("plump").rules, "plump", blank).text) == "Plump"


@pytest.mark.parametrize(
    "name", ["\U0001f469\u200d\U0001f33e", "\u2764\ufe0f", "\u0915\u094d\u200c\u0937", "?"]
)
def test_a_name_keeps_what_its_script_needs(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    "notes",
    [
        {"players": 3},
        {"players": [{"name": "A"}]},
        {"players": [{"name": 1}] * 4},
        {"revision": "1"},
        {"sealed": {"1": "9"}},
        {"sealed": {"1": 1}},
        {"sealed": {"0": "1"}},
    ],
)
def test_damaged_notes_are_a_record_error(notes):
    with pytest.raises(upcard.RecordError, match="damaged"):
        Table.resume(upcard.dumps(two_rounds(bidding="at-once").with_notes(notes)))


@pytest.mark.parametrize(
    ("renamed", "names"),
    [
        ({"Íris": "  Gran "}, ["Kristján", "Gran", "Tómas"]),
        ({"Kristján": "", "Íris": "x" * 25, "Tómas": 7}, ["Kristján", "Íris", "Tómas"]),
        ({"Kristján": "ann", "Íris": "Bo", "Tómas": "BO"}, ["Kristján", "Bo", "Tómas"]),
        ({"Kristján": "Íris"}, ["Íris", "Tómas", "Sóley"]),
    ],
)
def test_a_computer_player_takes_a_new_name_unless_it_is_unusable_or_taken(renamed, names):
    assert [player.name for player in solo_players("Ann", ["casual"] * 3, renamed)] == ["Ann", *names]


@pytest.mark.parametrize("options", [{}, {"deal_limit": 1}], ids=["a deal", "the game"])
def test_an_undo_after_finish_returns_to_where_it_was_asked_for_even_after_a_save(options):
    game = contracted(five_hundred("JK JH JD AH KH QH TH 9H 8H 7H", **options), "7H")
    table = seated(game)
    table.handle(0, Finish(revision=0))
    table = Table.resume(table.record())
    table.handle(0, Undo(revision=table.revision))
    assert table.game == game and present(table).can_finish

    *_, last_choice = (
        each
        for each in list(playout(game, random.Random(0), deals=1))[:-1]
        if each.turn == 0 and len(each.legal_actions()) > 1
    )
    play(table, " ".join(move.action for move in last_choice.moves[len(game.moves) :]))
    while not table.game.results:
        play(table, table.game.legal_actions()[0])
    table.handle(0, Undo(revision=table.revision))
    assert table.game == last_choice


@pytest.mark.parametrize("note", ["0", 0.0, False, -1, 99, None, [0]])
def test_a_damaged_note_of_a_finish_is_passed_over(note):
    game = after(two_rounds(), "1 0 0 0 KD 4C 9H 2H 3C 5C TH AS")
    table = seated(game.with_notes({"finished_from": note}))
    table.handle(0, Undo(revision=0))
    assert table.game == after(two_rounds(), "1 0 0 0")
