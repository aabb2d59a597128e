"""A hand, in each way that people write one."""

import random
import re
import unicodedata

import pytest

import upcard
from upcard.ask.checking import CheckedStory
from upcard.ask.story import Story
from upcard.catalog import PRESETS, STANDARD
from upcard.core.card_lists import read_list
from upcard.core.cards import CARDS, JOKER, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS

WITH_JOKER, WITHOUT_JOKER = STANDARD["five-hundred"].cards, STANDARD["hearts"].cards
PACKS = sorted({preset.edited({"players": n}).cards for preset in PRESETS.values() for n in preset.players})


def by_suit(write, between=" ", void=None):
    """A form that goes suit by suit, from high to low, and has any jokers first."""

    def form(hand):
        held = {suit: [r for r in reversed(RANKS) if r + suit in hand] for suit in "SHDC"}
        suits = [write(suit, ranks or [void]) for suit, ranks in held.items() if ranks or void is not None]
        return " ".join([*(card for card in hand if not card.suit), between.join(suits)])

    return form


def tens(ranks):
    return [rank.replace("T", "10") for rank in ranks]


def picture(card):
    if not card.suit or card.rank in ("11", "12", "13"):
        return "🃟" if card == JOKER else f" {card} "
    return unicodedata.lookup(f"playing card {card.name}")


FORMS = {
    "clean": " ".join,
    "run together": "".join,
    "run together with tens": lambda hand: "".join(tens(hand)).lower(),
    "suit first": lambda hand: " ".join(card[-1] + card[:-1] if card.suit else card for card in hand),
    "a sentence": lambda hand: f"{', '.join(hand[:-1])} and {hand[-1]}.",
    "names": lambda hand: " and ".join(f"the {card.name}" for card in hand),
    "names with the suit first": lambda hand: " ".join(
        f"{SUIT_NAMES[card.suit]} {RANK_NAMES[card.rank]}" if card.suit else card.name for card in hand
    ),
    "brackets": lambda hand: f"[{', '.join(hand)}]",
    "Python's list": lambda hand: repr([str(card) for card in hand]),
    "pictures": lambda hand: "".join(map(picture, hand)),
    "PBN": by_suit(lambda suit, ranks: "".join(ranks), ".", void=""),
    "PBN with dashes and tens": by_suit(lambda suit, ranks: "".join(tens(ranks)), ".", void="-"),
    "signs": by_suit(lambda suit, ranks: SUIT_SYMBOLS[suit] + "".join(ranks)),
    "emoji": by_suit(lambda suit, ranks: f"{SUIT_SYMBOLS[suit]}\ufe0f{''.join(ranks)}", "", void=""),
    "a diagram": by_suit(lambda suit, ranks: " ".join([SUIT_SYMBOLS[suit], *tens(ranks)]), "\n", void="—"),
    "a diagram with gaps": by_suit(lambda suit, ranks: " ".join([SUIT_SYMBOLS[suit], *ranks]), void=""),
    "a newspaper": by_suit(lambda suit, ranks: f"{SUIT_SYMBOLS[suit]} {'-'.join(tens(ranks))}", void="void"),
    "colons": by_suit(lambda suit, ranks: f"{suit}: {' '.join(ranks)}"),
    "colons and commas": by_suit(
        lambda suit, ranks: f"{SUIT_NAMES[suit]}: {', '.join(ranks)}", "; ", void="-"
    ),
    "letters": by_suit(lambda suit, ranks: suit + "".join(ranks), "", void=""),
    "suit last": by_suit(lambda suit, ranks: "".join(ranks) + SUIT_SYMBOLS[suit]),
    "of a suit": by_suit(
        lambda suit, ranks: f"{' '.join(map(RANK_NAMES.get, ranks))} of {SUIT_NAMES[suit]}", ", "
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_random_hand_reads_back_as_itself(form):
    rng = random.Random(form)
    for _ in range(200):
        pack = rng.choice(PACKS)
        hand = rng.sample(pack, rng.choice([3, 5, 5, 10, 13]))
        assert sorted(read_list(text := FORMS[form](hand), pack)) == sorted(hand), text


@pytest.mark.parametrize("form", FORMS)
def test_the_library_a_set_deal_and_the_ask_screen_read_the_same_forms(form):
    game = upcard.new_game("euchre", seed=3, dealer=3)
    (*hands, [turned]), view = [*game.deal.dealt.hands, game.deal.dealt.extra], game.view(0)
    written = [FORMS[form](list(hand)) for hand in hands]
    assert upcard.position("euchre", hand=written[0], turned=turned) == view
    assert upcard.new_game("euchre", seed=3, dealer=3, deals=["|".join([*written, turned])]) == game
    assert sorted(CheckedStory(Story(preset="euchre", options={}, hand=written[:1])).story.hand) == sorted(
        view.hand
    )


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("AKQ.JT9.876.5432", "AS KS QS JH TH 9H 8D 7D 6D 5C 4C 3C 2C"),
        ("S:AJ.K.T9.", "AS JS KH TD 9D"),
        ("N: A.K.9.4", "AS KH 9D 4C"),
        ("S:AJ. H:K.", "AS JS KH"),
        (".AK..J.", "AH KH JC"),
        ("ak…", "AS KS"),
        ("AK.Q.9. JK", "AS KS QH 9D JK"),
        ("♠AKQ ♥JT9", "AS KS QS JH TH 9H"),
        ("S: A K Q H: J", "AS KS QS JH"),
        ("♠ A K ♥ ♦ Q ♣ 9", "AS KS QD 9C"),
        ("♠ A K ♥ - ♦ Q", "AS KS QD"),
        ("JHAHKH9C9S", "JH AH KH 9C 9S"),
        ("JS, JC and AS", "JS JC AS"),
        ("[JS, JC]", "JS JC"),
        ("🂡🂽 🃊🃒🃏", "AS QH TD 2C JK"),
        ("AS - KS - 10-H", "AS KS TH"),
        ("AS.KS.QS.JS", "AS KS QS JS"),
        ("ace-of-spades, 10ofhearts ten_of_clubs", "AS TH TC"),
        ("big joker the little joker joker", "BJ LJ JK"),
        ("ten of hearts, 5 c;joker  AS", "TH 5C JK AS"),
        ("hearts ten, 5 c", "TH 5C"),
        ("ace, king and queen of spades", "AS KS QS"),
        ("♠AK, queen of hearts", "AS KS QH"),
        ("♥JK ♠9", "JH KH 9S"),
        ("♥jack ♠9", "JH 9S"),
        ("H: J K", "JH KH"),
        ("♠ A ♥ - JK", "AS JK"),
        ("AS JK 5H", "AS JK 5H"),
    ],
)
def test_cards_come_in_the_order_written(text, cards):
    assert read_list(text, WITH_JOKER) == tuple(cards.split())


