"""What is said when a bot ends a match."""

import importlib
from collections.abc import Mapping
from pathlib import Path
from traceback import TracebackException

from upcard.core.view import View

_OUR_CALLERS = (str(Path(__file__).parent), "<frozen importlib", str(Path(importlib.__file__).parent))


class BotFailed(RuntimeError):
    """A bot raised an error, hung, died or broke the rules. `view` is the position, if it had one."""

    def __init__(self, message: str, view: View | None = None) -> None:
        super().__init__(message)
        self.view = view


def traceback_of(error: BaseException) -> str:
    """The traceback from the bot's own code on. It is text, since not every error can be pickled."""
    trace = TracebackException.from_exception(error)
    while trace.stack and trace.stack[0].filename.startswith(_OUR_CALLERS):
        del trace.stack[0]
    return "".join(trace.format()).rstrip()


def described(position: Mapping[str, object]) -> str:
    """A line for each field of a position, but for the rules, which whoever began the match knows."""
    width = max(map(len, position))
    fields = (f"  {name:{width}}  {_plain(value)}" for name, value in position.items() if name != "rules")
    return "\n".join(fields)


def _plain(value: object) -> str:
    if not isinstance(value, tuple | list):
        return str(value)
    separator = ", " if any(isinstance(item, tuple | list) for item in value) else " "
    return separator.join(map(_plain, value)) or "-"
