"""A position said back to whoever typed it, so that a slip shows."""

from collections.abc import Iterable, Iterator

from upcard.core.cards import Hand, in_order
from upcard.core.options import typed
from upcard.core.rules import Preset, Rules
from upcard.core.view import View


def understood(preset: Preset, rules: Rules, dealt: Hand, view: View) -> Iterator[str]:
    yield f"{preset.title}: you are seat {view.seat}, and seat {view.dealer} dealt."
    standard, hand = preset.rules.values(), in_order(dealt)
    changed = [f"{name}={typed(value)}" for name, value in rules.values().items() if value != standard[name]]
    others = [(seat, " ".join(cards)) for seat, cards in enumerate(view.shown) if cards and seat != view.seat]
    rows = {
        "Rules": " ".join(changed),
        "Scores": _by_seat(enumerate(view.scores)) if any(view.scores) else "",
        "Dealt": " ".join(hand),
        "Turned": " ".join(view.turned_up),
        "Calls": _by_seat((seat, action or "hidden") for seat, action in view.bids),
        **{f"Trick {number}": _by_seat(trick.plays) for number, trick in enumerate(view.all_tricks, 1)},
        "Face up": _by_seat(others),
        "You hold": " ".join(view.hand) if view.hand != hand else "",
    }
    yield from (f"  {label:<8}  {text}" for label, text in rows.items() if text)


def _by_seat(pairs: Iterable[tuple[int, object]]) -> str:
    return ", ".join(f"seat {seat}: {what}" for seat, what in pairs)
