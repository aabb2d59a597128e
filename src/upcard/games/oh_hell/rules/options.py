"""Oh Hell's options, its schedule of rounds and its score."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from upcard.core.cards import NO_TRUMPS, ORDINARY_RANKS, Hand, pack_of
from upcard.core.deal import Result
from upcard.core.options import (
    BIDDING_GROUP,
    MAX_ITEMS,
    PLAY_GROUP,
    SCORE_GROUP,
    STRAINS,
    TABLE_GROUP,
    TRUMPS_GROUP,
    Conflict,
    Values,
    option,
)
from upcard.core.rules import Rules
from upcard.core.step import Step
from upcard.games.oh_hell.rules.deal import OhHellDeal
from upcard.words import msg, template

MAX_HAND = 13
TURNED = "turned"
_FULL_PACK = pack_of(ORDINARY_RANKS)
_HAND_SIZES = Values(numbers=range(1, MAX_HAND + 1))
_POINTS = Values(numbers=range(101))
_FIRST_RISING_COST = 5
_ROUNDS = msg("oh-hell-rules-group-rounds")


class Round(NamedTuple):
    cards: int
    trumps: str
    """A suit, ``NT``, or ``turned``."""


@dataclass(frozen=True, repr=False)
class OhHellRules(Rules):
    game = "oh-hell"
    stored_name = "OhHellRules"
    deal_type = OhHellDeal
    extra_kind = "turned"

    players: int = option(4, TABLE_GROUP, template("oh-hell-rules-players"), Values(numbers=range(2, 8)))
    pack: str = option(
        "full", TABLE_GROUP, template("oh-hell-rules-pack", "value"),
        Values(("full", "short")), conflicts=msg("oh-hell-rules-pack-conflicts"),
    )  # fmt: skip
    schedule: str | tuple[int, ...] = option(
        "down-up", _ROUNDS, template("oh-hell-rules-schedule", "value"),
        Values(("down-up", "up-down", "down", "up"), items=_HAND_SIZES),
        conflicts=msg("oh-hell-rules-schedule-conflicts", most=MAX_ITEMS),
    )  # fmt: skip
    largest_hand: int = option(
        10, _ROUNDS, template("oh-hell-rules-largest-hand"),
        _HAND_SIZES, conflicts=msg("oh-hell-rules-largest-hand-conflicts"),
    )  # fmt: skip
    one_card_rounds: str = option(
        "once", _ROUNDS, template("oh-hell-rules-one-card-rounds", "value"), Values(("once", "each-player"))
    )
    largest_rounds: str = option(
        "once", _ROUNDS, template("oh-hell-rules-largest-rounds", "value"),
        Values(("once", "each-player", "no-trumps-between")),
    )  # fmt: skip
    trumps: str | tuple[str, ...] = option(
        TURNED,
        TRUMPS_GROUP,
        template("oh-hell-rules-trumps", "value"),
        Values((TURNED, "none"), items=STRAINS),
    )
    no_trump_rounds: tuple[int, ...] = option(
        (), TRUMPS_GROUP, template("oh-hell-rules-no-trump-rounds"),
        Values(items=Values(numbers=range(1, MAX_ITEMS + 1)), may_be_empty=True),
        conflicts=msg("oh-hell-rules-no-trump-rounds-conflicts"),
    )  # fmt: skip
    bidding: str = option(
        "in-turn", BIDDING_GROUP, template("oh-hell-rules-bidding", "value"),
        Values(("in-turn", "at-once")), conflicts=msg("oh-hell-rules-bidding-conflicts"),
    )  # fmt: skip
    hook: bool = option(
        True, BIDDING_GROUP, template("oh-hell-rules-hook"), conflicts=msg("oh-hell-rules-hook-conflicts")
    )
    hook_from: int = option(1, BIDDING_GROUP, template("oh-hell-rules-hook-from"), _HAND_SIZES)
    first_lead: str = option(
        "dealers-left", PLAY_GROUP, template("oh-hell-rules-first-lead", "value"),
        Values(("dealers-left", "dealer", "highest-bidder")),
    )  # fmt: skip
    must_trump: bool = option(False, PLAY_GROUP, template("oh-hell-rules-must-trump"))
    break_trumps: bool = option(False, PLAY_GROUP, template("oh-hell-rules-break-trumps"))
    forehead: bool = option(False, PLAY_GROUP, template("oh-hell-rules-forehead"))
    bonus: int = option(10, SCORE_GROUP, template("oh-hell-rules-bonus"), _POINTS)
    per_bid: int = option(0, SCORE_GROUP, template("oh-hell-rules-per-bid"), _POINTS)
    per_trick: int = option(1, SCORE_GROUP, template("oh-hell-rules-per-trick"), _POINTS)
    per_miss: int = option(0, SCORE_GROUP, template("oh-hell-rules-per-miss"), _POINTS)
    zero_score: int | None = option(
        None, SCORE_GROUP, template("oh-hell-rules-zero-score"), Values((None,), numbers=range(101))
    )
    made_bid: str = option(
        "per-trick", SCORE_GROUP, template("oh-hell-rules-made-bid", "value"),
        Values(("per-trick", "squared"), aliases={"square": "squared", "bidsquared": "squared"}), added=True,
    )  # fmt: skip
    missed_bid: str = option(
        "per-trick", SCORE_GROUP, template("oh-hell-rules-missed-bid", "value"),
        Values(
            ("per-trick", "rising", "bonus-plus-bid"),
            aliases={"bonus+bid": "bonus-plus-bid", "bonusandbid": "bonus-plus-bid", "triangular": "rising"},
        ),
        added=True,
    )  # fmt: skip
    going_over: str | int = option(
        "as-under", SCORE_GROUP, template("oh-hell-rules-going-over", "value"),
        Values(
            ("as-under", "tricks-taken"),
            numbers=range(101),
            aliases={"same": "as-under", "tricks": "tricks-taken", "nothing": 0},
        ),
        added=True,
    )  # fmt: skip

    def conflicts(self) -> Iterator[Conflict]:
        if self.pack == "short" and self.players > 6:
            yield Conflict(msg("oh-hell-rules-short-pack-for-seven"), "players", 6)
        most = min(MAX_HAND, len(self.cards) // self.players)
        fit = msg("oh-hell-rules-hands-too-large", players=self.players, most=most, pack=len(self.cards))
        if self.largest_hand > most:
            yield Conflict(fit, "largest_hand", most)
        if isinstance(self.schedule, tuple) and max(self.schedule) > most:
            yield Conflict(fit, "schedule", tuple(min(cards, most) for cards in self.schedule))
        if self.hook and self.bidding == "at-once":
            yield Conflict(msg("oh-hell-rules-hook-needs-turns"), "hook", False)
        if max(self.no_trump_rounds, default=0) > self.length:
            kept = tuple(number for number in self.no_trump_rounds if number <= self.length)
            why = msg("oh-hell-rules-no-such-round", number=max(self.no_trump_rounds), rounds=self.length)
            yield Conflict(why, "no_trump_rounds", kept)
        if self.missed_bid == "rising" and not self.per_miss:
            yield Conflict(msg("oh-hell-rules-rising-needs-cost"), "per_miss", _FIRST_RISING_COST)

    @cached_property
    def cards(self) -> Hand:
        return pack_of(ORDINARY_RANKS[-2 * self.players :]) if self.pack == "short" else _FULL_PACK

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        rotation = (
            self.trumps
            if isinstance(self.trumps, tuple)
            else (TURNED if self.trumps == TURNED else NO_TRUMPS,)
        )
        rounds = []
        for number, (cards, bare) in enumerate(self._hand_sizes()):
            trumps = rotation[number % len(rotation)]
            none_to_turn = trumps == TURNED and cards * self.players == len(self.cards)
            bare = bare or none_to_turn or number + 1 in self.no_trump_rounds
            rounds.append(Round(cards, NO_TRUMPS if bare else trumps))
        return tuple(rounds)

    def _hand_sizes(self) -> Iterator[tuple[int, bool]]:
        """Each round's size, and whether the schedule itself makes it a round without trumps."""
        if isinstance(self.schedule, tuple):
            yield from ((cards, False) for cards in self.schedule)
            return
        up = list(range(1, self.largest_hand + 1))
        down = up[::-1]
        sizes = {"down-up": down + up[1:], "up-down": up + down[1:], "down": down, "up": up}[self.schedule]
        repeats = {
            "once": [False],
            "each-player": [False] * self.players,
            "no-trumps-between": [False, True, False],
        }
        how_often = {self.largest_hand: self.largest_rounds, 1: self.one_card_rounds}
        for cards in sizes:
            yield from ((cards, bare) for bare in repeats[how_often.get(cards, "once")])

    @property
    def length(self) -> int:
        return len(self.rounds)

    def deal_size(self, number: int) -> tuple[int, int]:
        cards, trumps = self.rounds[number]
        return cards, int(trumps == TURNED)

    def step(self, phase: str, held: int) -> Step:
        if phase == "bidding" and self.bidding == "at-once":
            return Step("call", at_once=True)
        return super().step(phase, held)

    @property
    def has_trumps(self) -> bool:
        return any(trumps != NO_TRUMPS for _, trumps in self.rounds)

    def hooked(self, cards: int) -> bool:
        return self.hook and cards >= self.hook_from

    def points(self, bid: int, taken: int) -> int:
        if bid == taken:
            return self._for_making(bid)
        off = abs(bid - taken)
        if taken > bid and self.going_over != "as-under":
            return -self.going_over * off if isinstance(self.going_over, int) else taken
        if self.missed_bid == "rising":
            return -self.per_miss * off * (off + 1) // 2
        if self.missed_bid == "bonus-plus-bid":
            return -(self.bonus + bid)
        return self.per_trick * taken - self.per_miss * off

    def _for_making(self, bid: int) -> int:
        if bid == 0 and self.zero_score is not None:
            return self.zero_score
        if self.made_bid == "squared":
            return self.bonus + bid * bid
        return self.bonus + (self.per_bid + self.per_trick) * bid

    @property
    def extra_tricks_score(self) -> bool:
        """Once past the bid, each further trick is a gain."""
        return self.points(0, 2) > self.points(0, 1)

    def winners(self, result: Result) -> tuple[int, ...]:
        return self.leaders(result.scores) if result.deal_number + 1 == self.length else ()
