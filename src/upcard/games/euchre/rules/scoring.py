"""The points for one hand of Euchre."""

TRICKS = 5
TO_MAKE = 3
POINT = 1
MARCH = 2
EUCHRE = 2
ALONE_POINTS = 4


def side_tricks(taken: tuple[int, ...], seat: int) -> int:
    return taken[seat] + taken[seat - 2]


def points(maker: int, taken: tuple[int, ...], alone: bool, defended_alone: bool) -> tuple[int, ...]:
    """Each seat's points, which are the same for partners."""
    won = side_tricks(taken, maker)
    if won < TO_MAKE:
        makers, defenders = 0, ALONE_POINTS if defended_alone else EUCHRE
    elif won < TRICKS:
        makers, defenders = POINT, 0
    else:
        makers, defenders = ALONE_POINTS if alone else MARCH, 0
    return tuple(makers if seat % 2 == maker % 2 else defenders for seat in range(len(taken)))
