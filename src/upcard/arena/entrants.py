"""Who can enter a match: a level, a command, or a bot written in Python."""

import shlex
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from upcard.arena.failures import BotFailed, traceback_of
from upcard.arena.importing import REFERENCE, imported
from upcard.arena.outside import Outside
from upcard.bots import LEVELS_FOR_PROGRAMS, bot
from upcard.bots.chooser import AnyBot, Chooser
from upcard.core.errors import UpcardError, quoted


class Entrant(NamedTuple):
    """Either `make`, which takes a seed, or `command`."""

    name: str
    make: Callable[[int], Chooser] | None = None
    command: tuple[str, ...] = ()

    def clock(self) -> float:
        """Processor time where we can read it, since that doesn't stretch on a busy machine."""
        return time.process_time() if self.make else time.perf_counter()


def entrant(who: AnyBot) -> Entrant:
    if not isinstance(who, str):
        name = getattr(who, "__name__", type(who).__name__)
        return Entrant(name, _Copies(who, name))
    text = who.strip()
    if text.lower() in LEVELS_FOR_PROGRAMS:
        return Entrant(text.lower(), partial(bot, text.lower()))
    reference = REFERENCE.fullmatch(text)
    try:
        command = tuple(shlex.split(text))
    except ValueError as error:
        if not reference:
            raise UpcardError(f"Can't read the command {quoted(text)}: {str(error).lower()}.") from None
        command = ()
    if command and shutil.which(command[0]):
        return Entrant(text, command=command)
    if reference:
        return Entrant(text, _Imported(reference["source"], reference["name"]))
    levels = ", ".join(LEVELS_FOR_PROGRAMS)
    raise UpcardError(
        f"{quoted(text)} is neither a level ({levels}) nor a program that can be run. "
        "Give a Python class after its module, as my_bot:MyBot, "
        'or a script with its interpreter, in quotes: "python my_bot.py".'
    )


class _Copies:
    """Makes a bot for each seat of each game, so that none remembers another's cards."""

    def __init__(self, original: Any, name: str) -> None:
        if not callable(getattr(original, "choose", None)):
            raise UpcardError(f"{name} is not a bot: give a class or an object with a method choose(view).")
        self._original = original

    def __call__(self, seed: int) -> Chooser:
        player: Chooser = self._original
        if isinstance(player, type):
            player = player()
        else:
            # One that can't be copied, because it holds a connection, say, plays every seat itself.
            with suppress(Exception):
                player = deepcopy(player)
        return player


class _Imported(_Copies):
    def __init__(self, source: str, name: str) -> None:
        super().__init__(imported(source, name), name)
        self._reference = source, name

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        """Each process imports it afresh, so it needn't pickle."""
        return _Imported, self._reference


class Bench:
    """Seats entrants, keeping one running program for each command."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._running: dict[Entrant, Outside] = {}

    def seat(self, who: Entrant, seed: int) -> Chooser:
        if who.make:
            try:
                return who.make(seed)
            except (Exception, SystemExit) as error:
                raise BotFailed(f'The bot "{who.name}" could not be made.\n\n{traceback_of(error)}') from None
        if who not in self._running:
            self._running[who] = Outside(who.name, who.command, self.timeout)
        return self._running[who]

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()
