import pytest

import upcard
from tests.games.five_hundred.test_rules import ALL_THE_HEARTS, LOWEST, six_spades_made
from tests.support import after, contracted, five_hundred, played_out, raises_saying
from upcard.words import msg

ACES = "AS AC AD AH JK"


def leads(game, cards):
    """Seat 0 leads each card, and the others play their first legal one."""
    for card in cards.split():
        game = game.apply(card)
        while game.view(0).trick:
            game = game.apply(game.legal_actions()[0])
    return game


def joker_actions(game):
    return [action for action in game.legal_actions() if action.startswith(("JK", "joker"))]


def test_a_led_joker_may_name_any_suit():
    game = contracted(five_hundred(ACES, "4H -H", joker_lead="any-suit"), "7NT")
    assert joker_actions(leads(game, "AS")) == ["JK:S", "JK:C", "JK:D", "JK:H"]
    with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-joker-must-name-suit", example="JK:S")):
        game.apply("JK")
    assert game.apply("joker hearts").legal_actions() == ("4H",)
    assert leads(game, "JK:H").view(0).taken == (1, 0, 0, 0)


def test_a_led_joker_may_have_to_name_a_suit_not_yet_led():
    game = contracted(five_hundred(f"{ACES} KS KC KD KH QS", joker_lead="unled-suit"), "7NT")
    assert joker_actions(leads(game, "AS AC")) == ["JK:D", "JK:H"]
    with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-joker-suit-was-led", suit="S")):
        leads(game, "AS JK:S")
    with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-joker-all-suits-led")):
        leads(game, "AS AC AD AH JK")
    assert leads(game, "AS AC AD AH KS KC KD KH QS JK").scores == (250, 0, 250, 0)


def test_the_joker_may_be_led_only_to_the_last_trick():
    game = contracted(five_hundred(f"{ACES} KS KC KD KH QS", joker_lead="last-trick"), "7NT")
    with_two_left = leads(game, "AS AC AD AH KS KC KD KH")
    assert (joker_actions(game), with_two_left.legal_actions()) == ([], ("QS",))
    for lead in ("JK", "joker hearts"):
        with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-joker-last-trick-only")):
            with_two_left.apply(lead)
    assert leads(with_two_left, "QS JK").scores == (250, 0, 250, 0)


def test_a_joker_kept_for_the_last_trick_is_free_when_it_has_a_suit_or_is_not_led():
    game = five_hundred(ACES, joker_lead="last-trick", joker_given_suit=True)
    assert joker_actions(contracted(game, "7H")) == ["JK"]
    assert joker_actions(contracted(game, "7NT").apply("joker:S")) == ["JK"]
    void = contracted(five_hundred(LOWEST, "JK -H", joker_lead="last-trick"), "7NT").apply("4H")
    assert joker_actions(void) == ["JK"]


def test_the_joker_may_be_forced_when_void_in_misere():
    hands = (LOWEST, "JK -H")
    assert len(contracted(five_hundred(*hands), "misere").apply("4H").legal_actions()) == 10
    assert len(contracted(five_hundred(*hands, joker_forced=True), "7NT").apply("4H").legal_actions()) == 10
    game = contracted(five_hundred(*hands, joker_forced=True), "misere").apply("4H")
    assert game.legal_actions() == ("JK",)
    assert played_out(game).scores == (250, 0, 250, 0)


def test_the_joker_given_a_suit_is_that_suits_highest_card_and_no_more():
    game = contracted(five_hundred("JK 5S -SH", "AS AH 6S -S", preset="australian-500"), "7NT")
    given = game.apply("joker:H")
    assert (given.turn, given.view(1).joker_suit, joker_actions(given)) == (0, "H", ["JK"])
    assert after(given, "JK AH").view(0).trick.winner == 0
    lost_lead = after(given, "5S AS")
    while lost_lead.view(0).trick or lost_lead.turn != 1:
        lost_lead = lost_lead.apply(lost_lead.legal_actions()[0])
    spade_led = lost_lead.apply("6S")
    while spade_led.turn != 0:
        spade_led = spade_led.apply(spade_led.legal_actions()[0])
    assert spade_led.apply("JK").view(0).tricks[-1].winner != 0


def test_nobody_learns_whether_the_bidder_could_give_the_joker_a_suit():
    kitty = "4D 5D 6D"
    with_it = contracted(five_hundred("JK", LOWEST[:11], "AH", kitty=kitty, preset="australian-500"), "7NT")
    cards = str(with_it.deal.dealt).replace("JK", "?").replace("AH", "JK").replace("?", "AH")
    without_it = contracted(upcard.new_game("australian-500", dealer=3, deals=[cards]), "7NT")
    assert with_it.view(1) == without_it.view(1)


