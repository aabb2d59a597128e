"""Whose an imported game is. A friend's file is like the player's own, so in doubt the page asks."""

from dataclasses import dataclass

from upcard.core.game import Game
from upcard.history.backups import Backup
from upcard.history.copies import Copies, story_of
from upcard.history.summaries import SOMEONE_ELSES, is_own, own_seat
from upcard.table.names import look_alike
from upcard.table.notes import Notes


@dataclass(kw_only=True, slots=True)
class Doubt:
    """Nothing shows that a file's games are the player's own."""

    name: str
    """The name that they were played under. It may be empty."""
    lone: bool
    """The file is one game, not a backup."""


def marked(game: Game, own: bool, lone: bool) -> Game:
    """The game with a note if it is someone else's. One sent by itself may be on its way back to them."""
    notes = game.notes
    if lone and notes.pop(SOMEONE_ELSES, None):
        game = game.with_notes(notes)
    return game if own and is_own(game) else game.with_notes(notes | {SOMEONE_ELSES: True})


class OwnershipCheck:
    """It has a `doubt` while a file would count for something, and nothing shows it to be the player's."""

    def __init__(self, backup: Backup, name: str, device_is_used: bool) -> None:
        self._name, self._lone = name, backup.lone
        theirs = backup.preferences.settings.get("name", "")
        # A friend's backup may well hold a game that the player once sent them.
        self._named_otherwise = bool(name and theirs) and not look_alike(name, theirs)
        # A backup that is brought to an unused device is being restored.
        self._settled = not (backup.lone or device_is_used or name)
        # Even with no game, it may be all that is left of someone who was removed from the device.
        counts = backup.discarded or (theirs and not look_alike(name, theirs))
        self.doubt = Doubt(name=theirs, lone=False) if counts and not self._settled else None

    def weigh(self, game: Game, here: Copies) -> None:
        if self._settled or not is_own(game):
            return
        notes = Notes.of(game)
        player = notes.players[own_seat(notes)].name
        if not self._named_otherwise and (look_alike(self._name, player) or _is_here(game, here)):
            self._settled, self.doubt = True, None
        else:
            self.doubt = self.doubt or Doubt(name=player, lone=self._lone)


def _is_here(game: Game, here: Copies) -> bool:
    """Whether some stage of the game is already here, as the player's own."""
    story, stages = story_of(game), (copy.story for copy in here.of(game) if copy.own)
    return any(story.startswith(stage) or stage.startswith(story) for stage in stages)
