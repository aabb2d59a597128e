"""A game as JSON text. The format is described in docs/records.md."""

import json
import re
from typing import Any, TypeVar

from upcard.catalog import STANDARD
from upcard.core.deal import Deal
from upcard.core.errors import IllegalAction, RecordError, SetupError, quoted
from upcard.core.game import Game, start
from upcard.words import Message, Text, msg

FORMAT = "upcard"
BACKUP_FORMAT = "upcard-backup"
VERSION = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_Kind = TypeVar("_Kind")
_THE_RECORD = msg("record-itself")


def dumps(game: Game) -> str:
    """A game's record as JSON text, finished or not, which `upcard.loads` and `upcard review` read.

    It holds every hand and the seed, so no card is a secret from whoever has it.
    """
    return json.dumps(as_data(game, game.notes), indent=1) + "\n"


def as_data(game: Game, notes: dict[str, Any]) -> dict[str, Any]:
    begun = (*game.past_deals, game.deal)
    if begun[0].number:
        raise RecordError(msg("record-of-sampled-game", deal=begun[0].number + 1))
    deals = [{"cards": cards, "actions": actions} for cards, actions in map(Deal.written, begun)]
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.rules.game,
        "rules": game.rules.written(),
        # As text, because JavaScript would round so large a number.
        "seed": str(game.seed),
        "dealer": begun[0].dealer,
        "scores": begun[0].scores,
        "deals": deals + [{"cards": str(cards), "actions": ""} for cards in game.set_deals],
        "notes": notes,
    }


def loads(text: str | bytes) -> Game:
    """The `Game` in a record, given as text or bytes: one from `upcard.dumps`, the terminal or the page.

    Raises `RecordError`, naming what is wrong and where.
    """
    record = parse(text)
    if isinstance(record, dict) and record.get("format") == BACKUP_FORMAT:
        raise RecordError(msg("record-is-backup"))
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(msg("record-not-ours"))
    version = field(record, "version", int)
    if version > VERSION:
        raise RecordError(msg("record-newer-version", version=quoted(version)))
    if version < 1:
        raise RecordError(msg("record-no-such-version", version=quoted(version)))
    deals = field(record, "deals", list)
    game = _set_up(record, deals)
    for number, deal in enumerate(deals):
        game = _replay(game, number, field(deal, "actions", str, _deal_title(number)).split())
    return game.with_notes(field(record, "notes", dict, usual={}))


def parse(text: str | bytes) -> Any:
    """The JSON of one game, if it is within the limits."""
    data = text[: MAX_BYTES + 1].encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > MAX_BYTES:
        raise RecordError(msg("record-too-large"))
    too_deep = RecordError(msg("record-too-deep", most=MAX_DEPTH))
    try:
        record = json.loads(data, parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise RecordError(_why_not_json(error)) from None
    except UnicodeDecodeError:
        raise RecordError(msg("record-not-text")) from None
    except ValueError:
        raise RecordError(msg("record-huge-number")) from None
    level = [record]
    for _ in range(MAX_DEPTH):
        holders = (item for item in level if isinstance(item, dict | list))
        level = [inner for item in holders for inner in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise too_deep
    return record


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError(text)
    return number


def _why_not_json(error: json.JSONDecodeError) -> Message:
    text = error.doc.strip()
    if not text:
        return msg("record-empty")
    if not text.startswith("{"):
        return msg("record-not-ours")
    if error.msg.startswith("Unterminated") or error.pos >= len(error.doc.rstrip()) or not text.endswith("}"):
        return msg("record-cut-short", line=error.lineno)
    return msg("record-damaged", line=error.lineno, column=error.colno, fault=error.msg)


def field(
    holder: object, name: str, kind: type[_Kind], where: Text = _THE_RECORD, usual: _Kind | None = None
) -> _Kind:
    """A field that has a `usual` value may be missing, or null."""
    if isinstance(holder, dict) and holder.get(name) is None and usual is not None:
        return usual
    if not isinstance(holder, dict) or name not in holder:
        raise RecordError(msg("record-field-missing", where=where, name=name))
    value = holder[name]
    if type(value) is not kind:
        raise RecordError(
            msg("record-field-wrong", where=where, name=name, kind=kind.__name__, given=quoted(value))
        )
    return value


def _deal_title(number: int) -> Message:
    return msg("deal-title", word="deal", number=number + 1)


def _set_up(record: dict[str, Any], deals: list[Any]) -> Game:
    name, seed = field(record, "game", str), field(record, "seed", str)
    if name not in STANDARD:
        raise RecordError(msg("record-unknown-game", given=quoted(name)))
    if not re.fullmatch(r"-?[0-9]{1,78}", seed):
        raise RecordError(msg("record-bad-seed", given=quoted(seed)))
    cards = [field(deal, "cards", str, _deal_title(number)) for number, deal in enumerate(deals)]
    try:
        rules = STANDARD[name].edited(field(record, "rules", dict))
        return start(rules, int(seed), field(record, "dealer", int), field(record, "scores", list), cards)
    except SetupError as error:
        raise RecordError(msg("record-impossible", cause=error.cause)) from None


def _replay(game: Game, number: int, actions: list[str]) -> Game:
    for place, action in enumerate(actions, 1):
        try:
            if game.turn is not None and game.deal.number != number:
                unfinished = game.deal.number < number
                raise IllegalAction(msg("record-deal-unfinished" if unfinished else "record-deal-over"))
            game = game.apply(action)
        except IllegalAction as error:
            why = msg(
                "record-bad-action", deal=number + 1, place=place, given=quoted(action), cause=error.text
            )
            raise RecordError(why) from None
    return game
