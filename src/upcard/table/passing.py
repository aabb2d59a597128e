"""Several people who pass one device round: who has it, and what each is shown.

Who has it follows from the moves alone, so the record needs no note of it. In a step that all take at once,
the device goes round in the engine's order. One person alone keeps it, and gets just what the table sends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from upcard.core.deal import Deal
from upcard.core.errors import SetupError, UpcardError
from upcard.table.frames import deal_event, frames
from upcard.table.messages import Event, Frame, Player, Request, Undo, Update
from upcard.table.names import look_alike
from upcard.table.notes import bot_names, tidy_name
from upcard.table.scenes import scene
from upcard.table.table import Refused, Table, Updates
from upcard.table.watching import seen_by_all
from upcard.words import msg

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
            table[seat] = replace(player, name=next(bot_names([other.name for other in table])))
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
    if len(table.people) == 1:
        return table.sync(seat)
    if table.game.winners:
        return seen_by_all([table.sync(person) for person in table.people])
    update = table.sync(seat)
    present = update.frames[0].scene
    present.can_undo = _can_undo(table, seat)
    if missed := list(_missed(table, seat, seen)):
        update.frames = [*missed[:-1], Frame(event=missed[-1].event, scene=present)]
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


def follow(table: Table, seat: int, updates: Updates) -> Shown:
    """What comes of a move that the person at `seat` was watching.

    Nobody is handed the device only to play their last card, so this plays it for them.
    """
    if len(table.people) == 1:
        return Shown(updates[seat], None)
    earlier: list[Frame] = []
    while (turn := table.game.turn) != seat and turn in table.people and _is_last_card(table.game.deal):
        earlier += updates[seat].frames
        updates = table.play_for(turn, table.game.deal.legal[0])
    for frame in earlier:
        frame.scene.can_undo = False

    own = updates[seat].frames
    kinds = [frame.event.kind for frame in own]
    if "score" in kinds:
        # Everyone reads the summary, so the next hand is covered even if it is this person's.
        end = kinds.index("score")
        scored = seen_by_all([replace(each, frames=[each.frames[end]]) for each in updates.values()])
        update = replace(scored, frames=[*earlier, *own[:end], *scored.frames])
        return Shown(update, None if table.game.winners else opened(table))

    update, present = replace(updates[seat], frames=[*earlier, *own]), own[-1].scene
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
