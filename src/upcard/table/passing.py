"""Several people who pass one device round: who has it, and what each is shown.

Who has it follows from the moves alone, so the record needs no note of it. In a step that all take at once,
the device goes round in the engine's order. One person alone keeps it, and gets just what the table sends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from upcard.core.deal import Deal
from upcard.core.errors import SetupError, UpcardError
from upcard.table.frames import deal_event, frames
from upcard.table.messages import Event, Frame, Player, Request, Scene, Undo, Update
from upcard.table.names import look_alike
from upcard.table.notes import BOT_NAMES, tidy_name
from upcard.table.part import deal_title, table_part
from upcard.table.scenes import scene
from upcard.table.sheet import summary
from upcard.table.table import Refused, Table
from upcard.table.wording import Names
from upcard.words import Value, msg, shown_name

_Value = TypeVar("_Value")

ONE_DEVICE = "one_device"
"""A note that is true if the people of a game share one device. An import lets such a game go on."""


class Holder(NamedTuple):
    """The person whom the device must be with."""

    seat: int
    seen: int | None
    """How many of this deal's moves they had seen when they last played, or None before their first look."""


class Shown(NamedTuple):
    update: Update
    """For whoever has the device."""
    handover: Update | None
    """If it must now change hands, what the next person sees on lifting the cover."""


def seated(players: Sequence[Player], people: Sequence[str | None]) -> list[Player]:
    """`players`, with a person in each seat for which `people` has a name."""
    table = list(players)
    for seat, name in enumerate(people[: len(table)]):
        if name is not None:
            table[seat] = Player(name=tidy_name(name))
    names = [player.name for player in table if not player.bot]
    for place, name in enumerate(names):
        if any(look_alike(name, other) for other in names[:place]):
            raise SetupError(msg("table-same-name", name=name))
    for seat, player in enumerate(table):
        if player.bot and any(look_alike(player.name, name) for name in names):
            spare = (name for name in BOT_NAMES if not any(look_alike(name, p.name) for p in table))
            table[seat] = replace(player, name=next(spare))
    return table


def holder(table: Table) -> Holder:
    """A deal begins with the first person round from the seat to act, who keeps it until another must act."""
    people, moves = table.people, table.game.deal.moves
    if not people:
        raise UpcardError(msg("table-nobody"))
    if len(people) == 1:
        return Holder(people[0], len(moves))
    deal = table.game.deal.restarted()
    seat = next((person for person in people if person >= (deal.turn or 0)), people[0])
    seen: dict[int, int] = {}
    for made, (mover, action) in enumerate(moves):
        if mover in people and mover != seat and not _is_last_card(deal):
            seen[seat], seat = made, mover
        if mover == seat:
            seen[seat] = made + 1
        deal = deal.apply(action)
    if deal.turn is not None and deal.turn in people:
        seat = deal.turn
    return Holder(seat, seen.get(seat))


def opened(table: Table) -> Update:
    """What the holder sees under the cover: all that they have missed of this deal, and then the present."""
    seat, seen = holder(table)
    update = table.sync(seat)
    if len(table.people) == 1:
        return update
    present = update.frames[0].scene
    if table.game.winners:
        _for_everyone(table, present)
    elif missed := list(_missed(table, seat, seen)):
        update.frames = [*missed[:-1], Frame(event=missed[-1].event, scene=present)]
    present.can_undo = _can_undo(table, seat)
    return update


def check(table: Table, seat: int, request: Request) -> None:
    """Refuse what the table would allow this person, but one device can't."""
    if len(table.people) == 1:
        return
    if isinstance(request, Undo):
        if not _can_undo(table, seat):
            raise Refused(msg("table-nothing-to-undo"))
    elif seat != holder(table).seat:
        raise Refused(msg("table-not-your-turn"))


def follow(table: Table, seat: int, update: Update) -> Shown:
    """What comes of a move that the person at `seat` was watching, whose `update` this is.

    Nobody is handed the device only to play their last card, so this plays it for them.
    """
    if len(table.people) == 1:
        return Shown(update, None)
    while (turn := table.game.turn) != seat and turn in table.people and _is_last_card(table.game.deal):
        more = table.play_for(turn, table.game.deal.legal[0])[seat]
        update = replace(more, frames=update.frames + more.frames)
    for frame in update.frames:
        frame.scene.can_undo = False

    for place, frame in enumerate(update.frames):
        if frame.event.kind == "score":
            # Everyone reads the summary, so the next hand is covered even if it is this person's.
            _for_everyone(table, frame.scene)
            del update.frames[place + 1 :]
            return Shown(update, None if table.game.winners else opened(table))

    present = update.frames[-1].scene
    present.can_undo = _can_undo(table, seat)
    if holder(table).seat == seat:
        return Shown(update, None)
    present.decision, present.can_finish = None, False
    return Shown(update, opened(table))


def _is_last_card(deal: Deal) -> bool:
    held = () if deal.turn is None else deal.play.hands[deal.turn]
    return deal.step.kind == "card" and len(held) == 1 and len(deal.legal) == 1


def _can_undo(table: Table, seat: int) -> bool:
    """Not once another person has moved, since their card would go back to their hand after being seen."""
    point = table.undo_point(seat)
    others = set(table.people) - {seat}
    return point is not None and not any(move.seat in others for move in table.game.moves[point:])


def _missed(table: Table, seat: int, seen: int | None) -> Iterator[Frame]:
    players, moves = table.notes.players, table.game.deal.moves[seen or 0 :]
    game = table.game.rewind(len(table.game.moves) - len(moves))
    if seen is None:
        yield Frame(event=deal_event(game.view(seat), players), scene=scene(game.view(seat), players))
    for move in moves:
        before, game = game, game.apply(move.action)
        if not before.deal.step.at_once:
            yield from frames(before, game, seat, players)
        elif game.deal.phase != before.deal.phase:
            # Choices made all at once show only when the last is made.
            yield Frame(event=Event(kind="choose"), scene=scene(game.view(seat), players))


class _Aloud(Names):
    """For what everyone reads together, where nobody is "you"."""

    def who(self, seat: int) -> Value:
        return [self.by_seat[seat]]


def _for_everyone(table: Table, drawn: Scene) -> None:
    """Make the end of a deal fit for all to read together. "We make it!" will do only for partners."""
    rules, result = table.game.rules, table.game.results[-1]
    by_seat = [shown_name(player.name) for player in table.notes.players]
    readers = [_Aloud(by_seat, person) for person in table.people]
    # A deal may end with cards still in hand: it was thrown in, or this seat sat out.
    drawn.hand, drawn.holding, drawn.recalled, drawn.blind = [], [[]], [], None
    if drawn.winners:
        drawn.ending = _agreed([table_part(rules.game).ending(rules, result, names) for names in readers])
    if drawn.summary:
        told = [summary(rules, result, names) for names in readers]
        drawn.summary = replace(
            told[0],
            title=_agreed([one.title for one in told]) or deal_title(rules, result.deal_number),
            note=_agreed([one.note for one in told]),
            good=_agreed([one.good for one in told]),
            excuses=drawn.summary.excuses,
        )


def _agreed(versions: Sequence[_Value]) -> _Value | None:
    return versions[0] if all(version == versions[0] for version in versions) else None
