"""The questions about one deal. A game asks them in order, and the first with no answer stops it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from upcard.words import Message, Template, Text, msg, template

Answers: TypeAlias = dict[str, str]
"""By each question's key. They are stored, so a key and its values never change their meaning."""
Layout: TypeAlias = Literal["numbers", "words", "ladder"]


@dataclass(kw_only=True, slots=True)
class PadChoice:
    value: str
    text: Text
    """Marked, unless `is_name`."""
    spoken: Text | None = None
    is_name: bool = False
    why_not: Text | None = None


@dataclass(kw_only=True, slots=True)
class PadQuestion:
    key: str
    topic: Text
    """What it is about, in a word or two. Questions in a row with one topic are shown together."""
    whose: Text
    """The player or side that it is about, if any."""
    prompt: Text
    note: Text = ""
    layout: Layout = "words"
    choices: list[PadChoice] = field(default_factory=list)
    answer: PadChoice | None = None

    @property
    def open_choices(self) -> list[PadChoice]:
        return [choice for choice in self.choices if choice.why_not is None]


class Counted(NamedTuple):
    """Things that the players share out in a deal, such as its tricks."""

    key: str
    prompt: Template
    """It has the blank `name`."""
    must_add_up: Template
    """It has the blanks `total` and `left`."""


TRICKS_TAKEN = Counted(
    "tricks", template("pad-tricks", "name"), template("pad-tricks-must-add-up", "total", "left")
)


class Unanswered(Exception):
    """The last of `Asker.asked` needs an answer."""


def seat_key(kind: str, seat: int) -> str:
    return f"{kind} {seat}"


def numbers(values: Iterable[int], barred: Mapping[int, Text] | None = None) -> list[PadChoice]:
    return [PadChoice(value=str(n), text=str(n), why_not=(barred or {}).get(n)) for n in values]


def side_name(players: list[Text]) -> Text:
    return msg("pad-side", players=players) if len(players) > 1 else players[0]


class Asker:
    def __init__(self, answers: Answers, names: Sequence[Text]) -> None:
        self.answers, self.names = answers, names
        self.asked: list[PadQuestion] = []

    def __call__(
        self,
        key: str,
        prompt: Message,
        choices: list[PadChoice],
        layout: Layout = "words",
        whose: Text = "",
        note: Text = "",
    ) -> str:
        """An answer that no longer fits is asked for again. The only possible one is filled in.

        In the catalogue, a prompt has its question's topic as the attribute `topic`.
        """
        topic = prompt.attribute("topic")
        question = PadQuestion(
            key=key, topic=topic, whose=whose, prompt=prompt, note=note, layout=layout, choices=choices
        )
        self.asked.append(question)
        possible = question.open_choices
        given = (choice for choice in possible if choice.value == self.answers.get(key))
        question.answer = possible[0] if len(possible) == 1 else next(given, None)
        if question.answer is None:
            raise Unanswered
        return question.answer.value

    def side_name(self, side: Sequence[int]) -> Text:
        return side_name([self.names[seat] for seat in side])

    def who(
        self, key: str, prompt: Message, seats: Iterable[int], others: Mapping[str, Text] | None = None
    ) -> int | str:
        """A seat, or the value of one of the `others`."""
        choices = [PadChoice(value=str(seat), text=self.names[seat], is_name=True) for seat in seats]
        choices += [PadChoice(value=value, text=text) for value, text in (others or {}).items()]
        answer = self(key, prompt, choices)
        return int(answer) if answer.isdigit() else answer

    def whether(self, key: str, prompt: Message, whose: Text = "") -> bool:
        choices = [PadChoice(value="yes", text=msg("pad-yes")), PadChoice(value="no", text=msg("pad-no"))]
        return self(key, prompt, choices, whose=whose) == "yes"

    def bid(self, seat: int, choices: list[PadChoice], note: Text = "") -> str:
        name = self.names[seat]
        return self(seat_key("bid", seat), msg("pad-bid", name=name), choices, "numbers", name, note)

    def shares(self, things: Counted, total: int, sides: Sequence[Sequence[int]]) -> tuple[int, ...]:
        """By seat, how many of the things each side took, all given to its first seat. They must add up."""
        taken, left = [0] * len(self.names), total
        for side in sides:
            name, least = self.side_name(side), left if side is sides[-1] else 0
            why = things.must_add_up(total=total, left=left)
            choices = numbers(range(total + 1), {n: why for n in range(total + 1) if not least <= n <= left})
            key, prompt = seat_key(things.key, side[0]), things.prompt(name=name)
            note = msg("pad-left", left=left, total=total) if left < total else ""
            taken[side[0]] = int(self(key, prompt, choices, "numbers", name, note))
            left -= taken[side[0]]
        return tuple(taken)
