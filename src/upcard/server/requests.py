"""What each message from a page does, and who may send it."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from upcard.core.errors import SetupError, quoted
from upcard.guide import guide
from upcard.server import handover, messages
from upcard.server.change import Change
from upcard.server.limits import OverLimit
from upcard.server.messages import Done, Goodbye, Remark, ToServer
from upcard.server.room import Asking, Room
from upcard.server.rooms import NoSuchTable, Rooms
from upcard.server.seating import Person
from upcard.server.store import StoreError
from upcard.server.visitor import Visitor
from upcard.table.house_rules import describe
from upcard.table.messages import Act, Finish, Refusal, Undo
from upcard.table.table import Refused, Table
from upcard.words import msg


@dataclass
class Requests:
    """One visitor's dealings with one room."""

    rooms: Rooms
    room: Room
    visitor: Visitor
    address: str
    _arrived_at: float = 0

    async def answer(self, message: ToServer) -> None:
        async def work() -> None:
            try:
                done = await self._carry_out(message)
            except Refused as refused:
                self.visitor.tell(refused.refusal)
            except SetupError as error:
                self.visitor.tell(Refusal(why=error.cause))
            except OverLimit as error:
                self.visitor.tell(Refusal(why=error.text))
            except StoreError:
                self.visitor.tell(Refusal(why=msg("server-not-stored")))
            else:
                self.visitor.tell(done)

        self._arrived_at = time.monotonic()
        await self.room.in_turn(work)

    async def leave(self) -> None:
        await self.room.see_out(self.visitor)
        with suppress(Refused):
            await handover.settle(self.room)

    async def _carry_out(self, message: ToServer) -> Done:
        room = self.room
        match message:
            case Act() | Finish():
                await self._move(message)
            case Undo():
                await self._ask_to_undo(message)
            case messages.Consent():
                await self._consent(message)
            case messages.Sit():
                self._in_lobby()
                await room.reseat(room.seating.seated(self.visitor.key, message))
            case messages.Unseat():
                await self._unseat(message.name)
            case messages.SetBot():
                self._in_lobby(hosting=True)
                await room.reseat(room.seating.with_bot(message.seat, message.level))
            case messages.SetRules():
                self._in_lobby(hosting=True)
                await room.reseat(room.seating.with_rules(message.preset, message.options, message.name))
            case messages.SetTimer():
                await self._set_timer(message.seconds)
            case messages.StandIn():
                await self._stand_in(message)
            case messages.TakeSeat():
                await handover.take(room, self.visitor, message.code)
            case messages.ClaimSeat():
                await handover.claim(room, self.visitor, message.seat)
            case messages.AnswerClaim():
                await handover.answer(room, self._seated(), message.seat, message.agree)
            case messages.React():
                self._react(message)
            case messages.DescribeRules():
                return Done(form=describe(message.preset, message.options))
            case messages.Signal():
                if message.type == "guide":
                    title = room.seating.title
                    return Done(guide=guide(room.seating.rules, title.preset.name, title.name))
                if message.type == "offer-seat":
                    return Done(code=await handover.offer(room, self._seated()))
                await self._signal(message)
            case _:
                assert_never(message)
        return Done()

    async def _signal(self, signal: messages.Signal) -> None:
        room = self.room
        if signal.type == "deal":
            self._in_lobby(hosting=True)
            table = room.seating.deal()
            await room.play(Change.of(table, {seat: table.opening(seat) for seat in table.people}))
        elif signal.type == "close":
            await self._close()
        elif signal.type == "rematch":
            await self._rematch()

    async def _close(self) -> None:
        room = self.room
        if not room.seating.is_host(self.visitor.key):
            raise Refused(msg("server-only-host-closes"))
        if room.table and room.table.game.winners:
            raise Refused(msg("server-over-stays-open"))
        await self.rooms.remove(room)
        if room.seating.follows:
            await self._withdraw_rematch(room.seating.follows)
        room.close(Goodbye(cause="gone", why=msg("server-table-closed")))

    async def _withdraw_rematch(self, earlier_id: str) -> None:
        # Should this fail, asking for the rematch still finds that it has gone.
        with suppress(NoSuchTable, StoreError, Refused):
            async with self.rooms.visit(earlier_id) as earlier:

                async def withdraw() -> None:
                    if earlier.seating.rematch == self.room.seating.id:
                        await earlier.reseat(earlier.seating.but(rematch=None))

                await earlier.in_turn(withdraw)

    async def _rematch(self) -> None:
        room, host = self.room, self._seated()
        if not self._game().game.winners:
            raise Refused(msg("server-not-over"))
        if room.seating.rematch is None or not await self.rooms.exists(room.seating.rematch):
            following = room.seating.again(host.key)
            await self.rooms.add(following, self.address)
            await room.reseat(room.seating.but(rematch=following.id))

    async def _move(self, move: Act | Finish) -> None:
        room, draft, seat = self.room, self._game().draft(), self._seated().seat
        # A move that has crossed the request, or a card that plays itself, must not end it.
        if room.asking:
            raise Refused(msg("server-undo-awaited"))
        await room.play(Change.of(draft, draft.handle(seat, move)))
        self.rooms.metrics.move_seconds.observe(time.monotonic() - self._arrived_at)

    async def _ask_to_undo(self, undo: Undo) -> None:
        room, table, seat = self.room, self._game(), self._seated().seat
        # It may have crossed the others' moves, which it takes back too.
        if undo.revision != table.revision and not table.is_same_undo(seat, undo.revision):
            raise Refused(msg("server-undo-too-late"))
        if room.asking:
            raise Refused(msg("server-undo-already-asked"), stale=room.asking.seat == seat)
        if not table.can_undo(seat):
            raise Refused(msg("table-nothing-to-undo"))
        # Or asking would be a way to stop the clock for ever.
        if room.last_asked.get(seat) == table.revision:
            raise Refused(msg("server-undo-asked-twice"))
        room.asking = Asking(seat, until=time.monotonic() + room.limits.consent_seconds)
        if room.yet_to_agree():
            room.last_asked[seat] = table.revision
            room.tell_company()
        await room.undo_if_agreed()

    async def _consent(self, consent: messages.Consent) -> None:
        room, seat = self.room, self._seated().seat
        if room.asking is None or consent.revision != self._game().revision:
            raise Refused(msg("table-moved-on"), stale=True)
        if not consent.agree:
            room.drop_undo(seat)
            return
        room.asking.agreed.add(seat)
        if room.yet_to_agree():
            room.tell_company()
        await room.undo_if_agreed()

    async def _unseat(self, name: str) -> None:
        seating = self.room.seating
        person = next((person for person in seating.people if person.name == name), None)
        if person is None:
            raise Refused(msg("server-nobody-called", name=quoted(name)), stale=True)
        self._in_lobby(hosting=person.key != self.visitor.key)
        await self.room.reseat(seating.without(person))

    async def _set_timer(self, seconds: int | None) -> None:
        self._hosting()
        allowed = self.room.limits.turn_seconds
        if seconds is not None and seconds not in allowed:
            raise Refused(msg("server-timer-range", least=allowed[0], most=allowed[-1]))
        await self.room.reseat(self.room.seating.but(turn_seconds=seconds))

    async def _stand_in(self, request: messages.StandIn) -> None:
        room = self.room
        self._seated()
        self._game()
        person = room.seating.at(request.seat)
        if person is None or person.key in room.present:
            raise Refused(msg("server-stand-in-not-away"))
        await room.reseat(room.seating.with_people(person.but(stand_in=request.on)))
        await room.undo_if_agreed()

    def _react(self, react: messages.React) -> None:
        seat = self._seated().seat
        if not self.visitor.reactions.spend():
            raise Refused(msg("server-too-many-reactions"))
        self.room.tell_all(Remark(seat=seat, what=react.reaction))

    def _seated(self) -> Person:
        person = self.room.seating.person(self.visitor.key)
        if person is None:
            raise Refused(msg("server-no-seat"))
        return person

    def _game(self) -> Table:
        if self.room.table is None:
            raise Refused(msg("server-not-dealt"))
        return self.room.table

    def _hosting(self) -> None:
        if not self.room.is_run_by(self.visitor.key):
            raise Refused(msg("server-only-host"))

    def _in_lobby(self, hosting: bool = False) -> None:
        if hosting:
            self._hosting()
        if self.room.table is not None:
            raise Refused(msg("server-already-begun"))
