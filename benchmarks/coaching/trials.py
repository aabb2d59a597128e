"""The experiments. Each plays one numbered game, on a seed of its own, and returns rows of JSON data."""

import random
from collections.abc import Generator, Iterator
from dataclasses import asdict
from functools import reduce
from typing import Any, TypeVar

import upcard
from benchmarks.coaching.blunders import blunders
from benchmarks.coaching.endings import Standing
from benchmarks.coaching.real_deals import came_to, told
from upcard.coach.findings import Moment
from upcard.coach.judging import Judgement, judge
from upcard.coach.library import finished_advice
from upcard.coach.part import Actions, coach_of
from upcard.coach.review import Turn, finished_deals, turns
from upcard.core.deal import Deal
from upcard.core.game import Game

Row = dict[str, Any]
_Result = TypeVar("_Result")

NAMES = ["North", "East", "South", "West"]
EXPERT_SEED = 99  # The coach thinks with seed 0.
MAX_DEALS = 60


def outcome(thought: Generator[None, None, _Result]) -> _Result:
    try:
        while True:
            next(thought)
    except StopIteration as end:
        return end.value


def play(preset: str, rng: random.Random, levels: list[str]) -> Game:
    game, bots = upcard.new_game(preset, seed=rng.getrandbits(128)), list(map(upcard.bot, levels))
    while game.turn is not None and len(game.results) < MAX_DEALS:
        game = game.apply(bots[game.turn].choose(game.view(game.turn)))
    return game


def decisions(deal: Deal) -> list[Turn]:
    return [turn for turn in turns(deal) if len(turn.deal.legal) > 1]


def judged(deal: Deal, move: Actions) -> Moment:
    return outcome(judge(deal.view(deal.turn), len(deal.moves), move, NAMES))


def after(deal: Deal, move: Actions) -> Deal:
    return reduce(Deal.apply, move, deal)


def played_out(deal: Deal, move: Actions) -> Deal:
    """By `strong`, with the real cards."""
    deal, bot = after(deal, move), upcard.bot("strong")
    while deal.turn is not None:
        deal = deal.apply(bot.choose(deal.view(deal.turn)))
    return deal


def chances(preset: str, rng: random.Random) -> Iterator[Row]:
    """One hint a deal. Each move that it lists is then played out by `strong`, with the real cards."""
    game = play(preset, rng, ["strong"] * 4)
    for whole in finished_deals(game):
        before, move = _one_of(decisions(whole), rng)
        seat, view = before.turn, before.view(before.turn)
        advice, aim = finished_advice(view, NAMES), coach_of(preset).aim(view)
        row: Row = {"success": [], "tricks": [], "win": [], "going_on": []}
        for outlook in advice.outlooks:
            taken = set(outlook.move) == set(move)
            deal = whole if taken else played_out(before, tuple(outlook.move))
            if taken and whole.number + 1 == len(game.results) and game.winners:
                share = (seat in game.winners) * len(game.rules.teams[0]) / len(game.winners)
                row["win"].append((outlook.win_chance, share))
            elif taken:
                dealer = (whole.dealer + 1) % len(NAMES)
                standing = Standing(seat, whole.number + 1, dealer, list(whole.result().scores))
                row["going_on"].append((outlook.win_chance, standing))
            came = came_to(deal, seat)
            if outlook.success is not None and (came.declaring or not aim.only_with_contract):
                row["success"].append((outlook.success, bool(aim.reached(came.outcome))))
                if not came.misere:
                    row["tricks"] += [
                        (p, n == came.outcome.tricks) for n, p in enumerate(outlook.tricks) if p
                    ]
        yield row


def _one_of(found: list[Turn], rng: random.Random) -> Turn:
    """As often from before the play as from it, where most chances are near 0 or 1."""
    calls, cards = (
        [turn for turn in found if (turn.deal.phase == "playing") is late] for late in (False, True)
    )
    return rng.choice(rng.choice([calls or cards, cards or calls]))


def _sample(preset: str, rng: random.Random, level: str) -> list[Turn]:
    """Every decision of a game, shuffled."""
    game = play(preset, rng, [level] * 4)
    found = [turn for deal in finished_deals(game) for turn in decisions(deal)]
    return rng.sample(found, len(found))


def expert(preset: str, rng: random.Random) -> Iterator[Row]:
    """The verdicts on `expert`'s own choices, in positions from `strong`'s games."""
    bot = upcard.bot("expert", EXPERT_SEED)
    for deal, as_played in _sample(preset, rng, "strong")[:25]:
        move: Actions = ()
        for _ in as_played:
            move += (bot.choose(after(deal, move).view(deal.turn)),)
        yield {"mistake": judged(deal, move).is_mistake}


def planted(preset: str, rng: random.Random) -> Iterator[Row]:
    """Up to two blunders of each kind."""
    kinds: list[str] = []
    for deal, move in _sample(preset, rng, "strong"):
        for kind, blunder in blunders(deal.view(deal.turn), move[0]):
            if kinds.count(kind) < 2 and (deal.phase == "bidding" or _matters(deal, move, (blunder,))):
                kinds.append(kind)
                moment = judged(deal, (blunder,))
                yield {"kind": kind, "mistake": moment.is_mistake, "cost": asdict(moment.cost)}


def _matters(deal: Deal, sound: Actions, wrong: Actions) -> bool:
    """Giving up a bid that was lost anyway is no blunder."""
    ends = (played_out(deal, move).result() for move in (sound, wrong))
    better, worse = (deal.rules.lead(result, deal.turn) for result in ends)
    return better - worse >= coach_of(deal.rules.game).stake(deal.view(deal.turn)) / 2


def _positions(preset: str, rng: random.Random) -> list[Turn]:
    """Two decisions from each deal of a game that `casual` played, as a learner might."""
    game = play(preset, rng, ["casual"] * 4)
    return [_one_of(decisions(deal), rng) for deal in finished_deals(game)[:10] for _ in range(2)]


def hints(preset: str, rng: random.Random) -> Iterator[Row]:
    """Whether a hint holds with another seed, and whether it, and any mistake there, has a reason."""
    for deal, move in _positions(preset, rng):
        view = deal.view(deal.turn)
        judgement = Judgement(view, NAMES)
        *_, advice = judgement.think()
        if len(advice.outlooks) < 2:
            continue
        again = finished_advice(view, NAMES, seed=1)
        moment = outcome(judgement.judge(len(deal.moves), move))
        yield {
            "steady": advice.best in [outlook.move for outlook in again.outlooks[:2]],
            "reasoned": advice.reason is not None,
            "verdict": "doubtful" if moment.doubtful else moment.verdict,
            "mistake_reasoned": moment.advice.reason is not None if moment.is_mistake else None,
            "told": told(view, NAMES, advice),
        }
