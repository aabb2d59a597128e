"""The coach's one judgement of a position, which hints, reviews and puzzles all show.

It is given a view, so no hidden card can sway it, and its effort is counted in positions, so it repeats.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard.bots.conventions import conventions
from upcard.bots.counting import Count
from upcard.bots.expert.candidates import Candidate
from upcard.bots.expert.search import SCREENING_WORLDS
from upcard.coach import figures, verdicts
from upcard.coach.contrast import Contrast
from upcard.coach.findings import Advice, Cost, Moment, Outlook, Verdict
from upcard.coach.part import Actions, coach_of
from upcard.coach.reasons import is_telling, odds_against, odds_for, reason, reasons
from upcard.coach.thinking import Pausable, Playouts, actions_of
from upcard.core.errors import UpcardError
from upcard.core.view import View
from upcard.words import Message, Text, msg

ROUNDS = (10_000, 14_000)
"""The positions that each round of play-outs may look at."""
SECOND_LOOKS = (64, 192, 448)
"""The worlds in which a move from outside the shortlist is tried, for as long as its cost is in doubt."""

_SHORTLIST = 4
_WORTHWHILE = 0.002
_FAR_BETTER = 0.25
"""A move that gains so much `reward` in a few worlds of screening joins the shortlist."""


class Judgement:
    """`think` weighs a shortlist of moves, and `judge` then sets any move against the best of them."""

    def __init__(self, view: View, names: Sequence[Text], seed: int = 0) -> None:
        if not view.legal:
            raise UpcardError(msg("coach-refusal-not-your-turn"))
        self.view, self.names, self.coach = view, names, coach_of(view.game)
        self.stake, self._count = self.coach.stake(view), Count(view)
        self.playouts = Playouts(view, seed)
        self.shortlist = self._first_shortlist()
        """The best comes first, once there has been a round."""
        self._outlooks: dict[Candidate, Outlook] = {}
        self._costs: dict[Candidate, Cost] = {}
        self._praised: set[Candidate] = set()
        """Those that some round called best or close. A slow device may have shown that as a hint."""

    def _first_shortlist(self) -> list[Candidate]:
        favourite, *others = self.playouts.allowed
        nearest = self.coach.nearest(self.view, favourite.move)
        moves = [favourite, *sorted(others, key=lambda move: move.move not in nearest)][:_SHORTLIST]
        if len(moves) == 1 and moves[0].move != self.coach.pass_action:
            # A move that breaks a promise or a firm custom is never advised, but it shows why this one is.
            barred = sorted(self.playouts.barred, key=lambda move: move.move == self.coach.pass_action)
            return [*moves, *barred[-1:]]
        passing = next((move for move in self.playouts.allowed if move.move == self.coach.pass_action), None)
        return [*moves[:-1], passing] if passing and passing not in moves else moves

    def think(self) -> Iterator[Advice | None]:
        """The advice as it stands at each pause: None at first, and complete at the last."""
        playouts, advice, open_moves = self.playouts, None, self.shortlist
        for budget in ROUNDS:
            screened = [move for move in playouts.allowed if not move.trial and move not in open_moves]
            worlds = open_moves[0].worlds + playouts.affordable(budget, len(open_moves), len(screened))
            shares = dict.fromkeys(open_moves, worlds) | dict.fromkeys(screened, SCREENING_WORLDS)
            yield from (advice for _ in playouts.play(shares))
            if overlooked := self._overlooked(screened):
                open_moves = self.shortlist = self._making_room_for(overlooked)
                yield from (advice for _ in playouts.play({overlooked: worlds}))
            self._rank(open_moves)
            yield (advice := self._advice())
            best, *rivals = self.shortlist
            open_moves = [best, *(move for move in rivals if move in open_moves and self._is_open(move))]
            if len(open_moves) == 1:
                return

    def _overlooked(self, screened: list[Candidate]) -> Candidate | None:
        """The network has met few freak hands, and may scorn the plain best move."""
        gains = {move: self.playouts.gap(move, self.shortlist[0], "reward") for move in screened}
        far_better = [move for move, gain in gains.items() if gain.mean >= max(_FAR_BETTER, gain.error)]
        return max(far_better, key=lambda move: gains[move].mean, default=None)

    def _making_room_for(self, move: Candidate) -> list[Candidate]:
        last = next(each for each in reversed(self.shortlist) if each.move != self.coach.pass_action)
        return [move if each is last else each for each in self.shortlist]

    def _rank(self, contenders: list[Candidate]) -> None:
        playouts, best = self.playouts, self._best_of(contenders)
        self._outlooks = {best: figures.best_outlook(self.view, best)}
        self._costs = {best: Cost()}
        self._praised.add(best)
        rivals = sorted(
            (m for m in self.shortlist if m is not best), key=lambda m: -playouts.advantage(m, best)
        )
        # A favourite that was narrowly displaced stays next, since another seed may well bring it back.
        favourite = playouts.allowed[0]
        if (
            favourite in rivals
            and verdicts.verdict(figures.cost(playouts, best, favourite), self.stake) == "close"
        ):
            rivals.sort(key=lambda move: move is not favourite)
        self.shortlist = [best, *rivals]
        for move in rivals:
            self._measure(move)

    def _best_of(self, contenders: list[Candidate]) -> Candidate:
        best, *rivals = contenders = [move for move in self.playouts.allowed if move in contenders]
        for move in rivals:
            if self.playouts.outweighs(move, best):
                best = move
        for move in contenders:
            if move is not best and self._is_plainer(move, best):
                best = move
        # Neither the network's opinion nor a maxim can defend a mistake.
        for move in contenders:
            if verdicts.verdict(figures.cost(self.playouts, move, best), self.stake) != "close":
                best = move
        return best

    def _is_plainer(self, move: Candidate, best: Candidate) -> bool:
        """It does about as well, and there is a reason for it where there is none for the best."""
        cost = figures.cost(self.playouts, best, move)
        if len(move.numbers) > 1 or move.penalty > best.penalty or not verdicts.is_as_good(cost, self.stake):
            return False
        outlooks = {each: figures.best_outlook(self.view, each) for each in (move, best)}
        speaks_for_it = is_telling(self._contrast(move, best, outlooks))
        return speaks_for_it and not any(reasons(self._contrast(best, move, outlooks)))

    def _measure(self, move: Candidate) -> None:
        best = self.shortlist[0]
        cost = self._costs[move] = figures.cost(self.playouts, best, move)
        if verdicts.is_as_good(cost, self.stake) and not self._is_unsound(move):
            self._praised.add(move)
        close = move in self._praised
        self._outlooks[move] = figures.rival_outlook(self.playouts, move, best, self._outlooks[best], close)

    def _is_unsound(self, move: Candidate) -> bool:
        return move.move in conventions(self.view.game).unsound(self.view)

    def _is_open(self, move: Candidate) -> bool:
        may_be_best = self.playouts.hope(move, self.shortlist[0]) > _WORTHWHILE
        return may_be_best or not verdicts.is_settled(self._costs[move], self.stake)

    def _verdict(self, move: Candidate) -> Verdict:
        if move is self.shortlist[0]:
            return "best"
        return "close" if move in self._praised else verdicts.verdict(self._costs[move], self.stake)

    def _is_doubtful(self, move: Candidate) -> bool:
        return self._verdict(move) == "close" and move not in self._praised

    @property
    def is_clear(self) -> bool:
        """Some moves are mistakes, and each of the others is shown to be as good as the best."""
        return not any(map(self._is_doubtful, self._outlooks)) and not self._praised >= set(self._outlooks)

    def judge(self, at: int, played: Actions) -> Pausable[Moment]:
        """`at` is how many of the deal's actions came before."""
        if not self._outlooks:
            yield from (None for _ in self.think())
        best, move = self.shortlist[0], self.playouts.candidate(played)
        if move not in self._outlooks:
            for worlds in SECOND_LOOKS:
                yield from self.playouts.play({best: worlds, move: worlds})
                if verdicts.is_settled(figures.cost(self.playouts, best, move), self.stake):
                    break
            self._measure(move)
        if move is not best:
            # Of touching cards, the table names the one that was played.
            self._outlooks[move] = replace(self._outlooks[move], move=list(played))
        faulted = move not in self._praised
        return Moment(
            deal=self.view.deal_number,
            at=at,
            played=list(played),
            verdict=self._verdict(move),
            doubtful=self._is_doubtful(move),
            puzzle=faulted and self.is_clear,
            cost=self._costs[move],
            drawback=self._drawback(move) if faulted else None,
            advice=self._advice([move] if faulted else None),
        )

    def _drawback(self, move: Candidate) -> Message | None:
        if self._is_unsound(move) and self._is_doubtful(move):
            return msg("coach-breaks-a-promise")
        return odds_against(self._contrast(self.shortlist[0], move, self._outlooks))

    def _advice(self, against: list[Candidate] | None = None) -> Advice:
        # A move that does as well as the best has least to teach.
        rivals = against or sorted(self.shortlist[1:], key=lambda move: verdicts.is_level(self._costs[move]))
        contrasts = [self._contrast(self.shortlist[0], rival, self._outlooks) for rival in rivals]
        return Advice(
            phase=self.view.phase,
            aim=self.coach.aim(self.view).name,
            best=list(actions_of(self.shortlist[0])),
            reason=reason(contrasts) or self._for_want_of_choice(),
            odds=odds_for(contrasts[0]) if contrasts else None,
            outlooks=list(self._outlooks.values()),
        )

    def _for_want_of_choice(self) -> Message | None:
        view, best = self.view, self.shortlist[0]
        if len(view.legal) == 1:
            return msg("coach-no-choice")
        if set(best.alike) >= set(view.legal):
            return msg("coach-equal-cards")
        if view.step.kind == "call" and len(self.playouts.allowed) == 1:
            return self.coach.only_call(view, best.move)
        return None

    def _contrast(self, best: Candidate, rival: Candidate, outlooks: dict[Candidate, Outlook]) -> Contrast:
        worlds = min(best.worlds, rival.worlds)
        both = (figures.playout_stats(self.view, move, outlooks[move], worlds) for move in (best, rival))
        return Contrast(self._count, self.names, *both)


def hints(view: View, names: Sequence[Text], seed: int = 0) -> Iterator[Advice | None]:
    return Judgement(view, names, seed).think()


def judge(view: View, at: int, played: Actions, names: Sequence[Text], seed: int = 0) -> Pausable[Moment]:
    return Judgement(view, names, seed).judge(at, played)
