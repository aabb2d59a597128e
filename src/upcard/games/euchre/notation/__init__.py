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
from upcard.words import Message, msg

_GAME = "Euchre Game Notation"
_MATCH = "Euchre Match Notation"
_FILE = msg("euchre-notation-file")
_MAX_HANDS = 100


def read(text: str) -> Published | None:
    if f'"{_GAME}"' not in text and f'"{_MATCH}"' not in text:
        return None
    data = parse(text)
    kind = data.get("fileType") if isinstance(data, dict) else None
    if kind == _MATCH:
        raise RecordError(msg("euchre-notation-is-match"))
    if kind != _GAME:
        return None
    if not re.match(r"1(\.|$)", version := field(data, "version", str, _FILE)):
        raise RecordError(msg("euchre-notation-other-version", version=quoted(version)))
    try:
        return _published(field(data, "metadata", dict, _FILE), field(data, "deals", list, _FILE))
    except SetupError as error:
        raise RecordError(msg("euchre-notation-impossible-set-up", why=error.cause)) from None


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
        raise RecordError(msg("euchre-notation-bad-score", score=quoted(sides)))
    return (*sides, *sides)


def _check_final(given: tuple[int, ...], counted: tuple[int, ...], target: int) -> None:
    # Scorers often stop at the target, though the last hand goes past it.
    if given not in (counted, tuple(min(score, target) for score in counted)):
        raise RecordError(msg("euchre-notation-wrong-final-score", given=given[:2], counted=counted[:2]))


def _name(player: object) -> str:
    return player if isinstance(player, str) else field(player, "name", str, msg("euchre-notation-player"))


def _whole_hands(rules: EuchreRules, deals: list[Any]) -> tuple[list[WholeHand], Message | None]:
    """A file may stop anywhere, so an unfinished last hand is left out. The message says so."""
    if not 0 < len(deals) <= _MAX_HANDS:
        raise RecordError(msg("euchre-notation-hand-count", hands=len(deals), most=_MAX_HANDS))
    hands: list[WholeHand] = []
    for number, deal in enumerate(deals, 1):
        try:
            hands.append(read_hand(rules, deal, msg("euchre-notation-hand", hand=number)))
        except Unfinished as error:
            if hands and number == len(deals):
                return hands, msg("euchre-notation-left-out", why=error.text)
            raise RecordError(msg("euchre-notation-not-played-out", why=error.text)) from None
    return hands, None


def _played(rules: EuchreRules, scores: tuple[int, ...], hands: list[WholeHand]) -> Game:
    game = start(rules, 0, hands[0].dealer, scores, [str(hand.dealt) for hand in hands])
    for number, hand in enumerate(hands, 1):
        if game.winners:
            raise RecordError(msg("euchre-notation-after-the-end", hand=number, points=max(game.scores)))
        if hand.dealer != game.deal.dealer:
            raise RecordError(
                msg("euchre-notation-wrong-dealer", hand=number, dealer=hand.dealer, due=game.deal.dealer)
            )
        for action in hand.actions:
            try:
                game = game.apply(action)
            except IllegalAction as error:
                where = msg("euchre-notation-hand", hand=number)
                where = msg("euchre-notation-trick", where=where, trick=len(game.deal.play.tricks) + 1)
                raise RecordError(
                    msg("euchre-notation-illegal", where=where, seat=game.turn, card=action, why=error.text)
                ) from None
    return game
