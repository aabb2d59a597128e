import pytest

import upcard
from tests.conformance.test_guide import check_guide
from upcard.guide import guide
from upcard.table.notes import solo_players
from upcard.table.table import Table
from upcard.words import in_english


def guide_to(preset, **options):
    return guide(upcard.new_game(preset, **options).rules)


def words(preset, **options):
    sections = guide_to(preset, **options).sections
    return " ".join(str(text) for section in sections for text in section.paragraphs)


@pytest.mark.parametrize(
    ("preset", "options", "said", "unsaid"),
    [
        ("oh-hell", {}, "With 10 cards each and 6 bid so far, the dealer may bid anything but 4", "no hook"),
        ("oh-hell", {"hook": False}, "There is no hook", "may not make the bids"),
        ("oh-hell", {"players": 7}, "round by round: 7, 6, 5", "10, 9"),
        ("nomination-whist", {}, "Rounds 5, 10 and 15 have no trumps", "turned"),
        ("plump", {}, "A made bid of nothing scores 5. Miss, and you score nothing", "highest trump"),
        ("romanian-whist", {}, "32 cards: ace high, down to the seven", "you can’t, play any"),
        ("boerenbridge", {}, "Round 9 has no trumps", "hook"),
        ("podrida", {}, "score 10, plus 3 for each trick. Miss, and you lose 3 for each", "score nothing"),
        ("oh-hell", {"made_bid": "squared"}, "score 10, plus your bid times itself.", "plus 1 for each"),
        (
            "oh-hell",
            {"missed_bid": "rising"},
            "5 for one trick over or under, 15 for two, 30 for",
            "you took",
        ),
        ("oh-hell", {"missed_bid": "bonus-plus-bid"}, "Miss, and you lose 10 plus your bid.", "you took"),
        (
            "podrida",
            {"going_over": 0},
            "3 for each trick short. Take too many, and you score nothing",
            "Miss",
        ),
        ("five-hundred", {"no_trump_bids": False}, "between 7 hearts and 8 spades", "hearts, no trumps"),
        ("five-hundred", {"no_trump_bids": False, "misere": "off"}, "can’t be bid", "joker has no suit"),
        ("five-hundred", {"open_misere": "after-eight"}, "someone has bid eight", "bid at any time"),
        ("five-hundred", {"open_misere_rank": "highest"}, "ranks above every other bid", "10 diamonds"),
        ("five-hundred", {"joker_lead": "last-trick"}, "lead it only to the last trick", "lead it at any"),
        ("five-hundred", {}, "between 7 no trumps and 8 spades, and may be bid only after", "inkle"),
        ("five-hundred", {"misere": "off"}, "43 cards", "isère"),
        ("five-hundred", {"players": 5}, "win or lose half each", "sits out"),
        ("five-hundred", {"deal_limit": 8}, "The game is 8 deals", "500 or more"),
        ("five-hundred", {"target": 300, "tens_stop": True}, "past 290", "−500"),
        ("american-500", {}, "between 8 spades and 8 clubs, and may be bid at any time", "A pass is final"),
        ("australian-500", {}, "face up after the first trick", "calls no suit"),
    ],
)
def test_it_states_the_rules_in_force(preset, options, said, unsaid):
    assert said in words(preset, **options)
    assert unsaid not in words(preset, **options)


def test_the_worked_scores_are_the_tables_own():
    assert in_english(guide_to("podrida").sections[-1].table[1:]) == [
        ["3", "3", "19"], ["3", "2", "−3"], ["2", "3", "−3"], ["0", "0", "10"],
    ]  # fmt: skip


def test_the_smallest_pack_has_every_pictured_card():
    check_guide(upcard.new_game("oh-hell", players=2, pack="short").rules)


@pytest.mark.parametrize(
    ("game", "options", "topic"),
    [
        ("oh-hell", {"trumps": "none"}, "draw-trumps"),
        ("oh-hell", {"schedule": (3, 2), "hook_from": 4}, "why-bid-is-barred"),
        ("five-hundred", {"deal_limit": 4}, "why-not-won"),
    ],
)
def test_advice_is_offered_only_where_it_holds(game, options, topic):
    def ids(told):
        return [section.title.id for section in (*told.advice, *told.questions)]

    assert f"{game}-guide-{topic}" in ids(guide_to(game))
    assert f"{game}-guide-{topic}" not in ids(guide_to(game, **options))


@pytest.mark.parametrize("game", ["oh-hell", "five-hundred"])
def test_as_the_help_says_deals_depend_on_neither_level_nor_score(game):
    def dealt(level, scores):
        table = Table.start(upcard.new_game(game, seed=9, scores=scores), solo_players("You", [level] * 3))
        while len(table.game.results) < 2:
            seat = table.game.turn
            table.play_for(seat, upcard.bot(level).choose(table.game.view(seat)))
        return [deal.dealt for deal in (*table.game.past_deals, table.game.deal)][:2]

    assert dealt("casual", [0] * 4) == dealt("strong", [90, 0, 90, 0])