@pytest.mark.parametrize(("text", "cards"), [("♠ A ♥ JK", "AS JH KH"), ("JKAH", "JH KH AH")])
def test_jk_is_two_cards_only_where_it_cant_be_the_joker(text, cards):
    assert read_list(text, WITHOUT_JOKER) == tuple(cards.split())
    with pytest.raises(upcard.SetupError, match="could be one card or two"):
        read_list(text, WITH_JOKER)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AS ZZ", "'ZZ' is not a card"),
        ("♠AKxx", "'♠AKxx' is not a card"),
        ("aces, kings", "'aces' is not a card"),
        ("🂬", "is not a card"),
        ("JS K AH", "'K' has no suit"),
        ("AKQ JT9 876 5432", "'AKQ' has no suit"),
        ("AS KS hearts", "'hearts' has no cards"),
        ("ace of spuds", "'spuds' is not a suit"),
        ("AKQ.JT9.876", "has 3 suits, and needs all four"),
        ("S:AJ.K", "has 2 suits, and needs all four"),
        ("♠ A.K.Q.5", "'♠' has no cards"),
        ("♠ A K ♥ ♦ Q", "could be AS KS QD or AS KH QD"),
        ("spades ace king queen of hearts", "'king' has no suit"),
    ],
)
def test_a_refusal_names_the_cause_and_shows_forms_that_work(text, why):
    with pytest.raises(upcard.SetupError, match=why) as refused:
        read_list(text, WITH_JOKER)
    forms = re.search("Write cards as (.+), as (.+), or as (.+) in the order", str(refused.value)).groups()
    assert {read_list(form, WITH_JOKER) for form in forms} == {("AS", "KS", "QH")}


def test_any_text_gives_cards_or_a_refusal():
    rng, outcomes = random.Random(0), set()
    pieces = [*"AKJT910SHDC♠♥..-:, İſ🂡\u0301", " ", " ", "JK", "of ", "joker", "ten", "hearts", "void", "and"]
    for _ in range(3000):
        try:
            cards = read_list("".join(rng.choices(pieces, k=rng.randint(1, 7))), rng.choice(PACKS))
        except upcard.SetupError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert all(card is CARDS[card] for card in cards)
    assert outcomes == {"read", "refused"}


def test_long_text_is_refused_unread():
    with pytest.raises(upcard.SetupError, match="over 2,000 characters"):
        read_list("AS " * 700, WITH_JOKER)
