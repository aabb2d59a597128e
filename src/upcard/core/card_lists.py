"""Reading several cards as people write them: one by one, run together, or suit by suit."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import Literal, NamedTuple

from upcard.core.cards import CARDS, JOKER, Card, Hand
from upcard.core.errors import SetupError, quoted
from upcard.core.notation import PICTURES, RANK_WORDS, SUIT_WORDS, read_card, unadorned
from upcard.words import Message, msg, sentences

MAX_TEXT = 2000
ENCLOSING = "[](){}'\"“”\u2018’"
"""What a list may come wrapped in, when it is pasted from a program or a message."""

_PBN_SUITS = "SHDC"

_SIGNS = "".join(word for word in SUIT_WORDS if len(word) == 1)
_RANK = "(?:1[0-3]|[2-9tjqka])"
_SUIT = f"[{_SIGNS}]"
_DASH = "[-\u2010-\u2015−]"
_CARD = f"(?:{_RANK}{_SUIT}|jk|bj|lj)"
_HOLDING = f"(?:{_RANK}+|{_DASH}?)"
_BETWEEN = rf"\s,;|/&+!_{re.escape(ENCLOSING)}"
_TOKEN = (
    # PBN puts the hand's seat before it, and South is not spades.
    rf"(?i)(?<![^{_BETWEEN}])[nesw]:\s*(?={_HOLDING}(?:\.{_HOLDING}){{3}}(?![^{_BETWEEN}.]))"
    rf"|(?P<dotted>(?<![^{_BETWEEN}:]){_HOLDING}(?:\.{_HOLDING})+(?![^{_BETWEEN}]))"
    rf"|(?P<void>{_DASH}+|void\b)"
    r"|(?P<colon>[:=])"
    r"|(?:the|and)\b"
    rf"|(?P<of>of(?:[\s_]|{_DASH})+)?"
    rf"(?P<word>(?:big|high|little|small|low)(?:[\s_]|{_DASH})+joker\b|(?:(?!{_DASH})[^{_BETWEEN}.:=])+)"
)


class _Word(NamedTuple):
    """Some ranks, a suit, or both. A joker is a rank whose suit is empty."""

    text: str
    ranks: Sequence[str] = ()
    suit: str | None = None
    place: Literal["before", "after", "either"] = "either"
    """Where the suit stands, if that shows: before its ranks in "♠A" and "S:", and after them in "AS"."""
    dashed: bool = False
    """A dash follows the suit, which may mean a void."""


def read_list(text: str, pack: Container[Card]) -> Hand:
    """The cards in the order given. The pack only says whether "JK" may be a joker."""
    if len(text) > MAX_TEXT:
        raise SetupError(msg("core-text-too-long", most=MAX_TEXT))
    try:
        return tuple([CARDS[word] for word in text.split()])
    except KeyError:
        pass
    one_each = [read_card(part) for part in re.split("[,;]", text)]
    if all(one_each):
        return tuple(filter(None, one_each))
    words = _words(spaced_out(text), JOKER in pack)
    headed = _under_headings(words, JOKER in pack)
    if headed and headed.is_plain:
        return headed.cards
    try:
        paired = _beside_suits(words)
    except SetupError:
        if headed:
            return headed.cards
        raise
    if headed and headed.cards != paired:
        raise _unreadable(msg("core-two-readings", first=" ".join(headed.cards), second=" ".join(paired)))
    return paired


def spaced_out(text: str) -> str:
    """Ornaments are dropped, and each of Unicode's playing cards becomes a word of its own."""
    return "".join(f" {sign} " if sign in PICTURES else sign for sign in unadorned(text))


def run_together(word: str) -> list[str]:
    """The cards in a word such as "JHAHKH". Any other word has none."""
    return re.findall(f"(?i){_CARD}", word) if re.fullmatch(f"(?i){_CARD}+", word) else []


def _words(text: str, has_joker: bool) -> list[_Word]:
    words: list[_Word] = []
    for token in re.finditer(_TOKEN, text):
        bare_suit = words and not words[-1].ranks
        if token["dotted"]:
            words += _dotted(token[0], has_joker)
        elif token["void"] and bare_suit:
            words[-1] = words[-1]._replace(dashed=True)
        elif token["colon"] and bare_suit:
            words[-1] = words[-1]._replace(place="before")
        elif token["of"]:
            if (suit := SUIT_WORDS.get(token["word"].lower())) is None:
                raise _unreadable(msg("core-not-a-suit", given=quoted(token["word"])))
            words.append(_Word(token[0], (), suit, "after"))
        elif token["word"]:
            words += _read_word(token[0], has_joker)
    return words


