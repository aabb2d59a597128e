"""Every lesson plays through on the real engine, and suits a newcomer."""

import re
from functools import cache

import pytest

from scripts.catalogues import patterns
from upcard import catalog
from upcard.lessons import basics, pages
from upcard.lessons.script import Ask, GameLesson

lesson = cache(pages.lesson)
WORDS_A_SECOND, SECONDS_A_MOVE, SECONDS_A_FRAME = 2.5, 5, 1
"""A slow reader, on a table at its usual speed."""


def legal_moves(scene):
    """Of a choice of several cards, only the cards."""
    offered = [choice.action for choice in scene.decision.choices if not choice.why_not]
    return {*offered, *(action for card in scene.hand for action in card.actions)}


def seconds(name):
    """Along the first right answer at each step."""
    number, total = 0, 0
    while number is not None:
        page = lesson(name).pages[number]
        total += len(str(page.text).split()) / WORDS_A_SECOND + SECONDS_A_FRAME * len(page.update.frames)
        total += SECONDS_A_MOVE if page.answers else 1
        number = next(iter(page.answers.values()), page.next)
    return total


@pytest.mark.parametrize("name", pages.names())
def test_each_page_has_one_sentence_and_each_wrong_move_a_reason(name):
    for page in lesson(name).pages:
        assert re.fullmatch(r"[A-Z][^.!?]{10,100}\.", str(page.text))
        scene = page.update.frames[-1].scene
        assert bool(scene.decision) == bool(page.answers)
        if page.answers:
            right = {action for move in page.answers for action in move.split()}
            assert right <= legal_moves(scene)
            assert bool(str(page.otherwise)) == (right != legal_moves(scene)), page.text


@pytest.mark.parametrize("name", pages.names())
def test_every_sentence_and_every_right_move_is_reached(name):
    exercises = (
        basics.EXERCISES if name == pages.BASICS else catalog.part(name, "lesson", GameLesson).EXERCISES
    )
    lines = [line for exercise in exercises for line in exercise.script if not isinstance(line, str)]
    assert {page.step: page.text for page in lesson(name).pages} == dict(enumerate(s.text for s in lines))
    for step, line in enumerate(lines):
        found = {move for page in lesson(name).pages if page.step == step for move in page.answers}
        moves = line.right.split(",") if isinstance(line, Ask) else []
        assert found == {" ".join(sorted(move.split())) for move in moves}


@pytest.mark.parametrize("name", pages.names())
def test_every_reason_against_a_move_is_shown(name):
    written = {f"{page.text.id}.otherwise" for page in lesson(name).pages} & set(patterns())
    assert written == {page.otherwise.id for page in lesson(name).pages if page.otherwise}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_basics_and_a_game_take_five_minutes_at_most(game):
    assert seconds(pages.BASICS) + seconds(game) <= 300


def test_the_basics_show_nothing_of_the_game_that_they_borrow():
    shown = [frame.scene for page in lesson(pages.BASICS).pages for frame in page.update.frames]
    assert not any(scene.bids or scene.trumps == "NT" for scene in shown)
    assert not any(seat.chip or scene.heading for scene in shown for seat in scene.seats)
