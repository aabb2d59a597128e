"""A position as the text that seeds a bot. It must not change, or the same seed would choose differently."""

from collections.abc import Sequence

from upcard.core.view import View


def bids_text(view: View) -> str:
    return _as_tuple([f"Bid(seat={seat}, action={action!r})" for seat, action in view.bids])


def plays_text(view: View) -> str:
    return _as_tuple([f"Play(seat={seat}, card={card!r})" for seat, card in view.plays])


def _as_tuple(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
