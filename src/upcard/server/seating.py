"""Who sits where, and under what rules: all that is stored of a table besides its record."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from upcard.bots import LEVELS, USUAL_LEVEL
from upcard.catalog import STANDARD, find_preset
from upcard.core.errors import quoted
from upcard.core.game import start
from upcard.core.rules import Rules
from upcard.server import shuffle
from upcard.server.messages import Place, PublicTable, Sit
from upcard.server.replays import Standing
from upcard.table.messages import Player
from upcard.table.names import look_alike
from upcard.table.notes import BOT_NAMES, tidy_name
from upcard.table.table import Refused, Table
from upcard.table.titles import Title, title_of
from upcard.words import msg


def key_of(token: str) -> str:
    """What the server keeps of a token, so that a copy of the database opens no seat."""
    return sha256(token.encode()).hexdigest()


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return type(self)(**{name: getattr(self, name) for name in type(self).model_fields} | changes)


class Person(_Stored):
    key: str
    name: str
    seat: int
    cut: str = ""
    stand_in: bool = False
    handover: str = ""
    """The key of a code that moves this seat to another browser, until the time that follows."""
    handover_until: float = 0


class Seating(_Stored):
    """It is immutable. Its fields are part of the database's schema, so a new one needs a default."""

    id: str
    host: str
    secret: str
    game: str
    options: dict[str, Any]
    """The rules in full, so that they outlive changes to presets."""
    levels: tuple[str, ...]
    people: tuple[Person, ...] = ()
    """They are in the order that they sat down."""
    turn_seconds: int | None = None
    rematch: str | None = None
    follows: str | None = None
    preset: str = ""
    rules_name: str = ""

    @classmethod
    def new(cls, host: str, preset: str, options: Mapping[str, object]) -> Seating:
        bare = cls(id=_new_id(), host=host, secret=shuffle.new_secret(), game="", options={}, levels=())
        return bare.with_rules(preset, options)

    def again(self, host: str) -> Seating:
        """A new table for the same company, with a new shuffle."""
        people = tuple(person.but(cut="", stand_in=False, handover="") for person in self.people)
        secret = shuffle.new_secret()
        return self.but(id=_new_id(), host=host, secret=secret, people=people, rematch=None, follows=self.id)

    @cached_property
    def rules(self) -> Rules:
        return STANDARD[self.game].edited(self.options)

    @cached_property
    def title(self) -> Title:
        return title_of(self.rules, self.preset, self.rules_name)

    @cached_property
    def text(self) -> str:
        return self.model_dump_json()

    def person(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def at(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def key_at(self, seat: int) -> str | None:
        return person.key if (person := self.at(seat)) else None

    def is_host(self, key: str) -> bool:
        """Until the host takes a seat, the first to have sat down shares the job."""
        return key == self.host or (not self.person(self.host) and [key] == [p.key for p in self.people[:1]])

    def deputy(self, present: Collection[str]) -> Person | None:
        """While the host is away, the table is run by whoever here sat down first."""
        if any(map(self.is_host, present)):
            return None
        return next((person for person in self.people if person.key in present), None)

    def with_rules(self, preset: str, options: Mapping[str, object], name: str = "") -> Seating:
        base = find_preset(preset)
        rules = base.edited(options)
        title = title_of(rules, base.name, name)
        seats = rules.players
        if len(self.people) > seats:
            raise Refused(msg("server-too-few-seats", people=len(self.people), seats=seats))
        free = (seat for seat in range(seats) if not self.at(seat))
        newcomer = self.levels[-1] if self.levels else USUAL_LEVEL
        return self.but(
            game=rules.game,
            options=rules.written(),
            preset=title.preset.name,
            rules_name=title.name,
            levels=(*self.levels, *[newcomer] * seats)[:seats],
            people=tuple(p if p.seat < seats else p.but(seat=next(free)) for p in self.people),
        )

    def with_bot(self, seat: int | None, level: str) -> Seating:
        if seat is not None:
            self._check_seat(seat)
        if level not in LEVELS:
            raise Refused(msg("server-no-such-level", level=quoted(level), levels=list(LEVELS)))
        return self.but(
            levels=tuple(level if seat in (None, at) else old for at, old in enumerate(self.levels))
        )

    def with_people(self, *changed: Person) -> Seating:
        return self.but(people=tuple({person.key: person for person in (*self.people, *changed)}.values()))

    def without(self, leaver: Person) -> Seating:
        return self.but(people=tuple(person for person in self.people if person != leaver))

    def handed_over(self, owner: Person, key: str, dealt: bool) -> Seating:
        """Before the deal, the new browser makes a cut of its own, or it could not check the shuffle."""
        heir = Person(key=key, name=owner.name, seat=owner.seat, cut=owner.cut if dealt else "")
        people = tuple(heir if person == owner else person for person in self.people)
        return self.but(people=people, host=key if self.host == owner.key else self.host)

    def seated(self, key: str, request: Sit) -> Seating:
        before = self.person(key)
        name = before.name if before and before.name == request.name else self._new_name(key, request.name)
        if request.seat is not None:
            seat = self._check_seat(request.seat)
        else:
            seat = before.seat if before else self._free_seat()
        person = Person(key=key, name=name, seat=seat, cut=(before and before.cut) or request.cut)
        sitter = self.at(seat)
        if sitter in (None, before):
            return self.with_people(person)
        if not before or not sitter or sitter.name != request.swap_with:
            raise Refused(msg("server-seat-just-taken"))
        return self.with_people(person, sitter.but(seat=before.seat))

    def _new_name(self, key: str, typed: str) -> str:
        name = tidy_name(typed)
        if any(look_alike(person.name, name) and person.key != key for person in self.people):
            raise Refused(msg("server-name-taken", name=name))
        return name

    def _free_seat(self) -> int:
        for seat in range(len(self.levels)):
            if not self.at(seat):
                return seat
        raise Refused(msg("server-every-seat-taken"))

    def _check_seat(self, seat: int) -> int:
        if seat not in range(len(self.levels)):
            raise Refused(msg("server-no-such-seat", seat=quoted(seat)))
        return seat

    @property
    def cuts(self) -> list[str]:
        return [person.cut if (person := self.at(seat)) else "" for seat in range(len(self.levels))]

    def deal(self) -> Table:
        if not self.people:
            raise Refused(msg("server-nobody-seated"))
        names = (name for name in BOT_NAMES if not any(look_alike(name, p.name) for p in self.people))
        players = [
            Player(name=person.name) if (person := self.at(seat)) else Player(name=next(names), bot=level)
            for seat, level in enumerate(self.levels)
        ]
        game = start(self.rules, shuffle.seed(self.secret, self.cuts)).with_notes(self.title.notes())
        return Table.start(game, players).among_friends()

    def public(self, standing: Standing, present: Collection[str]) -> PublicTable:
        """What anyone may know, given the keys of those who are connected."""
        preset, options, _ = self.title
        teams = len(self.rules.teams)
        seats = []
        for seat, level in enumerate(self.levels):
            person = self.at(seat)
            away = person is not None and person.key not in present
            seats.append(
                Place(
                    name=person.name if person else None,
                    level=level,
                    team=seat % teams if teams < len(self.levels) else None,
                    host=person is not None and self.is_host(person.key),
                    away=away,
                    stand_in=person is not None and away and person.stand_in,
                    has_cut=bool(person and person.cut),
                )
            )
        return PublicTable(
            id=self.id,
            status="lobby" if standing.scores is None else "over" if standing.winners else "playing",
            game=self.game,
            title=self.title.text,
            preset=preset.name,
            options={k: list(v) if isinstance(v, tuple) else v for k, v in options.items()},  # type: ignore[misc]
            seats=seats,
            turn_seconds=self.turn_seconds,
            commitment=shuffle.commitment(self.secret),
            rematch=self.rematch,
            follows=self.follows,
        )


def _new_id() -> str:
    # Not base64: chat programs drop a link's last character if it is a dash or an underscore.
    return secrets.token_hex(16)
