"""What a guide to a game is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from upcard.table.house_rules import Difference
from upcard.words import Message, Text


@dataclass(kw_only=True, slots=True)
class Picture:
    """A row of cards, such as a hand or a trick, with some raised and some greyed."""

    caption: Text
    cards: list[str]
    marked: list[str] = field(default_factory=list)
    dimmed: list[str] = field(default_factory=list)


@dataclass(kw_only=True, slots=True)
class Term:
    word: Text
    meaning: Text


@dataclass(kw_only=True, slots=True)
class GuideSection:
    title: Text
    paragraphs: list[Text]
    pictures: list[Picture] = field(default_factory=list)
    table: list[list[Text]] = field(default_factory=list)
    """The first row and the first column are headings. A heading that is a suit's letter is drawn."""
    terms: list[Term] = field(default_factory=list)
    """The words that the help first uses here."""


class Topic(NamedTuple):
    """A piece of advice, or a question with its answer."""

    title: Message
    """Its attribute `body` is the advice or the answer."""
    picture: Picture | None = None
    applies: bool = True
    """It is shown only at a table where it is true."""
    terms: Sequence[Term] = ()


class GameGuide(Protocol):
    """The `guide` module of a game's folder. Each function is given the game's own `Rules`."""

    ORIGINS: Text
    """Where the game comes from, in a paragraph. It may be empty."""
    NAMES: Text
    """Its other names and its relatives, in a sentence or two. It may be empty."""

    def sections(self, rules: Any) -> list[GuideSection]:
        """The rules in force, from the aim to the ending.

        Every option must change the words, and every pictured card must be in the table's pack.
        A section or a piece of advice lists the terms that it may be the first to use.
        """

    def advice(self, rules: Any) -> Sequence[Topic]:
        """How to play well, and the usual mistake. The most useful comes first."""

    def questions(self, rules: Any) -> Sequence[Topic]:
        """What a newcomer asks at the table, each in their own words."""


@dataclass(kw_only=True, slots=True)
class Meaning:
    call: Text
    shows: Text


@dataclass(kw_only=True, slots=True)
class ConventionCard:
    """What can be counted on from a computer player at any level."""

    promises: list[Meaning]
    customs: list[Text]


@dataclass(kw_only=True, slots=True)
class Guide:
    """How to play under one table's rules."""

    game: str
    title: Text
    differences: list[Difference]
    sections: list[GuideSection]
    advice: list[GuideSection]
    conventions: ConventionCard
    questions: list[GuideSection]
    origins: Text
    names: Text
    report: Text
    """The rules as text to paste into a message."""


def section(
    title: Text,
    *paragraphs: Text | Literal[False],
    pictures: Sequence[Picture] = (),
    table: Sequence[list[Text]] = (),
    terms: Sequence[Term] = (),
) -> GuideSection:
    """A section without the paragraphs that are false."""
    kept = [paragraph for paragraph in paragraphs if paragraph]
    return GuideSection(title=title, paragraphs=kept, pictures=[*pictures], table=[*table], terms=[*terms])
