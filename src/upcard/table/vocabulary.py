"""All of a game's words for its actions, for a page that is given bare ones such as ``7H`` or ``call:AS``."""

from dataclasses import dataclass

from upcard.table.part import table_part
from upcard.table.wording import Calling, Choosing
from upcard.words import Text


@dataclass(kw_only=True, slots=True)
class CallText:
    """All but ``spoken`` are marked text."""

    text: Text
    brief: Text
    spoken: Text
    deed: Text


@dataclass(kw_only=True, slots=True)
class Wording:
    """How to write a game's actions, by phase. One that is not among the calls is a card."""

    calls: dict[str, dict[str, CallText]]
    verbs: dict[str, Text]
    """What is done with a card."""


def wording(game: str) -> Wording:
    part = table_part(game)
    phases = {**part.phases, "playing": part.playing}
    return Wording(
        calls={
            name: {
                action: CallText(text=words.text, brief=words.brief, spoken=words.spoken, deed=words.deed)
                for action, words in phase.calls.items()
            }
            for name, phase in phases.items()
            if not isinstance(phase, Choosing)
        },
        verbs={name: phase.verb for name, phase in phases.items() if not isinstance(phase, Calling)},
    )
