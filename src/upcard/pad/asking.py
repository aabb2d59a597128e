"""The questions about one deal. A game asks them in order, and the first with no answer stops it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from upcard.words import Text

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


class Unanswered(Exception):
    """The last of `Asker.asked` needs an answer."""


def numbers(values: Iterable[int], barred: Mapping[int, str] | None = None) -> list[PadChoice]:
    return [PadChoice(value=str(n), text=str(n), why_not=(barred or {}).get(n)) for n in values]


class Asker:
    def __init__(self, answers: Answers, names: Sequence[str]) -> None:
        self.answers, self.names = answers, names
        self.asked: list[PadQuestion] = []

    def __call__(self, question: PadQuestion) -> str:
        """An answer that no longer fits is asked for again. The only possible one is filled in."""
        self.asked.append(question)
        possible = question.open_choices
        given = (choice for choice in possible if choice.value == self.answers.get(question.key))
        question.answer = possible[0] if len(possible) == 1 else next(given, None)
        if question.answer is None:
            raise Unanswered
        return question.answer.value

    def side_name(self, side: Sequence[int]) -> str:
        return " & ".join(self.names[seat] for seat in side)

    def who(
        self, key: str, topic: str, prompt: str, seats: Iterable[int], others: Mapping[str, str] | None = None
    ) -> int | str:
        """A seat, or the value of one of the `others`."""
        choices = [PadChoice(value=str(seat), text=self.names[seat], is_name=True) for seat in seats]
        choices += [PadChoice(value=value, text=text) for value, text in (others or {}).items()]
        answer = self(PadQuestion(key=key, topic=topic, whose="", prompt=prompt, choices=choices))
        return int(answer) if answer.isdigit() else answer

    def whether(self, key: str, topic: str, prompt: str, whose: str = "") -> bool:
        choices = [PadChoice(value="yes", text="Yes"), PadChoice(value="no", text="No")]
        return self(PadQuestion(key=key, topic=topic, whose=whose, prompt=prompt, choices=choices)) == "yes"

    def shares(self, things: str, total: int, sides: Sequence[Sequence[int]]) -> tuple[int, ...]:
        """By seat, how many of the things each side took, all given to its first seat. They must add up."""
        taken, left = [0] * len(self.names), total
        for side in sides:
            name, least = self.side_name(side), left if side is sides[-1] else 0
            why = f"The {things} must add up to {total}, which leaves {left}."
            question = PadQuestion(
                key=f"{things} {side[0]}",
                topic=things.capitalize(),
                whose=name,
                prompt=f"How many {things} did {name} take?",
                note=f"{left} of {total} left" if left < total else "",
                layout="numbers",
                choices=numbers(
                    range(total + 1), {n: why for n in range(total + 1) if not least <= n <= left}
                ),
            )
            taken[side[0]] = int(self(question))
            left -= taken[side[0]]
        return tuple(taken)
