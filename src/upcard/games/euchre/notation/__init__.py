"""Reads Euchre Game Notation, version 1. docs/euchre.md says what is made of it."""

import re
from dataclasses import replace
from typing import Any

from upcard.core.errors import IllegalAction, RecordError, SetupError, quoted
from upcard.core.game import Game, start
from upcard.games.euchre.notation.hands import Unfinished, WholeHand, read_hand
from upcard.games.euchre.notation.ruleset import read_rules
from upcard.games.euchre.rules.options import EuchreRules
from upcard.history.notations import Published
from upcard.record import field, parse

_GAME, _MATCH = "Euchre Game Notation", "Euchre Match Notation"
_FILE = "This EGN file"
_MAX_HANDS = 100


def read(text: str) -> Published | None:
    if f'"{_GAME}"' not in text and f'"{_MATCH}"' not in text:
        return None
    data = parse(text)
    kind = data.get("fileType") if isinstance(data, dict) else None
    if kind == _MATCH:
        raise RecordError("This is a match of several games. Upcard reads them one at a time, as .egn files.")
    if kind != _GAME:
        return None
    if not re.match(r"1(\.|$)", version := field(data, "version", str, _FILE)):
        raise RecordError(f"{_FILE} is of version {quoted(version)}, and Upcard reads only version 1.")
    try:
        return _published(field(data, "metadata", dict, _FILE), field(data, "deals", list, _FILE))
    except SetupError as error:
        raise RecordError(f"{_FILE} holds a game that can't be set up. {error.why}") from None


def _published(about: dict[str, Any], deals: list[Any]) -> Published:
    rules = read_rules(field(about, "ruleset", dict, _FILE, {}))
    scores = _scores(field(about, "initialScore", list, _FILE, []) or [0, 0])
    hands, left_out = _whole_hands(rules, deals)
    game = _played(rules, scores, hands)
    if final := field(about, "finalScore", list, _FILE, []):
        _check_final(_scores(final), game.scores, rules.target)
    return Published(
        game=game if game.winners else _played(replace(rules, deal_limit=len(hands)), scores, hands),
        rules_at_table={} if game.winners else {"deal_limit": rules.deal_limit},
        guessed=[(number, at) for number, hand in enumerate(hands) for at in hand.guessed],
        left_out=left_out,
        names=list(map(_name, field(about, "players", list, _FILE, []))),
        title=field(about, "title", str, _FILE, ""),
        date=field(about, "date", str, _FILE, ""),
    )


def _scores(sides: list[Any]) -> tuple[int, ...]:
    if list(map(type, sides)) != [int, int]:
        raise RecordError(f"{_FILE} must give a score as two whole numbers, not {quoted(sides)}.")
    return (*sides, *sides)


def _check_final(given: tuple[int, ...], counted: tuple[int, ...], target: int) -> None:
    # Scorers often stop at the target, though the last hand goes past it.
    if given not in (counted, tuple(min(score, target) for score in counted)):
        said, found = (f"{scores[0]} to {scores[1]}" for scores in (given, counted))
        raise RecordError(f"{_FILE} ends at {said}, but its finished hands come to {found}.")


def _name(player: object) -> str:
    return player if isinstance(player, str) else field(player, "name", str, "A player")


def _whole_hands(rules: EuchreRules, deals: list[Any]) -> tuple[list[WholeHand], str]:
    """A file may stop anywhere, so an unfinished last hand is left out. The text says so."""
    if not 0 < len(deals) <= _MAX_HANDS:
        raise RecordError(f"{_FILE} has {len(deals):,} hands, and should have 1 to {_MAX_HANDS}.")
    hands: list[WholeHand] = []
    for number, deal in enumerate(deals, 1):
        try:
            hands.append(read_hand(rules, deal, f"Hand {number}"))
        except Unfinished as error:
            if hands and number == len(deals):
                return hands, f"{error} It is left out."
            raise RecordError(f"{error} Upcard reads only hands that are played out.") from None
    return hands, ""


def _played(rules: EuchreRules, scores: tuple[int, ...], hands: list[WholeHand]) -> Game:
    game = start(rules, 0, hands[0].dealer, scores, [str(hand.dealt) for hand in hands])
    for number, hand in enumerate(hands, 1):
        if game.winners:
            raise RecordError(f"Hand {number} comes after the game was won, with {max(game.scores)} points.")
        if hand.dealer != game.deal.dealer:
            raise RecordError(
                f"Hand {number} is dealt by seat {hand.dealer}, but the deal had passed to seat "
                f"{game.deal.dealer}. Upcard reads only hands that follow one another."
            )
        for action in hand.actions:
            try:
                game = game.apply(action)
            except IllegalAction as error:
                trick = len(game.deal.play.tricks) + 1
                why = f"Hand {number}, trick {trick}: seat {game.turn} can't play {action}. {error}"
                raise RecordError(why) from None
    return game
