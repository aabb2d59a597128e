"""Stands in for the page when several people share a device, and notes who saw each frame."""

from tests.support import modest_action
from upcard.browser import solo
from upcard.table.messages import Player
from upcard.table.table import Table

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]


def people_at(game, people):
    """The record of `game` with a person in each of these seats."""
    players = [
        Player(name=NAMES[s], bot=None if s in people else "casual") for s in range(game.rules.players)
    ]
    return Table.start(game, players).record()


class Device:
    def __init__(self, record):
        self.position = solo.sync(record)
        self.people = Table.resume(record).people
        self.seen = []
        """Each frame, after the seats that could see it."""
        self.covers = []
        """The seat that each cover named."""
        self._lift(self.position.update)

    @property
    def game(self):
        return solo._table(self.position.record).game

    def step(self, rng):
        """Whoever is to act does so at random."""
        game = self.game
        if self.position.bot_to_act:
            self._show(solo.play(self.position.record, modest_action(game, rng)))
        elif game.deal.step.kind == "cards":
            self.act(*rng.sample(game.deal.legal, game.deal.step.remaining))
        else:
            self.act(modest_action(game, rng))

    def play(self, actions):
        """Each of these is taken by whoever is to act."""
        for action in actions.split():
            if self.position.bot_to_act:
                self._show(solo.play(self.position.record, action))
            else:
                self.act(*action.split("+"))

    def act(self, *actions):
        assert self.scene.decision, "The person who has the device is not being asked."
        self.request(type="act", actions=list(actions))

    def request(self, **request):
        self._show(solo.request(self.position.record, request, self.scene.seat))

    def _lift(self, update):
        self.covers.append(update.frames[0].scene.seat)
        self._watch(update)

    def _show(self, position):
        self.position = position
        self._watch(position.update)
        if position.handover:
            self._lift(position.handover)
            # A reload must find the device with the same person, and show them the same.
            solo._latest.clear()
            assert solo.sync(position.record).update == position.handover

    def _watch(self, update):
        for frame in update.frames:
            self.seen.append((self.people if frame.event.kind == "score" else self.covers[-1:], frame))
            assert frame.event.kind == "score" or frame.scene.seat == self.covers[-1]
        self.scene = update.frames[-1].scene
