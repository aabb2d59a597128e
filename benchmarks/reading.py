"""How much the expert learns of a hidden hand from its seat's bids and cards, for several kinds of player.

The true hand is mixed with others that the seat might hold. The figure is the log of the weight that the
reading gives the true one, over an even share: 0 is no knowledge, and below 0 it is misled.
Run it as `python -m benchmarks.reading`.
"""

import argparse
import random
from collections.abc import Iterator
from math import log
from typing import NamedTuple

import upcard
from upcard.arena.summary import Estimate
from upcard.bots.expert.likelihood import Likelihood
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import Array, ints
from upcard.bots.sim.bits import mask
from upcard.catalog import GAMES
from upcard.core.game import Game

HANDS = 40


class LineUp(NamedTuple):
    """The true hand comes first."""

    likelihood: Likelihood
    seat: int
    hands: Array

    def learned(self) -> float:
        weights = self.likelihood.of(self.seat, self.hands, self.hands * 0, self.hands * 0)
        return log(weights[0] / weights.mean())


def line_up(game: Game, seat: int, rng: random.Random) -> Iterator[LineUp]:
    """As the seat to act sees it. A bidder's hand can't be told apart from its burial, so has none."""
    view = game.view(game.turn)
    if seat not in (view.seat, getattr(view, "bidder", None)):
        held = [card for card in game.view(seat).hand if card not in view.known_hands()[seat]]
        pool = [card for card in view.unseen() if view.ranking.suit[card] not in view.voids()[seat]]
        others = (rng.sample(pool, len(held)) for _ in range(HANDS - 1))
        yield LineUp(Likelihood(view, replay.known_hands(view)), seat, ints([*map(mask, (held, *others))]))


def line_ups(game: Game, level: str, rng: random.Random) -> Iterator[LineUp]:
    """One at each choice of seat 0, which `strong` plays."""
    bots = [upcard.bot("strong"), *(upcard.bot(level) for _ in game.scores[1:])]
    while game.turn is not None:
        view = game.view(game.turn)
        seat = rng.randrange(1, len(bots))
        if view.seat == 0 and len(view.legal) > 1:
            yield from line_up(game, seat, rng)
        game = game.apply(bots[view.seat].choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    rng = random.Random(0)
    for preset in GAMES:
        for level in ("casual", "strong"):
            games = (upcard.new_game(preset, seed=rng.getrandbits(64)) for _ in range(args.games))
            by_game = [[each.learned() for each in line_ups(game, level, rng)] for game in games]
            nats = Estimate.of([sum(each) / len(each) for each in by_game if each])
            print(f"{preset}, reading {level}: {nats.mean:.2f} ± {nats.error:.2f} nats a hand")


if __name__ == "__main__":
    main()
