"""Whose an imported game is. A friend's file is like the player's own, so in doubt the page asks."""

from dataclasses import dataclass

from upcard.core.game import Game
from upcard.history.copies import Copies, story_of
from upcard.history.summaries import SOMEONE_ELSES, is_own, own_seat
from upcard.table.names import look_alike
from upcard.table.notes import Notes


@dataclass(kw_only=True, slots=True)
class Doubt:
    """Nothing shows that a file's games are the player's own."""

    name: str
    """That they were played under."""
    lone: bool
    """The file is one game, not a backup."""


def marked(game: Game, own: bool, lone: bool) -> Game:
    """The game with a note if it is someone else's. One sent by itself may be on its way back to them."""
    notes = game.notes
    if lone and notes.pop(SOMEONE_ELSES, None):
        game = game.with_notes(notes)
    return game if own and is_own(game) else game.with_notes(notes | {SOMEONE_ELSES: True})


def player_of(game: Game) -> str:
    notes = Notes.of(game)
    return notes.players[own_seat(notes)].name


def is_familiar(game: Game, name: str, here: Copies) -> bool:
    """It was played under the player's name, or some stage of it is here as their own."""
    if look_alike(name, player_of(game)):
        return True
    story, stages = story_of(game), (copy.story for copy in here.of(game) if copy.own)
    return any(story.startswith(stage) or stage.startswith(story) for stage in stages)
