"""Asking the coach about a hand from real life."""

from collections.abc import Generator
from typing import Any

from upcard.ask import story as stories
from upcard.ask.checking import SEAT, CheckedStory
from upcard.ask.screen import Asked, names_at, screen_of
from upcard.ask.story import Story
from upcard.browser.calls import call
from upcard.browser.coach import STAND_IN
from upcard.coach.findings import Advice
from upcard.core.errors import UpcardError
from upcard.core.view import View
from upcard.sampling import sample
from upcard.table.notes import solo_players
from upcard.table.table import Table
from upcard.table.titles import title_of
from upcard.words import msg


@call
def show(story: Any) -> Asked:
    return screen_of(CheckedStory(Story(**story)))


@call
def take_back(story: Any) -> Asked:
    return screen_of(CheckedStory(CheckedStory(Story(**story)).taken_back()))


@call
def read_link(query: str) -> Asked:
    checked = CheckedStory(stories.read_link(query))
    if checked.objection:
        raise UpcardError(msg("ask-impossible-link", why=checked.objection))
    return screen_of(checked)


@call
def advise(story: Any) -> Generator[None, None, Advice]:
    from upcard.coach.judging import hints

    view = _view(story)
    for advice in hints(view, names_at(view.rules)):  # noqa: B007
        yield
    assert advice
    return advice


@call
def play_out(story: Any, name: str) -> str:
    """The record of a solo game that goes on from here, with the unseen cards dealt to fit."""
    game = sample(_view(story))
    game = game.with_notes(title_of(game.rules, story["preset"]).notes())
    return Table.start(game, solo_players(name, [STAND_IN] * (game.rules.players - 1))).record()


def _view(story: Any) -> View:
    checked = CheckedStory(Story(**story))
    if checked.missing or not checked.tracker:
        raise UpcardError(msg("ask-unfinished"))
    return checked.tracker.deal.view(SEAT)