def test_misere_options():
    assert not any("misere" in bid for bid in after(five_hundred(misere="off"), "7S").legal_actions())
    assert "misere" in five_hundred(misere="any-time").legal_actions()
    assert after(five_hundred(misere_rank="above-8S"), "7S 8S").legal_actions()[:3] == (
        "pass",
        "misere",
        "8C",
    )


def test_a_table_may_have_no_bids_of_no_trumps():
    game = five_hundred(no_trump_bids=False)
    assert after(game, "7H").legal_actions()[:3] == ("pass", "misere", "8S")
    assert not any(bid.endswith("NT") for bid in game.legal_actions())
    with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-no-trumps-not-played")):
        game.apply("seven no trumps")


@pytest.mark.parametrize(
    ("calls", "allowed"),
    [("", False), ("7NT", False), ("7S misere", False), ("8S", True), ("9NT", True), ("8S misere", True)],
)
def test_open_misere_may_need_an_eight_first(calls, allowed):
    game = after(five_hundred(open_misere="after-eight", misere_rank="above-8S"), calls)
    assert ("open-misere" in game.legal_actions()) == allowed
    if not allowed:
        assert game.deal.why_not("open-misere").id == "five-hundred-rules-open-misere-needs-eight"


def test_open_misere_may_be_the_highest_bid():
    game = five_hundred(open_misere_rank="highest").apply("10NT")
    assert game.legal_actions() == ("pass", "open-misere")


@pytest.mark.parametrize(
    ("options", "bid", "name"),
    [
        ({}, "10NT", "10 no trumps"),
        ({"no_trump_bids": False}, "10H", "10 hearts"),
        ({"open_misere_rank": "highest"}, "open-misere", "open misère"),
        ({"open_misere_rank": "highest", "misere": "off"}, "10NT", "10 no trumps"),
    ],
)
def test_the_highest_bid_can_be_neither_beaten_nor_raised(options, bid, name):
    game = five_hundred(raising=True, **options).apply(bid)
    with pytest.raises(upcard.IllegalAction, match=f"Nothing beats {name}: you can only pass"):
        game.apply("10S")
    assert after(game, "pass pass pass").deal.phase == "burying"


def test_an_australian_open_misere_is_shown_after_the_first_trick():
    game = contracted(five_hundred(LOWEST, "7S", kitty="JK AS AH", preset="australian-500"), "open-misere")
    assert not any(game.apply("5S").view(1).shown)
    assert len(leads(game, "5S").view(1).shown[0]) == 9
    assert played_out(game).scores == (500, 0, 500, 0)


@pytest.mark.parametrize(
    ("setup", "scores", "winners"),
    [
        ({"must_make_bid": False, "scores": (100, 490) * 2}, (140, 530), (1, 3)),
        ({"must_make_bid": False, "scores": (460, 490) * 2}, (500, 530), (0, 2)),
        ({"tens_stop": True, "scores": (100, 470) * 2}, (140, 490), ()),
        ({"tens_stop": True, "scores": (100, 520) * 2}, (140, 520), ()),
        ({"target": 300, "scores": (260, 0) * 2}, (300, 40), (0, 2)),
        ({"target": 1000, "scores": (460, 0) * 2}, (500, 40), ()),
        ({"deal_limit": 1}, (40, 40), (0, 1, 2, 3)),
        ({"deal_limit": 2, "scores": (460, 0) * 2}, (500, 40), ()),
    ],
)
def test_endings(setup, scores, winners):
    game = six_spades_made(**setup)
    assert (game.scores, game.winners) == (scores * 2, winners)


def test_minus_the_target_loses():
    game = five_hundred(LOWEST, ALL_THE_HEARTS, target=200)
    assert played_out(contracted(game, "7H")).winners == (1, 3)


def test_the_slam_floor_may_be_off():
    assert played_out(contracted(five_hundred(ALL_THE_HEARTS, slam_floor=False), "7H")).scores[0] == 200


def test_one_call_each():
    view = after(five_hundred(auction="one-call"), "6S 6C 6D pass").view(0)
    assert (view.contract, view.bidder) == ("6D", 2)


def test_a_pass_need_not_be_final():
    game = after(five_hundred(auction="pass-not-final"), "pass pass pass 6S")
    assert game.turn == 0
    view = after(game, "6C pass pass pass").view(0)
    assert (view.contract, view.bidder) == ("6C", 0)


