"""An error that can't be unpickled hangs the process pool that it was raised in."""

import pickle
from importlib import import_module
from inspect import isfunction, signature
from pkgutil import walk_packages

import pytest

import upcard

ARGUMENTS = {"Untold": ("received", 3)}


def errors():
    names = [module.name for module in walk_packages(upcard.__path__, "upcard.")]
    for name in names:
        found = vars(import_module(name)).values()
        kinds = [kind for kind in found if isinstance(kind, type) and issubclass(kind, BaseException)]
        yield from (kind for kind in kinds if kind.__module__ == name)


def example_of(kind):
    if not isfunction(kind.__init__):
        return kind("why")
    needed = [name for name, each in signature(kind).parameters.items() if each.default is each.empty]
    return kind(*ARGUMENTS.get(kind.__name__, needed))


def assert_survives(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_every_error_class_survives_pickling():
    kinds = list(errors())
    assert upcard.SetupError in kinds
    for kind in kinds:
        assert_survives(example_of(kind))


def test_a_missing_fact_and_a_fix_survive_pickling():
    with pytest.raises(upcard.SetupError) as untold:
        upcard.position("euchre", hand="JS JC AS 9H TD")
    with pytest.raises(upcard.SetupError) as fixable:
        upcard.new_game("oh-hell", players=9)
    assert_survives(untold.value)
    assert_survives(fixable.value)
