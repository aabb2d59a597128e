"""Which of a device's people each person in a backup is. `owners` then judges what names can't settle."""

from collections.abc import Sequence
from dataclasses import dataclass

from upcard.table.names import look_alike, on_one_line


@dataclass(kw_only=True, slots=True)
class Arrival:
    """With neither ``place`` nor ``new``, it is not yet known whose part of the file this is."""

    name: str
    """It may be empty."""
    place: int | None = None
    """They are this one of the device's people."""
    new: bool = False
    """They are to be added, with no question asked."""


def placed(names: Sequence[str], here: Sequence[str], device_is_used: bool) -> list[Arrival]:
    """``names`` are the backup's people, and ``here`` the device's. No two are taken for one person."""
    arrivals = [Arrival(name=on_one_line(name)) for name in names]
    if len(names) > 1 and list(here) == [""] and not device_is_used:
        # A backup that is brought to an unused device is being restored.
        return [
            Arrival(name=arrivals[0].name, place=0),
            *(Arrival(name=a.name, new=True) for a in arrivals[1:]),
        ]
    free = {place: on_one_line(name) for place, name in enumerate(here) if name}
    for arrival in arrivals:
        arrival.place = next((place for place, name in free.items() if look_alike(name, arrival.name)), None)
        if arrival.place is not None:
            del free[arrival.place]
    return arrivals
