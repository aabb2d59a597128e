"""Hearts at the table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from upcard.core.cards import Card, Hand
from upcard.games.hearts.rules import playing, scoring
from upcard.games.hearts.rules.options import HeartsRules
from upcard.games.hearts.rules.passing import ACROSS, HOLD, LEFT, PASSED, RIGHT
from upcard.games.hearts.rules.scoring import JACK, JACK_POINTS, MOON, QUEEN, QUEEN_POINTS
from upcard.games.hearts.rules.view import HeartsResult, HeartsView
from upcard.table.claim import takes_the_rest
from upcard.table.messages import Chip, Decision, Pile, Tip
from upcard.table.part import Outcome, TablePart
from upcard.table.wording import Calling, Choosing, Names, Said, card_name, count, gain, in_signs

PASSING = {
    LEFT: "Passing left",
    RIGHT: "Passing right",
    ACROSS: "Passing across",
    HOLD: "No passing this deal",
}
BROKEN, NOT_BROKEN = "Hearts are broken", "Hearts not broken"
TAKES_QUEEN = Said("You take the queen", "{name} takes the queen")

PASS_PROMPTS = {
    LEFT: "Pass {cards} to the left",
    RIGHT: "Pass {cards} to the right",
    ACROSS: "Pass {cards} across",
}
PASS_BUTTONS = {LEFT: "Pass left", RIGHT: "Pass right", ACROSS: "Pass across"}
FIRST_LEAD = "Lead the {card}"
YOU_PASSED, PASSED_YOU = "You passed to {name}", "{name} passed you"
NEW = "passed to you"
AIM_TIP = Tip(name="hearts-aim", text="Points are bad: each heart you take counts 1, and the spade queen 13.")
MOON_CHIP = "Moon"
CHIP_SPOKEN, CHIP_WITH_CARDS = "{points} in this deal", "{spoken}, with the {cards}"

SHOOTS = Said("You shoot the moon!", "{name} shoots the moon!")
OTHERS_ADD = f"Everyone else adds {MOON}."
SUBTRACTS = Said(f"You take {MOON} off your score.", f"{{name}} takes off {MOON}.")
NEAR_MOON = 20
"""From so many points in one pile, a deal is remembered as a moon that was stopped."""
YOUR_MOON_FOILED, YOU_FOIL = "Your moon is stopped", "You stop the moon"
FOILED = Said(f"You took {{points}} of the {MOON} points.", f"{{name}} took {{points}} of the {MOON} points.")
FOILED_BY = "{name} stopped the moon."
CLEAN, YOU_TAKE = "A clean deal", "You take {points}"
TOOK = Said("You took the {card}.", "{name} took the {card}.")
ENDED = Said(
    "You reached {target}, which ends the game. The lowest score wins.",
    "{name} reached {target}, which ends the game. The lowest score wins.",
)
PLAY_ON = "The lowest score is shared, so the game goes on."
HEARTS_COLUMN, QUEEN_COLUMN, TOOK_COLUMN, BONUS_COLUMN, NOTHING = "Hearts", "Queen", "Took", "Bonus", "–"
MOON_CELL, QUEEN_CELL = "moon", "{points} Q♠"
STANDING = "took {points}"


class HeartsTable(TablePart[HeartsView, HeartsResult]):
    trumps_vary = False
    to_target = "Ends at {target}"
    phases: ClassVar[Mapping[str, Calling | Choosing]] = {
        "passing": Choosing(
            verb="Pass",
            prompt="Choose {cards} to pass",
            confirm="Pass these {count}",
            title="Cards to pass",
            waiting="{name} is choosing cards to pass",
            done=Said("You have passed", "{name} has passed"),
            waiting_for_several="Waiting for the others to pass",
        )
    }

    def heading(self, view: HeartsView) -> list[str]:
        rules = view.rules
        direction = rules.pass_direction(view.deal_number)
        skips_a_pass = direction == HOLD and set(rules.passes) != {HOLD} and not view.tricks
        if view.phase == "passing" or (skips_a_pass and not view.broken):
            return [PASSING[direction]]
        return [BROKEN if view.broken else NOT_BROKEN]

    def chip(self, view: HeartsView, seat: int) -> Chip | None:
        if view.phase == "passing":
            return None
        if (shooter := scoring.shooter(view.penalties)) is not None:
            return Chip(text=MOON_CHIP, tone="high") if seat == shooter else None
        cards, points = _special_cards_taken(view, seat), _points_so_far(view, seat)
        # Signed, so that it isn't taken for the game's total.
        text, spoken = gain(points), CHIP_SPOKEN.format(points=_points(points))
        if cards:
            text = f"{''.join(map(in_signs, cards))} {text}"
            spoken = CHIP_WITH_CARDS.format(spoken=spoken, cards=" and the ".join(map(card_name, cards)))
        elif points:
            text = f"♥ {text}"
        else:
            return None
        return Chip(text=text, spoken=spoken)

    def counts_tricks(self, view: HeartsView) -> bool:
        return view.rules.no_tricks_bonus

    def arrow(self, view: HeartsView) -> int | None:
        choosing = view.phase == "passing" and len(view.hand) > view.rules.hand_size - PASSED
        return view.pass_to if choosing else None

    def news(self, view: HeartsView, names: Names) -> str | None:
        breakers = [play for play in view.plays if playing.breaks_hearts(view.rules, play.card)]
        if breakers == [view.plays[-1]]:
            return BROKEN
        taker = None if view.trick else scoring.taker(view.tricks[-1:], QUEEN)
        return None if taker is None else TAKES_QUEEN.of(taker, names)

    def arrivals(self, view: HeartsView) -> Mapping[str, str]:
        """They stay until the player's second card, since the first may be forced, and played at once."""
        return dict.fromkeys(view.received, NEW) if len(view.hand) >= view.rules.hand_size - 1 else {}

    def recalled(self, view: HeartsView, names: Names) -> list[Pile]:
        if not view.received or view.pass_to is None or view.received_from is None:
            return []
        return [
            Pile(name=YOU_PASSED.format(name=names.by_seat[view.pass_to]), cards=list(view.passed)),
            Pile(name=PASSED_YOU.format(name=names.by_seat[view.received_from]), cards=list(view.received)),
        ]

    def gone(self, view: HeartsView) -> Hand:
        return view.passed if view.phase == "passing" else super().gone(view)

    def refine(self, decision: Decision, view: HeartsView) -> None:
        if view.phase == "passing":
            direction = view.rules.pass_direction(view.deal_number)
            decision.prompt = PASS_PROMPTS[direction].format(cards=count(decision.count, "card"))
            decision.confirm = PASS_BUTTONS[direction]
        elif not view.plays:
            decision.prompt = FIRST_LEAD.format(card=card_name(view.rules.first_lead))
        if not view.tricks:
            decision.tips.append(AIM_TIP)

    def can_claim(self, view: HeartsView) -> bool:
        to_play = view.phase == "playing" and bool(view.legal) and len(view.hand) > 1
        return (to_play and _every_point_is_gone(view)) or takes_the_rest(view)

    def outcome(self, rules: HeartsRules, result: HeartsResult, names: Names) -> Outcome:
        me, shooter = names.listener, result.shooter
        taken, notes = scoring.penalties(result.tricks, rules.players), []
        nearly, stopper = _foiled_moon(result, taken)
        if nearly is not None and stopper is not None:
            notes.append(FOILED.of(nearly, names, points=taken[nearly]))
            if stopper != me:
                notes.append(FOILED_BY.format(name=names.by_seat[stopper]))
        if shooter is not None:
            subtracted = result.points[shooter] < scoring.bonuses(rules, result.tricks)[shooter]
            notes.append(SUBTRACTS.of(shooter, names) if subtracted else OTHERS_ADD)
        for card in _special_cards(rules):
            taker = scoring.taker(result.tricks, card)
            if taker is not None and (card != QUEEN or max(taken) < NEAR_MOON):
                notes.append(TOOK.of(taker, names, card=card.name))
        if rules.deal_limit is None and max(result.scores) >= rules.target and not rules.winners(result):
            notes.append(PLAY_ON)

        if shooter is not None:
            return Outcome(SHOOTS.of(shooter, names), " ".join(notes), good=shooter == me, feat="moon")
        if me in (nearly, stopper):
            return Outcome(YOU_FOIL if me == stopper else YOUR_MOON_FOILED, " ".join(notes), me == stopper)
        title = YOU_TAKE.format(points=_points(taken[me])) if taken[me] else CLEAN
        good = True if result.points[me] <= 0 else False if taken[me] >= QUEEN_POINTS else None
        return Outcome(title, " ".join(notes), good)

    def ending(self, rules: HeartsRules, result: HeartsResult, names: Names) -> str | None:
        highest = result.scores.index(max(result.scores))
        return ENDED.of(highest, names, target=rules.target) if rules.deal_limit is None else None

    def columns(self, rules: HeartsRules, result: HeartsResult) -> Mapping[str, Sequence[object]]:
        taken, queen = scoring.penalties(result.tricks, rules.players), scoring.taker(result.tricks, QUEEN)
        if rules.jack_of_diamonds or rules.no_tricks_bonus:
            bonuses = scoring.bonuses(rules, result.tricks)
            return {
                TOOK_COLUMN: taken,
                BONUS_COLUMN: [gain(bonus) if bonus else NOTHING for bonus in bonuses],
            }
        queens = [QUEEN_POINTS if seat == queen else 0 for seat in range(rules.players)]
        return {
            HEARTS_COLUMN: [own - for_queen for own, for_queen in zip(taken, queens, strict=True)],
            QUEEN_COLUMN: [for_queen or NOTHING for for_queen in queens],
        }

    def cell(self, result: HeartsResult, seat: int) -> str:
        if seat == result.shooter:
            return MOON_CELL
        points = gain(result.points[seat])
        return QUEEN_CELL.format(points=points) if seat == scoring.taker(result.tricks, QUEEN) else points

    def standing(self, view: HeartsView, seat: int) -> str:
        return STANDING.format(points=_points(_points_so_far(view, seat)))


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


def _points(points: int) -> str:
    return count(points, "point").replace("-", "−")


TABLE = HeartsTable()
