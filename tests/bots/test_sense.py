"""What the bots never do, whatever their weights. `benchmarks/blunders` scores what depends on those."""

import re

import pytest

import upcard
from tests.games.euchre.deals import euchre
from tests.support import after, contracted, five_hundred
from upcard.bots.expert.candidates import candidates
from upcard.bots.sim import replay
from upcard.games.spades.conventions import conceding_bids

all_levels = pytest.mark.parametrize("level", ["casual", "strong", "expert"])
levels = pytest.mark.parametrize("level", ["strong", "expert"])


def choice(level, game):
    return upcard.bot(level).choose(game.view(game.turn))


def thought_of(view):
    """All that `club`, `strong`, `expert` or the coach could choose, with any weights."""
    found = candidates(view, replay.position(view), "small", every_action=False)
    return {action for candidate in found if candidate.natural for action in candidate.alike}


def fault(game, wrong, **position):
    return game, position, set(wrong.split())


FAULTS = {
    "the jack of diamonds is there to take": fault(
        "hearts", "3D 5D 6D 9D", hand="3S JS QS KS AS 2C 3D 5D 6D 9D AD 3H AH", seat=0, dealer=2,
        received="JC AC TD", leader=0, jack_of_diamonds=True,
        actions="QS KS AS 2C 8C TS KC 3C AC 6C KH JS 8S 9S QC 3S 2S 6S 7D 5S 8H JC 4S 4D QD TD KD 2D "
        "8D JD",
    ),
    "the jack is there to take late in the deal": fault(
        "hearts", "2D TD", hand="2S KS 5C 8C TC QC AC 5D QD AD 6H 7H AH", seat=1, dealer=0,
        received="2D TD 9H", leader=3, jack_of_diamonds=True,
        actions="KS AC AH 2C AS QC AC 3D KD 9D AD 2S 4S TS JS 5S 9H KS 7S 2H KH QH 7H 3S 9S 6H AH 3H "
        "TC JH KC 4D 6D QS 5D 3C 8H 5C 9C 7D JD 5H",
    ),
    "a moon must be stopped": fault(
        "hearts", "5H", hand="6S TS 2C 4C 5C 7C 8C 9C 6D 7D 9D 5H QH",
        seat=3, dealer=3, leader=3, passing="none",
        actions="2C AC 3C 6C AD 2D 4D 6D KD TD 5D 7D KC TC JH 4C QC QS KH 5C JC 7H 2S 7C TH 8H 5S",
    ),
    "a contract is at stake beside a nil": fault(
        "spades", "8C 6D", hand="8S QS KS AS 2C 8C TC AC 3D 6D JD KD 2H", seat=0, dealer=0,
        actions="3 0 3 6 AD QD 2D 3D KC 5C 7C AC JD 6S 9D 7D 4H 3H JH 2H 3S AS TS 2S KD JS 5D 8D "
        "6C 4C JC 2C 4S KS 7H AH QS 8H QH 5S TC QC 3C 9C 9H 6H 7S",
    ),
    "the last bid must beat theirs": fault(
        "spades", "1 2 3", hand="3S 4S KS 2C 4C 6C KC AC 5D QD 2H 5H TH",
        seat=3, dealer=3, scores=(460, 465, 460, 465),
        actions="1 2 5",
    ),
    "the dealer gets the right bower": fault(
        "euchre", "D:alone", hand="QC 9D TD AD JH", seat=2, dealer=1, turned="JD",
    ),
    "the dealer gets the only missing top trump": fault(
        "euchre", "H:alone", hand="JD TH QH KH AH", seat=2, dealer=3, turned="JH",
        actions="pass pass",
    ),
    "a defender has the top trump and an ace": fault(
        "euchre", "AD", hand="QS QC AD TH KH", seat=0, dealer=0, turned="9H",
        actions="H QS JH JD AH 9H AC TC JC QC KC 9S JS TH",
    ),
    "the last two cards are trumps": fault(
        "euchre", "QS", hand="9S QS AS KD AD", seat=2, dealer=3, turned="JD",
        actions="pass pass pass pass pass pass S JS TS 9S TH 9D TD KD QC AD QH QD 9C",
    ),
    "a loner may be overtrumped": fault(
        "euchre", "9D", hand="QS 9D JD KD JH", seat=1, dealer=2, turned="AS",
        actions="pass pass pass pass pass pass D:alone AH",
    ),
    "both opponents are out of trumps": fault(
        "euchre", "JD", hand="QC AC TD JD TH", seat=3, dealer=0, turned="9D",
        actions="pass pass pass pass H JH TS TH 9S 9C KC AC JC",
    ),
    "the maker has the left, the ace and a low trump": fault(
        "euchre", "9S", hand="JC AS 9S QH AH", turned="TS",
        actions="S ?",
    ),
    "the tenth bag can be ducked": fault(
        "spades", "AH", hand="2S 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H AH", seat=3, dealer=3, scores=(0, 109) * 2,
        actions="1 1 1 1 7C AC 8C 3C KC 9C 4C TC 6D 7D 2D AD KD 8D 9D 3D KH 6H 5H",
    ),
    "its partner's trump can't be beaten": fault(
        "euchre", "JH", hand="JH 9H 9S TS 9C", seat=2, dealer=3, turned="TH", actions="H ? JD QH",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", FAULTS)
def test_no_level_can_commit_a_plain_fault(name):
    game, position, wrong = FAULTS[name]
    view = upcard.position(game, **position)
    assert wrong < set(view.legal)
    assert not wrong & {upcard.bot("casual").choose(view), *thought_of(view)}


def test_casual_takes_a_trick_that_it_needs_while_the_nil_is_safe():
    actions = (
        "4 2 0 3 AH 3H KH 4H QH 7H 6H 5H KC 3C QC 2C JC 9C TC 8C QD AD KD 2D 3D 6D 4D 7D 7C QS AC 8H "
        "5D 9D 9H 4S 5C AS 6C KS TH 2H JH 5S 7S 8D 6S"
    )
    view = upcard.position(
        "spades", hand="3S TS JS KS 2C 8C 2D 4D 4H 5H 8H 9H JH", seat=3, dealer=3, actions=actions
    )
    assert upcard.bot("casual").choose(view) == "TS"


@pytest.mark.parametrize(
    ("hand", "turned", "scores", "call"),
    [
        ("9C TC QD 9H KH", "JS", (9, 6), "S"),
        ("9C TC QD 9H AH", "JS", (9, 7), "S"),
        ("9C TC QD 9H KH", "QS", (9, 7), "S"),
        ("9C TC QD 9H AH", "QS", (9, 6), "pass"),  # An ace is some defence.
        ("9C TC AD 9H AH", "JS", (9, 6), "pass"),
        ("JS TC QD 9H KH", "QS", (9, 6), "pass"),  # The right bower stops any loner.
        ("9C TC QD 9H KH", "JS", (9, 8), "pass"),  # A euchre would lose the game.
        ("9C TC QD 9H KH", "JS", (9, 5), "pass"),
        ("9C TC QD 9H KH", "JS", (8, 7), "pass"),
    ],
)
def test_every_level_donates_just_when_a_loner_threatens_the_game(hand, turned, scores, call):
    view = euchre(hand, turned=turned, scores=scores * 2).view(0)
    assert {upcard.bot("casual").choose(view), *thought_of(view)} == {call}


@pytest.mark.parametrize(
    ("bids", "scores", "low_bid_is_open"),
    [
        ("1 2 5", (460, 465), False),
        ("1 2 5", (430, 435), True),  # Their contract doesn't end the game.
        ("1 2 5", (467, 465), True),  # They can be given a tenth bag.
        ("0 2 6", (460, 465), True),  # Their nil can be broken.
        ("1 2 5", (460, 400), True),  # No bid would be enough.
    ],
)
def test_a_low_last_bid_is_barred_only_when_it_has_no_other_way_to_win(bids, scores, low_bid_is_open):
    hand = "3S 4S KS 2C 4C 6C KC AC 5D QD 2H 5H TH"
    view = upcard.position("spades", hand=hand, seat=3, dealer=3, actions=bids, scores=scores * 2)
    assert ("2" in thought_of(view)) == low_bid_is_open == ("2" not in conceding_bids(view))


@pytest.mark.parametrize(
    ("hand", "sound"),
    [
        ("5S 6S 9S 5C TC KC 4D JD 4H QH", True),
        ("5S 6S AS 5C 6C KC 4D 5D 4H QH", False),
        ("5S 6S 7S 5C 6C 7C 4D 5D 4H JK", False),
    ],
)
def test_a_misere_promises_no_joker_and_few_high_cards(hand, sound):
    assert ("misere" in thought_of(five_hundred(hand, misere="any-time").view(0))) == sound


@all_levels
@pytest.mark.parametrize(
    ("deal", "bids"),
    [
        (
            "3C 4C 5C 6C 7C 8C 9C | 4H 5H 6H 7H 8H 9H TH | 6D 7D 8D 9D TD JD QD | AC 2H 3H 4D 5D 6S 7S | 2C",
            "2 2 2",
        ),
        ("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS KH 9C | 7S", "1 0 1"),
        ("KD 3C | 4C 5C | 9H TH | AS 2H | 7S", "1 0 0"),
        ("KD 3C 2D 6H | 4C 5C 8D QS | 9H TH 3D JS | KS 8H 9C 5D | AS", "1 1 1"),
    ],
)
def test_hooked_off_one_it_never_bids_nothing_with_the_top_trump(level, deal, bids):
    cards = len(deal.partition("|")[0].split())
    game = upcard.new_game("oh-hell", seed=0, schedule=(cards,) * 9, dealer=3, deals=[deal])
    assert int(choice(level, after(game, bids))) >= 2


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


@levels
@pytest.mark.parametrize("hand", ["JK 9S 7S 8C 6C TD 7D 5D 9H 6H", "JK QS 7S JC 6C TD 7D 5D QH 6H"])
def test_the_joker_alone_is_no_reason_to_bid_more_than_six_no_trumps(level, hand):
    assert not re.fullmatch("([789]|10)NT", choice(level, five_hundred(hand)))


@all_levels
def test_it_bids_a_sure_game(level):
    game = five_hundred("", "", "", "JK JH JD AH KH QH TH 9H 7H 4H")
    assert choice(level, after(game, "pass pass pass")) == "10H"


@all_levels
def test_it_keeps_the_top_trump_for_the_one_trick_that_it_needs(level):
    game = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["9D 2C | 4D 3C | 3D 4C | AS JH | 7S"])
    assert choice(level, after(game, "1 0 1 1 9D 4D 3D")) == "JH"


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


@all_levels
def test_the_joker_calls_for_the_suit_of_the_last_card(level):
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
    assert choice(level, game) == "JK:H"
