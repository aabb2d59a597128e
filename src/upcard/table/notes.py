"""What a table keeps in a record's notes: see docs/records.md."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from upcard.bots import LEVELS
from upcard.core.errors import RecordError, SetupError, quoted
from upcard.core.game import Game
from upcard.table.messages import Player
from upcard.table.names import MAX_TYPED, can_be_seen, look_alike, on_one_line
from upcard.words import NAMELESS, msg

MAX_NAME = 24
BOT_NAMES = ("Kristján", "Íris", "Tómas", "Sóley", "Björn", "Hekla", "Ari")
CASUAL_STOOD_IN = "casual_stood_in"
"""A note that is true if `casual` moved for a computer player that had yet to download."""
GENERATION = 2
"""Of today's computer players. A level's name stays when it grows stronger, so a rating needs this too."""


def tidy_name(name: str, otherwise: str = "") -> str:
    """A name that someone has typed. One that can't be seen gives way to `otherwise`, or is refused."""
    return _fitted(name if can_be_seen(name) else otherwise)


def _fitted(name: str) -> str:
    tidy = on_one_line(name)
    if len(name) > MAX_TYPED or not 0 < len(tidy) <= MAX_NAME:
        raise SetupError(msg("table-name-length", most=MAX_NAME))
    return tidy


def solo_players(
    name: str, levels: Sequence[str], renamed: Mapping[str, object] | None = None
) -> list[Player]:
    """A person in seat 0, and a computer player of each level after them.

    `renamed` has new names for those in `BOT_NAMES`. One that can't be used, or is taken, is passed over.
    """
    names = [tidy_name(name, otherwise=NAMELESS)]
    for usual in BOT_NAMES:
        offered = (usable_name((renamed or {}).get(usual)), usual)
        names += [new for new in offered if new and not any(look_alike(new, old) for old in names)][:1]
    return [Player(name=n, bot=level) for n, level in zip(names, [None, *levels], strict=False)]


def bot_names(taken: Sequence[str]) -> Iterator[str]:
    """Names for computer players, none of which looks like one that is taken."""
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    return (name for name in chain(BOT_NAMES, numbered) if not any(look_alike(name, old) for old in taken))


def usable_name(name: object) -> str | None:
    """A stored name, tidied; None if it can't be used."""
    try:
        return tidy_name(name) if isinstance(name, str) else None
    except SetupError:
        return None


@dataclass(kw_only=True)
class Notes:
    id: str
    players: list[Player]
    revision: int = 0
    undos: int = 0
    hints: int = 0
    sealed: Mapping[str, str] = field(default_factory=dict)
    """By seat, its part of a step taken all at once, which the engine has yet to reach."""
    more: dict[str, Any] = field(default_factory=dict)
    """Anything else, kept as it came."""

    @classmethod
    def of(cls, game: Game) -> Notes:
        """A game's notes. One from the library has none, and gets a person in seat 0 and bots elsewhere."""
        found = game.notes
        seats = game.rules.players
        players = found.pop("players", None)
        known = {name: found.pop(name) for name in _KINDS if name in found}
        for name, value in known.items():
            if type(value) is not _KINDS[name]:
                raise RecordError(msg("table-damaged-note", note=name, value=quoted(value)))
        dealt_by = f"id:{game.seed}:{game.rules.fingerprint()}"
        known.setdefault("id", hashlib.sha256(dealt_by.encode()).hexdigest()[:32])
        if players is None:
            return cls(players=solo_players(NAMELESS, ["casual"] * (seats - 1)), more=found, **known)
        try:
            return cls(players=checked([Player(**player) for player in players], seats), more=found, **known)
        except (TypeError, SetupError) as error:
            why = error.cause if isinstance(error, SetupError) else msg("table-player-needs")
            raise RecordError(msg("table-damaged-players", why=why)) from None

    @property
    def generation(self) -> int:
        """Of the computer players that moved last. The first generation left no note."""
        return GENERATION if self.more.get("generation") == GENERATION else 1

    def note_generation(self) -> None:
        self.more = self.more | {"generation": GENERATION}

    def as_dict(self) -> dict[str, Any]:
        players = [{"name": player.name, "bot": player.bot} for player in self.players]
        return self.more | {name: getattr(self, name) for name in _KINDS} | {"players": players}


_KINDS = {"id": str, "revision": int, "undos": int, "hints": int, "sealed": dict}


def checked(players: Sequence[Player], seats: int) -> list[Player]:
    if len(players) != seats:
        raise SetupError(msg("table-wrong-seats", seats=seats, players=len(players)))
    for player in players:
        if not isinstance(player.name, str):
            raise SetupError(msg("table-name-not-text", value=quoted(player.name)))
        if player.bot is not None and player.bot not in LEVELS:
            raise SetupError(msg("table-no-such-bot", value=quoted(player.bot), levels=list(LEVELS)))
    # Stored games may hold a name that can't be seen, and must still open.
    return [Player(name=_fitted(player.name), bot=player.bot) for player in players]
