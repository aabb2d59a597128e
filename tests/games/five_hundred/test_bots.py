"""Five Hundred's bots: `casual`'s rules of thumb, and what no level does whatever its weights."""

import re

import pytest

import upcard
from tests.bots.batches import check_in_step, fresh_deals
from tests.bots.choices import all_levels, allowed_actions, casual, choice, levels
from tests.bots.test_worlds import hands_in, imagined, share_holding
from tests.support import after, contracted, five_hundred
from upcard.bots.expert.sampling import rng_for
from upcard.bots.expert.search import Search
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.bots.sim.bits import cards_in
from upcard.catalog import PRESETS
from upcard.games.five_hundred.sim import ladder

LOWEST = "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"


def test_casual_bids_its_long_suit_and_draws_trumps_from_the_top():
    game = five_hundred("JH JD AH KH 4H JK 5S 6S 5C 6C")
    assert casual(game).endswith("H")
    assert casual(contracted(game, "7H")) in ("JK", "JH", "JD", "AH", "KH")


def test_casual_leaves_a_partners_winning_bid_alone():
    game = five_hundred("", "", "JK JH JD AH KH QH TH 9H 8H 7H", scores=(400, 0, 400, 0))
    assert casual(after(game, "7S pass")) == "pass"


@pytest.mark.parametrize(("inkles", "bid"), [(False, "6H"), (True, "7H")])
def test_casual_bids_no_higher_than_wins_the_game_which_an_inkle_never_does(inkles, bid):
    game = five_hundred("JK JH JD AH KH QH TH 9H AS AC", scores=(450, 0, 450, 0), inkles=inkles)
    assert casual(game) == bid


@pytest.mark.parametrize("inkles", [False, True])
def test_casual_sacrifices_against_a_six_that_would_go_out_unless_that_is_an_inkle(inkles):
    game = five_hundred(
        "JK JS JC AS KS", "", "", "5S 6S 9C TC 8D 9D QD 4H 9H QH", scores=(470, 0, 470, 0), inkles=inkles
    )
    assert (casual(after(game, "6S pass pass")) == "pass") == inkles


def test_casual_does_not_trump_a_partners_ace():
    game = contracted(five_hundred("AS", "5S", "4H 5H 5C -S"), "7H")
    assert casual(after(game, "AS 5S"))[-1] != "H"


def test_in_misere_casual_buries_the_joker_and_as_defender_stays_under_the_bidder():
    game = after(five_hundred(LOWEST, kitty="JK 7S 7C"), "open-misere pass pass pass")
    assert casual(game) == "JK"
    assert casual(contracted(five_hundred("9H", "AH 8H 4H -H"), "misere").apply("9H")) == "8H"
    assert casual(contracted(five_hundred("9H", "JK -H"), "misere").apply("9H")) != "JK"


def test_as_secret_partner_casual_leaves_the_bidders_trick_and_as_defender_takes_it():
    game = contracted(five_hundred("AS KD", "2H AC 2C -S", "AD", players=5), "7H")
    assert casual(after(game, "call:AC AS"))[-1] != "H"
    assert casual(after(game, "call:AD AS"))[-1] == "H"


@pytest.mark.parametrize(
    ("hand", "sound"),
    [
        ("5S 6S 9S 5C TC KC 4D JD 4H QH", True),
        ("5S 6S AS 5C 6C KC 4D 5D 4H QH", False),
        ("5S 6S 7S 5C 6C 7C 4D 5D 4H JK", False),
    ],
)
def test_a_misere_promises_no_joker_and_few_high_cards(hand, sound):
    assert ("misere" in allowed_actions(five_hundred(hand, misere="any-time").view(0))) == sound


