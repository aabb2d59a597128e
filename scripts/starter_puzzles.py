"""Finds each game's starter puzzles in computer players' games. Run it after training: it takes minutes."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import upcard
from upcard import catalog
from upcard.coach.findings import Advice
from upcard.coach.judging import Judgement
from upcard.coach.review import turns
from upcard.coach.starters import FILE, Starter
from upcard.core.game import Game
from upcard.core.view import View
from upcard.words import Message

WANTED = 32
MOST_ALIKE = 3
"""Puzzles whose reasons differ only in their cards and numbers."""
NAMES = ["Name"] * 4


def positions(game: str, rng: random.Random) -> Iterator[Starter]:
    """Two decisions from the first deal of each game."""
    bots = [upcard.bot(level) for level in ("strong", "casual") * 2]
    for seed in count(1):
        played = upcard.new_game(game, seed=seed)
        while not played.results and played.turn is not None:
            played = played.apply(bots[played.turn].choose(played.view(played.turn)))
        deal = (*played.past_deals, played.deal)[0]
        choices = [before for before, _ in turns(deal) if len(before.legal) > 1]
        for before in rng.sample(choices, min(2, len(choices))):
            yield Starter(game, seed, tuple(action for _, action in before.moves))


def one_answer(view: View, seed: int) -> Advice | None:
    """The advice, if every other move that it lists is a mistake, and it can say why."""
    judgement = Judgement(view, NAMES, seed)
    for advice in filter(None, judgement.think()):
        if len(advice.outlooks) < 2 or any(outlook.close for outlook in advice.outlooks[1:]):
            return None
    return advice if judgement.is_clear and advice and advice.reason else None


def difficulty(game: Game, advice: Advice) -> tuple[int, int]:
    """How many of the quick players miss it, and then how much there is to think about."""
    assert game.turn is not None
    view = game.view(game.turn)
    misses = sum(upcard.bot(level).choose(view) not in advice.best for level in ("casual", "strong"))
    return misses, len(view.hand) + len(view.legal)


def kind_of(advice: Advice) -> str:
    """The id of its reason's clause, or of the whole reason if that has none."""
    assert isinstance(advice.reason, Message)
    clause = advice.reason.values.get("clause")
    return clause.id if isinstance(clause, Message) else advice.reason.id


def puzzles(game: str) -> Iterator[tuple[tuple[int, int], Starter]]:
    kinds: Counter[str] = Counter()
    for starter in positions(game, random.Random(game)):
        position = starter.position()
        assert position.turn is not None
        view = position.view(position.turn)
        if not (advice := one_answer(view, 0)):
            continue
        kind = kind_of(advice)
        # Another seed must agree, since another processor's rounding may deal other worlds.
        if kinds[kind] < MOST_ALIKE and (again := one_answer(view, 1)) and again.best == advice.best:
            kinds[kind] += 1
            yield difficulty(position, advice), starter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(catalog.GAMES))
    for game in parser.parse_args().games:
        found = sorted(islice(puzzles(game), WANTED))
        lines = [" ".join([str(starter.seed), *starter.actions]) + "\n" for _, starter in found]
        folder = Path(upcard.__file__).parent / "games" / game.replace("-", "_")
        (folder / FILE).write_text("".join(lines), encoding="utf-8")
        print(
            f"{game}: casual or strong misses {sum(misses > 0 for (misses, _), _ in found)} of {len(found)}"
        )


if __name__ == "__main__":
    main()
