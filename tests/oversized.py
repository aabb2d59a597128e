"""Input that is far larger than anything honest, and a cap on what it may cost."""

import gc
import random
import time
import tracemalloc
from contextlib import contextmanager

RUNS = "1-999-1-999-1-999-1-999-1-999,"
_PIECES = [
    RUNS,
    "1 to 9 to 1 ",
    "9",
    " ",
    ",",
    "\u0301",
    "\u0316",
    "\x1b[2J",
    "%cc%81",
    "AS ",
    "the ",
    "|",
    "-",
    "a",
]


def accents(size):
    """Unicode puts the second kind before the first, one step at a time."""
    return "a" + "\u0301" * (size // 2) + "\u0316" * (size // 2)


def texts(size, seed):
    """Those known to be costly, of this size and within the lesser limits, and some by chance."""
    chance = random.Random(seed)
    yield from (RUNS * (size // len(RUNS)), RUNS * 80, accents(size))
    for _ in range(3):
        piece = "".join(chance.choices(_PIECES, k=chance.randint(1, 3)))
        yield piece * (chance.choice([size, size, 3500, 1900]) // len(piece))


def values(size, seed):
    """JSON data of about so many characters."""
    yield from texts(size, seed)
    yield from ([[]] * (size // 3), [RUNS] * (size // 33), {f"schedule{n}": RUNS for n in range(size // 48)})


def swollen(data, size, place=""):
    """`data` with each of its parts in turn replaced by something large, and where that is."""
    yield from ((place, value) for value in values(size, seed=place))
    if isinstance(data, dict):
        yield f"{place}/a name", data | {accents(size): 1}
        for name, part in data.items():
            yield from ((at, data | {name: new}) for at, new in swollen(part, size, f"{place}/{name}"))
    elif isinstance(data, list) and data:
        yield f"{place}/repeated", data * (size // len(str(data)))
        yield from ((at, [new, *data[1:]]) for at, new in swollen(data[0], size, f"{place}/0"))


@contextmanager
def capped(what, seconds=2, megabytes=20):
    """The time is the processor's, which other programs don't add to."""
    # A collection would charge this for all that earlier tests have left in memory.
    gc.disable()
    tracemalloc.start()
    began = time.process_time()
    try:
        yield
        spent, peak = time.process_time() - began, tracemalloc.get_traced_memory()[1] / 10**6
    finally:
        tracemalloc.stop()
        gc.enable()
    assert spent < seconds and peak < megabytes, f"{what} took {spent:.2f} s and {peak:.0f} MB"
