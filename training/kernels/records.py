"""The numbers on which the kernels and Python agree. Each of these enums is also declared in C."""

from enum import IntEnum


class Role(IntEnum):
    """Who plays a seat."""

    LEARNER = 0
    NOVICE = 1
    DRILL = 2  # The novice bids and the learner plays, and so meets every contract.
    FROZEN = 3


class Kind(IntEnum):
    """How the choice in a row was made."""

    SAMPLED = 0
    RANDOM = 1
    DEMONSTRATED = 2  # It is the novice's bid, for the learner to imitate.


class Control(IntEnum):
    """What is kept for each deal, beside the simulator's state."""

    ROLES = 0  # Each seat has two bits.
    ROW = 1  # The row of the choice at hand, or −1 if no network is asked.
    LAST_ROW = 2
    DEFAULT_SLOT = 3  # It is played when no network is asked.


class RowInt(IntEnum):
    PREVIOUS_ROW = 0  # The learner's last row in the same deal, or −1.
    TURN = 1
    SEATS = 2
    SLOT = 3
    KIND = 4


class RowFloat(IntEnum):
    LOG_PROB = 0
    PENALTY = 1
    ADVANTAGE = 2


class Result(IntEnum):
    """What a finished deal came to for a seat. The critic predicts the first `MEASURES` of these."""

    REWARD = 0
    SCALED_POINTS = 1
    CHANCE_GAINED = 2
    MARGIN = 3
    CHANCE_BEFORE = 4
    CHANCE_AFTER = 5


MEASURES = 3


def declarations() -> str:
    """Each enum ends with its length, such as `RESULT_COUNT`."""
    enums: list[type[IntEnum]] = [Role, Kind, Control, RowInt, RowFloat, Result]
    lines = [f"enum {{ {', '.join(each.__members__)}, {each.__name__.upper()}_COUNT }};" for each in enums]
    return "\n".join([*lines, f"#define MEASURES {MEASURES}"])
