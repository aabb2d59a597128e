"""A game as JSON text. The format is described in docs/records.md."""

import json
import re
from typing import Any, TypeVar

from upcard.catalog import STANDARD
from upcard.core.deal import Deal
from upcard.core.errors import IllegalAction, RecordError, SetupError, quoted
from upcard.core.game import Game, start

FORMAT = "upcard"
BACKUP_FORMAT = "upcard-backup"
VERSION = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_Kind = TypeVar("_Kind")
_KIND_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def dumps(game: Game) -> str:
    """A game's record as JSON text, finished or not, which `upcard.loads` and `upcard review` read.

    It holds every hand and the seed, so no card is a secret from whoever has it.
    """
    return json.dumps(as_data(game, game.notes), indent=1) + "\n"


def as_data(game: Game, notes: dict[str, Any]) -> dict[str, Any]:
    begun = (*game.past_deals, game.deal)
    if begun[0].number:
        raise RecordError(
            f"This game was sampled in deal {begun[0].number + 1}. The deals before that are unknown, "
            "so it has no record."
        )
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
        raise RecordError("This is a backup, not one game's record. `upcard review` and the page open it.")
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError("This is not an Upcard game record.")
    version = field(record, "version", int)
    if version > VERSION:
        raise RecordError(
            f"This record has a newer format, version {quoted(version)}. Update Upcard to open it."
        )
    if version < 1:
        raise RecordError(f"There is no record format version {quoted(version)}.")
    deals = field(record, "deals", list)
    game = _set_up(record, deals)
    for number, deal in enumerate(deals):
        game = _replay(game, number, field(deal, "actions", str, f"Deal {number + 1}").split())
    return game.with_notes(field(record, "notes", dict, usual={}))


def parse(text: str | bytes) -> Any:
    """The JSON of one game, if it is within the limits."""
    data = text[: MAX_BYTES + 1].encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(data) > MAX_BYTES:
        raise RecordError("This record is over 1 MB, far more than any game needs.")
    too_deep = RecordError(f"This record is nested more than {MAX_DEPTH} deep, which no game needs.")
    try:
        record = json.loads(data, parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise RecordError(_why_not_json(error)) from None
    except UnicodeDecodeError:
        raise RecordError("This record is not UTF-8 text.") from None
    except ValueError:
        raise RecordError("This record holds a number too large to read.") from None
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


def _why_not_json(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "This record is empty."
    if not text.startswith("{"):
        return "This is not an Upcard game record."
    if error.msg.startswith("Unterminated") or error.pos >= len(error.doc.rstrip()) or not text.endswith("}"):
        return f"This record is cut short, at line {error.lineno}."
    return f"This record is damaged at line {error.lineno}, column {error.colno}: {error.msg}."


def field(
    holder: object, name: str, kind: type[_Kind], where: str = "The record", usual: _Kind | None = None
) -> _Kind:
    """One that has a `usual` value may be missing, or null."""
    if isinstance(holder, dict) and holder.get(name) is None and usual is not None:
        return usual
    if not isinstance(holder, dict) or name not in holder:
        raise RecordError(f'{where} has no "{name}".')
    value = holder[name]
    if type(value) is not kind:
        raise RecordError(f'{where}: "{name}" must be {_KIND_NAMES[kind]}, not {quoted(value)}.')
    return value


def _set_up(record: dict[str, Any], deals: list[Any]) -> Game:
    name, seed = field(record, "game", str), field(record, "seed", str)
    if name not in STANDARD:
        raise RecordError(f"This record is of an unknown game, {quoted(name)}.")
    if not re.fullmatch(r"-?[0-9]{1,78}", seed):
        raise RecordError(f"The record's seed must be a whole number, not {quoted(seed)}.")
    cards = [field(deal, "cards", str, f"Deal {number + 1}") for number, deal in enumerate(deals)]
    try:
        rules = STANDARD[name].edited(field(record, "rules", dict))
        return start(rules, int(seed), field(record, "dealer", int), field(record, "scores", list), cards)
    except SetupError as error:
        raise RecordError(f"This record's set-up is impossible. {error.why}") from None


def _replay(game: Game, number: int, actions: list[str]) -> Game:
    for place, action in enumerate(actions, 1):
        try:
            if game.turn is not None and game.deal.number != number:
                unfinished = game.deal.number < number
                raise IllegalAction("The deal before is unfinished." if unfinished else "The deal is over.")
            game = game.apply(action)
        except IllegalAction as error:
            raise RecordError(f"Deal {number + 1}, action {place} ({quoted(action)}): {error}") from None
    return game