def test_the_winner_may_raise_once_before_seeing_the_kitty():
    game = after(five_hundred(ALL_THE_HEARTS, raising=True), "6H pass pass pass")
    assert (game.turn, game.view(0).phase, game.view(0).kitty) == (0, "raising", ())
    assert game.apply("pass").view(0).contract == "6H"
    raised = game.apply("9H")
    assert played_out(after(raised, " ".join(raised.view(0).kitty))).scores == (400, 0, 400, 0)


def test_four_passes_may_be_played_for_tens():
    game = after(five_hundred(f"{ACES} KS KC KD KH QS", all_pass="no-trumps"), "pass pass pass pass")
    assert (game.turn, game.view(0).trumps, len(game.view(0).hand)) == (0, "NT", 10)
    assert leads(game, "AS AC AD AH KS KC KD KH QS JK").scores == (100, 0, 100, 0)


def test_american_500():
    game = five_hundred(ALL_THE_HEARTS, preset="american-500")
    with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-too-late-to-inkle")):
        after(game, "pass 6S 6H")
    assert after(game, "6S 6H pass pass").results[0].points == (0, 0, 0, 0)
    won = after(game, "8H pass pass pass")
    assert len(won.view(0).hand) == 15
    assert played_out(after(won, " ".join(won.view(0).kitty))).scores == (300, 0, 300, 0)


@pytest.mark.parametrize(("players", "size", "lowest"), [(3, 33, "7S"), (5, 53, "2S"), (6, 63, "2S")])
def test_the_pack_follows_the_table(players, size, lowest):
    pack = upcard.new_game("five-hundred", players=players).rules.cards
    assert (len(set(pack)), pack[0]) == (size, lowest)


def test_three_handed_defenders_score_their_own_tricks():
    game = five_hundred("7S 8S 9S 7C 8C 9C 7D 8D 9D TD", ALL_THE_HEARTS, players=3, scores=(-400, 0, 150))
    game = played_out(contracted(game, "6H"))
    assert (game.scores, game.winners) == ((-500, 100, 150), (2,))


class TestFiveHanded:
    def deal(self, **setup):
        return contracted(
            five_hundred(ALL_THE_HEARTS, "", "", "AS", kitty="AC 2D 3D", players=5, **setup), "8H"
        )

    def test_the_partner_is_secret_until_the_card_is_played(self):
        game = self.deal().apply("call:AS")
        assert [game.view(seat).bidders for seat in range(5)] == [(0,), (0,), (0,), (0, 3), (0,)]
        while "AS" not in game.legal_actions():
            game = game.apply(game.legal_actions()[0])
        assert game.apply("AS").view(1).bidders == (0, 3)

    @pytest.mark.parametrize(
        ("call", "scores"),
        [
            ("call:AS", (150, 0, 0, 150, 0)),
            *((alone, (300, 0, 0, 0, 0)) for alone in ("alone", "call:AH", "call:AC")),
        ],
    )
    def test_partners_win_half_each(self, call, scores):
        assert played_out(self.deal().apply(call)).scores == scores

    def test_calling_a_buried_card_looks_like_any_other_call(self):
        view = self.deal().apply("call:AC").view(1)
        assert view.partner_unknown

    @pytest.mark.parametrize("card", ["JK", "JH", "JD"])
    def test_the_top_trumps_cannot_be_called(self, card):
        with raises_saying(upcard.IllegalAction, msg("five-hundred-rules-not-callable")):
            self.deal().apply(f"call:{card}")

    def test_if_both_partners_go_out_the_higher_total_wins(self):
        assert played_out(self.deal(scores=(400, 0, 0, 450, 0)).apply("call:AS")).winners == (3,)

    def test_misere_is_played_alone_against_four(self):
        view = contracted(five_hundred(players=5), "misere").view(0)
        assert (view.phase, view.bidders, view.sitting_out) == ("playing", (0,), ())


class TestSixHanded:
    def test_elevens_twelves_and_thirteens_come_between_ten_and_jack(self):
        game = contracted(five_hundred("TD", "11D", "12D", "13D", "JD", players=6), "7NT")
        for seat, card in enumerate(["TD", "11D", "12D", "13D", "JD"]):
            game = game.apply(card)
            assert game.view(0).trick.winner == seat

    def test_two_teams_of_three(self):
        assert (
            played_out(
                contracted(five_hundred(ALL_THE_HEARTS.replace("9H 8H 7H", "13H 12H 11H"), players=6), "8H")
            ).scores
            == (300, 0) * 3
        )

    def test_both_partners_sit_out_a_misere(self):
        assert contracted(five_hundred(players=6), "misere").view(1).sitting_out == (2, 4)
