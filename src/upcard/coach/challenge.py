"""The code in a "try my cards" link: a game's set-up and the sender's results. See docs/coach.md."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import astuple, dataclass, fields
from operator import index
from typing import Any
from urllib.parse import unquote

from upcard.bots import LEVELS
from upcard.catalog import STANDARD
from upcard.coach.duplicate import MAX_DEALS, Run
from upcard.coach.findings import Line
from upcard.coach.part import coach_of
from upcard.core.errors import UpcardError
from upcard.core.game import Game, start
from upcard.words import msg

VERSION = 1
MAX_CODE = 8000
_MAX_JSON = 100_000
_MAX_NAME = 100
_CODE = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)[.,;:!?)\]>\"']*")
"""A sentence may end right after the link."""

_DAMAGED = msg("coach-refusal-damaged-link")


@dataclass(frozen=True)
class Challenge:
    game: Game
    """Before its first action. Its notes go into the link."""
    seat: int
    levels: list[str]
    """Of the computer player in each seat. The entry for `seat` is not used."""
    sender: Run


def write(challenge: Challenge) -> str:
    game, rules = challenge.game, challenge.game.rules
    # The standard rules never change, so what differs from them is enough.
    standard = STANDARD[rules.game].values()
    first = game.deal.dealt
    from_seed = not game.set_deals and first == game.shuffled(0)
    data = {
        "game": rules.game,
        "rules": {name: value for name, value in rules.values().items() if value != standard[name]},
        "seed": game.seed,
        "dealer": game.deal.dealer,
        "scores": game.scores,
        "deals": [] if from_seed else list(map(str, (first, *game.set_deals))),
        "seat": challenge.seat,
        "levels": challenge.levels,
        "sender": run_data(challenge.sender),
    }
    if game.notes:
        data["notes"] = game.notes
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    code = f"{VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"
    if len(code) > MAX_CODE or len(challenge.sender.lines) > MAX_DEALS:
        raise UpcardError(msg("coach-refusal-too-many-deals"))
    return code


def read(code: str) -> Challenge:
    """Raises ``UpcardError`` with a message for the player."""
    if len(code) > MAX_CODE:
        raise UpcardError(msg("coach-refusal-long-link", most=MAX_CODE))
    # The link may have been wrapped over lines.
    found = _CODE.fullmatch("".join(unquote(code).split()))
    if found and int(found[1]) > VERSION:
        raise UpcardError(msg("coach-refusal-newer-link"))
    try:
        if not found:
            raise ValueError(code)
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(urlsafe_b64decode(found[2] + "=="), _MAX_JSON)
        if not unpacker.eof:  # Only at the end is the checksum tested.
            raise ValueError(code)
        return _challenge(json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise UpcardError(_DAMAGED) from None


def _challenge(data: Any) -> Challenge:
    rules = STANDARD[data["game"]].edited(data["rules"])
    seat, levels = data["seat"], data["levels"]
    game = start(rules, index(data["seed"]), index(data["dealer"]), data["scores"], data["deals"][:MAX_DEALS])
    game.view(seat)
    if len(levels) != rules.players or not set(levels) <= set(LEVELS):
        raise ValueError(levels)
    sender = read_run(data["sender"], rules.game)
    return Challenge(game.with_notes(data.get("notes", {})), seat, list(levels), sender)


def run_data(run: Run) -> list[object]:
    """A run as compact JSON data, for a link and for the notes of the game that answers it."""
    return [run.name, run.won, run.hints, run.undos, [astuple(line) for line in run.lines]]


def read_run(data: Any, game: str) -> Run:
    bids = (None, *coach_of(game).bids)
    match data:
        case [str(name), bool(won), int(hints), int(undos), list(lines)] if _small(hints, undos):
            found = [_read_line(line, bids) for line in lines[:MAX_DEALS]]
            return Run(name=name[:_MAX_NAME], lines=found, won=won, hints=hints, undos=undos)
    raise UpcardError(_DAMAGED)


def _read_line(data: Any, bids: tuple[str | None, ...]) -> Line:
    match data:
        case [bid, bool(), int(taken), bool(), int(points)] if bid in bids and _small(taken, points):
            return Line(**{field.name: value for field, value in zip(fields(Line), data, strict=True)})
    raise UpcardError(_DAMAGED)


def _small(*numbers: int) -> bool:
    return all(abs(number) < 1_000_000 for number in numbers)
