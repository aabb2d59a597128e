"""Reads JSON a part at a time. Parsed whole, a text may take twenty times its own size in memory."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()
_USUAL_PART = 20_000


class Damaged(Exception):
    """The text is not JSON, or not of the shape that was asked for."""


class TooLarge(Exception):
    """A value has not ended within the size allowed."""


class Reader:
    def __init__(self, text: str, at: int = 0) -> None:
        self.text, self.at = text, at

    def value(self, most: int) -> Any:
        """The next value, of at most so many characters."""
        self._skip_space()
        # The parser has no limit of its own, so it is shown only so much. Copying the most each time is slow.
        for size in (_USUAL_PART, most // 10, most):
            try:
                value, length = _DECODER.raw_decode(self.text[self.at : self.at + size])
            except json.JSONDecodeError as error:
                ran_out = error.msg.startswith("Unterminated") or error.pos > size - len("-Infinity")
                if not ran_out or self.at + size >= len(self.text):
                    raise Damaged from None
            except (ValueError, RecursionError):
                raise Damaged from None
            else:
                self.at += length
                return value
        raise TooLarge

    def items(self) -> Iterator[int]:
        """Stops before each item of a list, for the caller to read it. They are numbered from 1."""
        return self._between("[", "]")

    def names(self) -> Iterator[str]:
        """Stops before each value of an object, for the caller to read it."""
        for _ in self._between("{", "}"):
            if not self.is_at('"'):
                raise Damaged
            name = self.value(_USUAL_PART)
            self._pass(":")
            yield name

    def is_at(self, mark: str) -> bool:
        self._skip_space()
        return self.text.startswith(mark, self.at)

    def end(self) -> None:
        self._skip_space()
        if self.at < len(self.text):
            raise Damaged

    def _between(self, opening: str, closing: str) -> Iterator[int]:
        self._pass(opening)
        for number in count(1):
            if self.is_at(closing):
                break
            if number > 1:
                self._pass(",")
            yield number
        self._pass(closing)

    def _pass(self, mark: str) -> None:
        if not self.is_at(mark):
            raise Damaged
        self.at += 1

    def _skip_space(self) -> None:
        space = _SPACE.match(self.text, self.at)
        assert space
        self.at = space.end()
