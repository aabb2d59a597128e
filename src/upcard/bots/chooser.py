"""What the arena and the environment take as a bot."""

from typing import Any, Protocol, TypeAlias


class Chooser(Protocol):
    def choose(self, view: Any, /) -> str | int: ...


AnyBot: TypeAlias = str | Chooser | type[Chooser]
"""A bot is given by its name, as an object, or as that object's class."""
