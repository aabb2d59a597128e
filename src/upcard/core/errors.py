"""The library's refusals. Each says why in a player's words."""

import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from upcard.words import Text, in_english, msg


class Picklable(Exception):
    """An error that crosses between processes whole, whatever its `__init__` takes.

    Pickle would call the class with the message, and a process pool hangs when that fails.
    """

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuilt, (type(self), self.args), self.__dict__


def _rebuilt(kind: type[Picklable], args: tuple[object, ...]) -> Picklable:
    return kind.__new__(kind, *args)


class UpcardError(Picklable, ValueError):
    """Something was asked that can't be done. Any other error is a fault of ours, and gets a traceback.

    A screen is sent its `text`. To a program it is an ordinary error with an English message.
    """

    def __init__(self, text: Text = "") -> None:
        self.text = text
        self._args: tuple[Any, ...] = (text,) if text else ()

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(in_english(list(self._args)))

    @args.setter
    def args(self, args: Iterable[Any]) -> None:
        self._args = tuple(args)
        self.text = str(Exception(*self._args))

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class IllegalAction(UpcardError):
    """The rules don't allow this action now. It is a `ValueError` whose message tells a player why."""


class UnreadableAction(IllegalAction):
    """An `IllegalAction` whose text isn't a card, bid or call at all. The message says what is wanted."""


class RecordError(UpcardError):
    """`upcard.loads` can't read a record, or it holds an illegal game. A `ValueError` that says where."""


class SetupError(UpcardError):
    """A game can't be set up this way. It is a `ValueError`.

    `why` is the cause, and `fix` a dict of the nearest options that would work, empty if there are none.
    """

    def __init__(self, cause: Text, fix: Mapping[str, object] | None = None) -> None:
        self.cause = cause
        self.fix = dict(fix or {})
        nearest = ", ".join(f"{name}={value!r}" for name, value in self.fix.items())
        super().__init__(msg("core-try-instead", cause=cause, options=nearest) if nearest else cause)

    @property
    def why(self) -> str:
        return str(self.cause)


def quoted(value: object) -> Text:
    """Someone's input, short and free of control characters, for use in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return msg("core-huge-number")
    return reprlib.repr(str(value) if isinstance(value, str) else value)
