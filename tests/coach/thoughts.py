"""Running the coach's generators to their ends, and hurrying them."""

from collections import deque

import pytest

from upcard.coach import judging


def last(thoughts):
    return deque(filter(None, thoughts), maxlen=1)[0]


def outcome(thought):
    try:
        while True:
            next(thought)
    except StopIteration as end:
        return end.value


@pytest.fixture
def hasty(monkeypatch):
    """For tests that need no fine judgement. That is scored by `benchmarks.coaching.sense`."""
    monkeypatch.setattr(judging, "ROUNDS", (1,))
    monkeypatch.setattr(judging, "SECOND_LOOKS", (16,))