@levels
@pytest.mark.parametrize(
    ("hands", "cards", "wrong"),
    [
        (["5C", "6C", "JC", "AH KH 9H 5S -C"], "5C 6C JC", "[AK]H"),
        (["JK", "QH 9H 5H -H"], "JK", "[Q9]H"),
    ],
)
def test_it_spends_no_higher_trump_than_the_trick_needs(level, hands, cards, wrong):
    assert not re.fullmatch(wrong, choice(level, after(contracted(five_hundred(*hands), "7H"), cards)))


@levels
@pytest.mark.parametrize("hand", ["JK JH JD AH KH QH TH 9H 8H 7H", "JK AS AC AD KD QH 9H 7S 6C 5D"])
def test_it_leaves_a_partners_winning_bid_alone(level, hand):
    game = five_hundred("JS JC KS QS TS 9S", "", hand, scores=(400, 0, 400, 0))
    assert choice(level, after(game, "7S pass")) == "pass"


@pytest.mark.parametrize("hand", ["JK 9S 7S 8C 6C TD 7D 5D 9H 6H", "JK QS 7S JC 6C TD 7D 5D QH 6H"])
def test_the_joker_alone_is_no_reason_to_bid_more_than_six_no_trumps(hand):
    assert {bid for bid in allowed_actions(five_hundred(hand).view(0)) if bid.endswith("NT")} == {"6NT"}


@all_levels
def test_it_bids_a_sure_game(level):
    game = five_hundred("", "", "", "JK JH JD AH KH QH TH 9H 7H 4H")
    assert choice(level, after(game, "pass pass pass")) == "10H"


@all_levels
def test_it_keeps_the_card_that_sets_an_open_misere(level):
    deal = (
        "9S QS 8C JC QC 4D 7D TD 6H QH | 5S 7S KS 6C TC 4H 5H 7H 8H TH | 6S TS JS 7C 9C AC 8D JD KD AD"
        " | 8S 5C KC 5D 6D 9H JH KH AH JK | AS 9D QD"
    )
    game = upcard.new_game("five-hundred", dealer=2, scores=(280, 20, 280, 20), deals=[deal])
    game = after(game, "6H pass 7H 7NT 8H open-misere pass pass QD 9D TC 6C 7C JC 9S 7S TS 6S QS 5S QH TH")
    assert "JS" in game.legal_actions()
    assert choice(level, game) != "JS"


def test_the_joker_calls_for_the_suit_of_the_last_card():
    """`benchmarks/blunders` scores whether a level leads the joker here at all."""
    deal = (
        "JK KH AS KS QS AC KC QC AD KD | AH 4H 5S 6S 7S 5C 6C 7C 4D 5D | 5H 6H 8S 9S TS 8C 9C TC 6D 7D"
        " | 7H 8H 9H TH JS JC 8D 9D TD JD | QH JH QD 4S 4C"
    )
    game = after(upcard.new_game("american-500", dealer=3, deals=[deal]), "10NT")
    while len(game.view(0).hand) > 2 or game.turn:
        spare = [
            action for action in game.legal_actions() if action not in ("KH", "AH") and action[:2] != "JK"
        ]
        from_kitty = [card for card in spare if card in ("QH", "JH", "QD", "4S", "4C")]
        game = game.apply("pass" if "pass" in spare else (from_kitty or spare)[0])
    assert set(game.legal_actions()) == {"KH", "JK:S", "JK:C", "JK:D", "JK:H"}
    assert allowed_actions(game.view(0)) == {"KH", "JK:H"}
    assert casual(game) == "JK:H"


def test_the_called_card_is_not_one_choice_with_its_neighbour():
    dealt = five_hundred("5S", "AS KS QS -S", players=5)
    view = after(contracted(dealt, "7H"), "call:AS 5S").view(1)
    alike = sorted(candidate.alike for candidate in Search(view, rng_for(0, view)).candidates)
    assert alike == [["AS"], ["QS", "KS"]]


def test_a_bid_that_cannot_fail_wins_the_game():
    game = contracted(five_hundred("JK JH JD AH KH QH TH 9H 8H 7H"), "10H")
    assert set(upcard.bot("expert").analyse(game.view(0)).values()) == {(500, 1, 0)}