def _dotted(text: str, has_joker: bool) -> list[_Word]:
    """A hand as PBN writes it. One more dot may end the sentence."""
    holdings = text.split(".")
    held = [holding for holding in holdings if _ranks(holding)]
    if len(holdings) == len(_PBN_SUITS) + 1 and not holdings[-1]:
        holdings.pop()
    if held and len(holdings) == len(_PBN_SUITS):
        suits = zip(holdings, _PBN_SUITS, strict=True)
        return [_Word(text, _ranks(holding), suit, "before", dashed=True) for holding, suit in suits]
    if len(held) > 1:
        raise _unreadable(msg("core-needs-four-suits", given=quoted(text), suits=len(holdings)))
    return [word for holding in held for word in _read_word(holding, has_joker)]


def _ranks(text: str) -> list[str]:
    return [RANK_WORDS[rank] for rank in re.findall(_RANK, text.lower())]


def _read_word(text: str, has_joker: bool) -> Iterator[_Word]:
    word = text.lower()
    if word in SUIT_WORDS:
        yield _Word(text, (), SUIT_WORDS[word])
    elif word in RANK_WORDS:
        yield _Word(text, [RANK_WORDS[word]])
    elif word[0] in SUIT_WORDS and word[1:] in RANK_WORDS:
        # Letter by letter, "♥jack" would be ♥JA and ♣K.
        yield _Word(text, [RANK_WORDS[word[1:]]], SUIT_WORDS[word[0]], "before")
    elif re.fullmatch(f"(?:{_SUIT}{_RANK}*)+", word):
        for suit, ranks in re.findall(f"({_SUIT})({_RANK}*)", word):
            yield _Word(text, _ranks(ranks), SUIT_WORDS[suit], "before")
    elif card := read_card(text):
        yield _Word(text, [card.rank or card], card.suit or "", "after")
    elif re.fullmatch(f"{_RANK}+", word):
        yield _Word(text, _ranks(word))
    elif re.fullmatch(f"{_RANK}+{_SUIT}", word):
        if has_joker and len(run_together(word)) > 1:
            raise _joker_or_two_cards(text)
        yield _Word(text, _ranks(word), SUIT_WORDS[word[-1]], "after")
    elif cards := run_together(text):
        for each in cards:
            yield from _read_word(each, has_joker)
    else:
        raise _unreadable(msg("core-not-a-card", given=quoted(text)))


def _unreadable(cause: Message) -> SetupError:
    return SetupError(sentences(cause, msg("core-ways-to-write-cards")))


def _joker_or_two_cards(text: str) -> SetupError:
    return SetupError(msg("core-joker-or-two-cards", given=quoted(text)))


def _cards(ranks: Sequence[str], suit: str) -> list[Card]:
    return [CARDS[rank + suit] for rank in ranks]


class _Headed(NamedTuple):
    cards: Hand
    is_plain: bool
    """It is laid out so that nothing else can be meant."""


def _under_headings(words: list[_Word], has_joker: bool) -> _Headed | None:
    """Each suit heads all the ranks up to the next, as in "♠ A K ♥ Q". Any other layout gives None."""
    cards: list[Card] = []
    headings: list[_Word] = []
    suit = None
    for word in words:
        if suit and not headings[-1].ranks and word.text.upper() == JOKER:
            if not has_joker:
                word = _Word(word.text, _ranks(word.text))
            elif not headings[-1].dashed:
                raise _joker_or_two_cards(f"{headings[-1].text} {word.text}")
        if word.suit is None and suit:
            headings[-1] = headings[-1]._replace(ranks=word.ranks)
            cards += _cards(word.ranks, suit)
        elif word.suit is None or (word.place == "after" and not word.ranks):
            return None
        else:
            cards += _cards(word.ranks, word.suit)
            if word.place != "after":
                headings.append(word)
            if word.suit:
                suit = None if word.place == "after" else word.suit
    voids = [heading for heading in headings if not heading.ranks]
    # A suit with no cards is a void only in a hand that is set out suit by suit.
    if len(voids) == len(headings) or (voids and len({each.suit for each in headings}) < len(headings)):
        return None
    all_four = [word.place for word in words if word.suit] == ["either"] * len(_PBN_SUITS)
    return _Headed(tuple(cards), all_four or all(void.dashed for void in voids))


def _beside_suits(words: list[_Word]) -> Hand:
    """Each suit goes with the ranks before it, or else with the one word after it."""
    cards: list[Card] = []
    waiting: list[_Word] = []
    has_heading = False
    for word in words:
        if word.ranks and word.suit is not None:
            if waiting:
                break
            cards += _cards(word.ranks, word.suit)
            has_heading |= word.place == "before"
        elif waiting and waiting[0].suit:
            if word.suit or waiting[0].place == "after":
                break
            cards += _cards(word.ranks, waiting.pop().suit or "")
            has_heading = True
        elif waiting and word.suit:
            # In "spades ace king queen of hearts" the king could be either's.
            if word.place == "before" or (has_heading and len(waiting) > 1):
                break
            cards += _cards([rank for each in waiting for rank in each.ranks], word.suit)
            waiting = []
        else:
            waiting.append(word)
    if waiting:
        lone = waiting[0]
        raise _unreadable(msg("core-suit-alone" if lone.suit else "core-rank-alone", given=quoted(lone.text)))
    return tuple(cards)
