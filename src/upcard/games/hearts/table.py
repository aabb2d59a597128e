"""Hearts at the table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from upcard.core.cards import Card, Hand
from upcard.games.hearts.rules import playing, scoring
from upcard.games.hearts.rules.options import HeartsRules
from upcard.games.hearts.rules.passing import HOLD, PASSED
from upcard.games.hearts.rules.scoring import JACK, JACK_POINTS, MOON, QUEEN, QUEEN_POINTS
from upcard.games.hearts.rules.view import HeartsResult, HeartsView
from upcard.table.claim import takes_the_rest
from upcard.table.messages import Chip, Decision, Pile, Tip
from upcard.table.part import Columns, Headline, TablePart
from upcard.table.wording import Calling, Choosing, Names
from upcard.words import Text, gain, msg, sentences, template

NEAR_MOON = 20
"""From so many points in one pile, a deal is remembered as a moon that was stopped."""
_BROKEN = msg("hearts-table-broken")
_NOT_BROKEN = msg("hearts-table-not-broken")
_PASSED_TO_YOU = msg("hearts-table-passed-to-you")
_NOTHING = "–"


class HeartsTable(TablePart[HeartsView, HeartsResult]):
    trumps_vary = False
    to_target = template("hearts-table-ends-at", "target")
    phases: ClassVar[Mapping[str, Calling | Choosing]] = {
        "passing": Choosing(
            verb=msg("hearts-table-pass-verb"),
            prompt=template("hearts-table-pass-prompt", "count"),
            confirm=template("hearts-table-pass-confirm", "count"),
            title=msg("hearts-table-pass-title"),
            waiting=template("hearts-table-pass-waiting", "name"),
            done=template("hearts-table-pass-done", "who"),
            question=template("hearts-table-pass-question", "who"),
            waiting_for_several=msg("hearts-table-pass-waiting-for-several"),
        )
    }

    def heading(self, view: HeartsView) -> list[Text]:
        rules = view.rules
        direction = rules.pass_direction(view.deal_number)
        skips_a_pass = direction == HOLD and set(rules.passes) != {HOLD} and not view.tricks
        if view.phase == "passing" or (skips_a_pass and not view.broken):
            return [msg("hearts-table-passing", direction=direction)]
        return [_BROKEN if view.broken else _NOT_BROKEN]

    def chip(self, view: HeartsView, seat: int) -> Chip | None:
        if view.phase == "passing":
            return None
        if (shooter := scoring.shooter(view.penalties)) is not None:
            return Chip(text=msg("hearts-table-moon-chip"), tone="high") if seat == shooter else None
        cards, points = _special_cards_taken(view, seat), _points_so_far(view, seat)
        # The points are signed, so that they aren't taken for the game's total.
        if cards:
            text = msg("hearts-table-cards-chip", cards=cards, points=points)
            return Chip(text=text, spoken=text.attribute("spoken"))
        return (
            Chip(text=f"♥ {gain(points)}", spoken=msg("hearts-table-points", points=points))
            if points
            else None
        )

    def counts_tricks(self, view: HeartsView) -> bool:
        return view.rules.no_tricks_bonus

    def arrow(self, view: HeartsView) -> int | None:
        choosing = view.phase == "passing" and len(view.hand) > view.rules.hand_size - PASSED
        return view.pass_to if choosing else None

    def news(self, view: HeartsView, names: Names) -> Text | None:
        breakers = [play for play in view.plays if playing.breaks_hearts(view.rules, play.card)]
        if breakers == [view.plays[-1]]:
            return _BROKEN
        taker = None if view.trick else scoring.taker(view.tricks[-1:], QUEEN)
        return None if taker is None else msg("hearts-table-takes-queen", who=names.who(taker))

    def arrivals(self, view: HeartsView) -> Mapping[str, Text]:
        """They stay until the player's second card, since the first may be forced, and played at once."""
        return (
            dict.fromkeys(view.received, _PASSED_TO_YOU) if len(view.hand) >= view.rules.hand_size - 1 else {}
        )

    def recalled(self, view: HeartsView, names: Names) -> list[Pile]:
        if not view.received or view.pass_to is None or view.received_from is None:
            return []
        receiver, giver = names.by_seat[view.pass_to], names.by_seat[view.received_from]
        return [
            Pile(name=msg("hearts-table-you-passed", name=receiver), cards=list(view.passed)),
            Pile(name=msg("hearts-table-passed-you", name=giver), cards=list(view.received)),
        ]

    def gone(self, view: HeartsView) -> Hand:
        return view.passed if view.phase == "passing" else super().gone(view)

    def refine(self, decision: Decision, view: HeartsView) -> None:
        if view.phase == "passing":
            direction = view.rules.pass_direction(view.deal_number)
            decision.prompt = msg("hearts-table-pass-where", direction=direction, count=decision.count)
            decision.confirm = msg("hearts-table-pass-button", direction=direction)
        elif not view.plays:
            decision.prompt = msg("hearts-table-first-lead", card=view.rules.first_lead)
        if not view.tricks:
            decision.tips.append(Tip(name="hearts-aim", text=msg("hearts-table-aim-tip")))

    def can_claim(self, view: HeartsView) -> bool:
        to_play = view.phase == "playing" and bool(view.legal) and len(view.hand) > 1
        return (to_play and _every_point_is_gone(view)) or takes_the_rest(view)

    def headline(self, rules: HeartsRules, result: HeartsResult, names: Names) -> Headline:
        me, shooter = names.listener, result.shooter
        taken, notes = scoring.penalties(result.tricks, rules.players), []
        nearly, stopper = _foiled_moon(result, taken)
        if nearly is not None and stopper is not None:
            notes.append(
                msg("hearts-table-near-moon", who=names.who(nearly), points=taken[nearly], moon=MOON)
            )
            if stopper != me:
                notes.append(msg("hearts-table-stopped-by", name=names.by_seat[stopper]))
        if shooter is not None and result.points[shooter] < scoring.bonuses(rules, result.tricks)[shooter]:
            notes.append(msg("hearts-table-subtracts", who=names.who(shooter), moon=MOON))
        elif shooter is not None:
            notes.append(msg("hearts-table-others-add", moon=MOON))
        for card in _special_cards(rules):
            taker = scoring.taker(result.tricks, card)
            if taker is not None and (card != QUEEN or max(taken) < NEAR_MOON):
                notes.append(msg("hearts-table-took-card", who=names.who(taker), card=card))
        if rules.deal_limit is None and max(result.scores) >= rules.target and not rules.winners(result):
            notes.append(msg("hearts-table-play-on"))

        note = sentences(*notes)
        if shooter is not None:
            return Headline(msg("hearts-table-shoots", who=names.who(shooter)), note, shooter == me, "moon")
        if me in (nearly, stopper):
            title = msg("hearts-table-you-stop-moon" if me == stopper else "hearts-table-your-moon-stopped")
            return Headline(title, note, good=me == stopper)
        good = True if result.points[me] <= 0 else False if taken[me] >= QUEEN_POINTS else None
        return Headline(msg("hearts-table-you-take", points=taken[me]), note, good)

    def ending(self, rules: HeartsRules, result: HeartsResult, names: Names) -> Text | None:
        highest = names.who(result.scores.index(max(result.scores)))
        return (
            msg("hearts-table-ended", who=highest, target=rules.target) if rules.deal_limit is None else None
        )

    def columns(self, rules: HeartsRules, result: HeartsResult) -> Columns:
        taken, queen = scoring.penalties(result.tricks, rules.players), scoring.taker(result.tricks, QUEEN)
        if rules.jack_of_diamonds or rules.no_tricks_bonus:
            bonuses = scoring.bonuses(rules, result.tricks)
            return {
                msg("table-column-took"): taken,
                msg("hearts-table-column-bonus"): [gain(bonus) if bonus else _NOTHING for bonus in bonuses],
            }
        queens = [QUEEN_POINTS if seat == queen else 0 for seat in range(rules.players)]
        return {
            msg("hearts-table-column-hearts"): [own - its for own, its in zip(taken, queens, strict=True)],
            msg("hearts-table-column-queen"): [for_queen or _NOTHING for for_queen in queens],
        }

    def cell(self, result: HeartsResult, seat: int) -> Text:
        if seat == result.shooter:
            return msg("hearts-table-moon-cell")
        if seat == scoring.taker(result.tricks, QUEEN):
            return msg("hearts-table-queen-cell", points=result.points[seat])
        return gain(result.points[seat])

    def standing(self, view: HeartsView, seat: int) -> Text:
        return msg("hearts-table-standing", points=_points_so_far(view, seat))


