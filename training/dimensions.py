"""How many inputs and outputs a game's networks have."""

from functools import cache
from typing import NamedTuple

from training.kernels.records import MEASURES
from upcard.bots.net.weights import first_position, net_part

INPUT_MULTIPLE = 16
_OUTPUT_MULTIPLE = 8


class Extent(NamedTuple):
    """The trainer pads a layer to a size that multiplies quickly. A weights file has only what is used."""

    used: int
    padded: int

    @classmethod
    def of(cls, used: int, multiple: int = 1) -> "Extent":
        return cls(used, used + -used % multiple)


class Dimensions(NamedTuple):
    most_seats: int
    places: int  # The inputs for one hidden hand.
    slots: int
    winners: int  # So many slots have a second output, which counts if the card would take the trick.
    seen: Extent
    hidden: Extent
    outputs: Extent
    values: Extent  # These are measures by places.
    odds_inputs: int


@cache
def dimensions(game: str) -> Dimensions:
    encoder = first_position(game)
    seats, winners = encoder.MOST_SEATS, len(encoder.winners())
    return Dimensions(
        most_seats=seats,
        places=encoder.HIDDEN_INPUTS,
        slots=encoder.slots(),
        winners=winners,
        seen=Extent.of(encoder.features.size(seats), INPUT_MULTIPLE),
        hidden=Extent.of(encoder.hidden().size(seats - 1), INPUT_MULTIPLE),
        outputs=Extent.of(encoder.slots() + winners, _OUTPUT_MULTIPLE),
        values=Extent.of(MEASURES * seats, _OUTPUT_MULTIPLE),
        odds_inputs=net_part(game).OBJECTIVE.ODDS_INPUTS,
    )
