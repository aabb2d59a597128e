"""The words of all trick-taking games, each explained where the help first uses it."""

import re
from collections.abc import Iterable

from upcard.guide.parts import GuideSection, Term

# A pattern that finds the word in any of its forms, and its meaning.
_TERMS = [
    (r"tricks?", "Trick", "One card from each player in turn. The player of the best card takes them all."),
    (r"partner(?:s|ships?)?", "Partners", "Players on the same side. Their tricks count together."),
    (
        r"trump(?:s|ed|ing)?",
        "Trumps",
        "A suit that beats the other three. To trump is to play one on another suit.",
    ),
    (r"bid(?:s|ding)?", "Bid", "To say, before the play, how many tricks you will take."),
    (r"contracts?", "Contract", "What a side has bid, and must now make."),
    (r"deals?", "Deal", "One sharing out of the cards, and all the tricks that are played with them."),
    (r"suits?", "Suit", "Spades, hearts, diamonds or clubs."),
    (r"leads?|led", "Lead", "To play the first card of a trick."),
    (r"follow(?:s|ing)? suit", "Follow suit", "To play a card of the suit that was led."),
    (r"discards?", "Discard", "To get rid of a card that will take no trick."),
    (r"voids?", "Void", "Without any card of a suit."),
    (r"ducks?|ducking", "Duck", "To play low on purpose, and let someone else take the trick."),
    (r"touching", "Touching cards", "Cards of one suit that are next in rank, such as the king and queen."),
    (r"cash(?:es|ing)?", "Cash", "To lead a card that is sure to win."),
]


def explain(sections: Iterable[GuideSection]) -> None:
    """Give each section the terms that no earlier one has used."""
    unused = list(_TERMS)
    for section in sections:
        text = " ".join([section.title, *section.paragraphs, *(each.caption for each in section.pictures)])
        used = [term for term in unused if re.search(rf"\b(?:{term[0]})\b", text, re.IGNORECASE)]
        section.terms = [Term(word=word, meaning=meaning) for _, word, meaning in used]
        unused = [term for term in unused if term not in used]