def _foiled_moon(result: HeartsResult, taken: Sequence[int]) -> tuple[int, int] | tuple[None, None]:
    """The seat that came near the moon, and the first other seat to take a point."""
    if not NEAR_MOON <= max(taken) < MOON:
        return None, None
    nearly = taken.index(max(taken))
    takers = (trick.winner for trick in result.tricks if scoring.penalty_in(trick))
    return nearly, next(seat for seat in takers if seat != nearly)


def _special_cards(rules: HeartsRules) -> tuple[Card, ...]:
    return (QUEEN, JACK) if rules.jack_of_diamonds else (QUEEN,)


def _special_cards_taken(view: HeartsView, seat: int) -> list[Card]:
    return [card for card in _special_cards(view.rules) if scoring.taker(view.tricks, card) == seat]


def _points_so_far(view: HeartsView, seat: int) -> int:
    return view.penalties[seat] + (JACK_POINTS if JACK in _special_cards_taken(view, seat) else 0)


def _every_point_is_gone(view: HeartsView) -> bool:
    rules = view.rules
    jack_is_out = rules.jack_of_diamonds and scoring.taker(view.tricks, JACK) is None
    bonus_is_open = rules.no_tricks_bonus and not all(view.taken)
    return sum(view.penalties) == MOON and not jack_is_out and not bonus_is_open


TABLE = HeartsTable()
