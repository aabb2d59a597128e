"""What the levels choose, and what they could choose with any weights."""

import pytest

import upcard
from upcard.bots.expert.candidates import candidates
from upcard.bots.sim import replay

all_levels = pytest.mark.parametrize("level", ["casual", "strong", "expert"])
levels = pytest.mark.parametrize("level", ["strong", "expert"])


def choice(level, game):
    return upcard.bot(level).choose(game.view(game.turn))


def casual(game):
    return choice("casual", game)


def allowed_actions(view):
    """All that `club`, `strong`, `expert` or the coach could choose, with any weights."""
    found = candidates(view, replay.position(view), "small", every_action=False)
    return {action for candidate in found if candidate.allowed for action in candidate.alike}


def fault(wrong, **position):
    return position, set(wrong.split())


def assert_never_made(game, position, wrong):
    view = upcard.position(game, **position)
    assert wrong < set(view.legal)
    assert not wrong & {upcard.bot("casual").choose(view), *allowed_actions(view)}
