"""The faults that players hate in a bot. Each game's module lists them, as `FAULTS`.

A fault is judged from the view by plain rules, written apart from the bots' own customs.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

import upcard
from upcard.bots.counting import Count
from upcard.core.cards import CARDS, Card
from upcard.core.game import Game
from upcard.core.view import View

_MOST_DEALS = 400  # So many are tried for each position wanted.


class Fault(NamedTuple):
    name: str
    start: Callable[[Random], Game]
    wrong: Callable[[Any], Iterable[str]]
    """The actions that would commit it. None, in a position where it doesn't arise."""


def positions(fault: Fault, count: int, seed: int) -> Iterator[tuple[View, set[str]]]:
    """One position from each deal in which `casual`'s play leads to a choice of the fault or not."""
    casual, found = upcard.bot("casual"), 0
    for number in range(count * _MOST_DEALS):
        rng = Random(f"{fault.name} {seed} {number}")
        game, chances = fault.start(rng), []
        while game.turn is not None and not game.results:
            view = game.view(game.turn)
            if set() < (wrong := set(fault.wrong(view))) < set(view.legal):
                chances.append((view, wrong))
            game = game.apply(casual.choose(view))
        if chances:
            yield rng.choice(chances)
            if (found := found + 1) == count:
                return


def shuffled(preset: str, rng: Random, *held: Iterable[str], **setup: Any) -> Game:
    """A deal in which the first seats hold these cards, and the rest fall by chance."""
    game = upcard.new_game(preset, seed=rng.getrandbits(64), **setup)
    parts = [part.split() for part in str(game.deal.dealt).split("|")]
    for seat, cards in enumerate(map(list, held)):
        for card in cards:
            holder = next((part for part in parts if card in part), [card])  # It may be undealt.
            spare = [other for other in parts[seat] if other not in cards]
            if holder is not parts[seat]:
                other = rng.choice(spare)
                holder[holder.index(card)], parts[seat][parts[seat].index(other)] = other, card
    deal = " | ".join(map(" ".join, parts))
    return upcard.new_game(preset, seed=0, deals=[deal], **{"dealer": game.deal.dealer} | setup)


def cards(view: View) -> list[Card]:
    """The cards that may be played now, from the lowest."""
    legal = [CARDS[action] for action in view.legal if action in CARDS and view.phase == "playing"]
    return sorted(legal, key=view.ranking.strength.__getitem__)


def winners(view: View) -> list[Card]:
    """The cards that would take over the trick in progress."""
    return list(filter(Count(view).ahead, cards(view))) if view.trick else []


def losers(view: View) -> list[Card]:
    return [card for card in cards(view) if card not in winners(view)] if view.trick else []


def is_last(view: View) -> bool:
    return not Count(view).later


def over_partners_sure_winner(view: View) -> list[Card]:
    """The cards that overtake a partner's sure winner, with four players in two pairs."""
    trick, power = view.trick, view.ranking.power
    if not trick or trick.winner != (view.seat + 2) % 4:
        return []
    beatable = any(power(card, trick.led) > power(trick.winning_card, trick.led) for card in view.unseen())
    return winners(view) if is_last(view) or not beatable else []