def test_the_kitty_may_be_any_cards():
    view = five_hundred().view(0)
    assert {card for kitty in imagined(view, 400).aside.tolist() for card in cards_in(kitty)} == set(
        view.unseen()
    )


def test_a_joker_given_a_suit_is_in_the_bidders_hand():
    game = after(contracted(five_hundred("JK AS", preset="australian-500"), "7NT"), "joker:H AS")
    assert share_holding(game.view(1), 0, "JK", 50) == 1


def test_a_suit_that_the_others_lack_is_held_or_buried_by_the_bidder():
    game = contracted(five_hundred("AS KS QS JS TS 9S 8S 5C 6C 7C", kitty="5S 6S 7S"), "7NT")
    for card in ("AS", None, None, None, "5C"):
        game = game.apply(card or game.legal_actions()[0])
    deals = imagined(game.view(1), 50)
    for bidders in (deals.hands[0] | deals.aside).tolist():
        assert sum(card.endswith("S") for card in cards_in(bidders)) == 9


def test_a_suit_bid_suggests_that_suit():
    start = five_hundred("", "5S 6S 7S 5C 6C 7C 4D 5D 4H 5H")

    def hearts_held(bid):
        bidders = [hands[0] for hands in hands_in(imagined(after(start, bid).view(1), 400))]
        return sum(card.endswith("H") for hand in bidders for card in hand) / 400

    assert hearts_held("7H") > hearts_held("7S") + 0.8


@pytest.mark.parametrize("calls", ["", "7NT", "7S misere", "8NT", "8S misere", "10NT"])
def test_open_misere_is_open_when_the_rules_say(calls):
    game = five_hundred(open_misere="after-eight", open_misere_rank="highest", misere_rank="above-8S")
    game = after(game, calls)
    position = replay.position(game.view(game.turn))
    bits = int(position.legal()[1][0])
    assert {call for n, call in enumerate(position.CALLS) if (bits >> n) & 1} == set(game.legal_actions())


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        *(("australian-500", {"players": players}) for players in (3, 5, 6)),
        ("five-hundred", {"auction": "pass-not-final", "raising": True, "all_pass": "no-trumps"}),
        ("five-hundred", {"inkles": True, "raising": True, "misere": "off", "slam_floor": False}),
        ("five-hundred", {"must_make_bid": False, "target": 100, "players": 3}),
        ("australian-500", {"tens_stop": True, "target": 100, "misere": "any-time", "all_pass": "no-trumps"}),
        ("american-500", {"deal_limit": 3, "players": 5}),
        ("australian-500", {"joker_lead": "last-trick", "open_misere_rank": "highest", "raising": True}),
        ("five-hundred", {"no_trump_bids": False, "open_misere": "after-eight", "misere_rank": "above-8S"}),
    ],
    ids=str,
)
def test_the_simulator_agrees_with_rules_that_chance_would_seldom_combine(preset, options):
    check_in_step(preset, options, deals=8)


def test_an_odd_contract_is_allowed_just_to_the_hands_that_back_it():
    """So no weights can bid one on any hand. `benchmarks.auctions` counts how often each is bid."""
    deals = fresh_deals(PRESETS["five-hundred"].edited({"misere": "any-time"}), 400)
    encoder, hands = inference.encode(deals), [cards_in(hand) for hand in deals.hand.tolist()]
    allowed = dict(zip(ladder.CALLS, encoder.action_mask()[4 * encoder.RANKS :].tolist(), strict=False))
    low = ["JK" not in hand and sum(card[0] in "AKQ" for card in hand) <= 2 for hand in hands]
    assert allowed["6NT"] == ["JK" in hand for hand in hands]
    assert allowed["misere"] == low
    assert sum(allowed["open-misere"]) < 0.05 * len(hands)
