"""Every id that is used exists, every one that exists is used, and their values agree.

svelte-check holds the page's calls to the same, through the types that `scripts.catalogues` writes.
"""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from fluent.syntax.ast import Junk

from scripts.catalogues import LANGUAGES, References, blanks, entries, files, parsed, patterns
from upcard.words.catalogues import BASE, COMMON

ROOT = Path(__file__).parents[2]


class Use(NamedTuple):
    place: str
    id: str | None
    values: set[str | None]


def calls_in(source, name):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", getattr(call.func, "attr", None)) == name]


def literals(node):
    """The strings that an argument may be, with None for any that isn't written out."""
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value if isinstance(node, ast.Constant) else None]


def uses_in(source, place):
    for call in calls_in(source, "msg") + calls_in(source, "template"):
        values = {each.arg for each in call.keywords}.union(*map(literals, call.args[1:]))
        yield from (Use(f"{place}:{call.lineno}", id, values) for id in literals(call.args[0]))


@cache
def sources(folder, *suffixes):
    paths = (path for suffix in suffixes for path in (ROOT / folder).rglob(f"*{suffix}"))
    return {str(p.relative_to(ROOT)): p.read_text("utf-8") for p in paths if p.name != "ids.d.ts"}


def engines_uses():
    return [use for place, source in sources("src", ".py").items() for use in uses_in(source, place)]


@cache
def family(id):
    """An id and those of its attributes, which share its values."""
    return [each for each in patterns() if each == id or each.startswith(f"{id}.")]


def faults_of(use):
    if use.id is None or None in use.values:
        yield f"{use.place} doesn't write out its id and the names of its values"
    elif not family(use.id):
        yield f"{use.place}: there is no {use.id}"
    elif use.values != (needed := set().union(*map(blanks, family(use.id)))):
        yield f"{use.place}: {use.id} takes {sorted(needed)}, not {sorted(use.values)}"


def test_the_engine_gives_each_message_the_values_that_it_takes():
    assert [fault for use in engines_uses() for fault in faults_of(use)] == []


@pytest.mark.parametrize(
    "source",
    [
        *('msg("no-such-id")', 'msg("level")', 'msg("you", level=1)', 'template("level", "name")'),
        *('msg(f"level-{name}")', 'msg("level", **values)', 'msg("you" if mine else "yours")'),
    ],
)
def test_a_wrong_use_is_noticed(source):
    assert [fault for use in uses_in(source, "") for fault in faults_of(use)]


def test_every_message_is_used():
    page = "".join(sources("web/src", ".ts", ".svelte").values())
    used = {use.id for use in engines_uses()} | set(re.findall(r'\bt\(\s*"([\w.-]+)"', page))
    # The page may choose an id before it calls `t`.
    used |= set(re.findall(r'"(\w+-[\w.-]+)"', page))
    used |= {id for pattern in patterns().values() for id in References(pattern).ids}
    calls = (call for source in sources("src", ".py").values() for call in calls_in(source, "attribute"))
    attributes = {name for call in calls for name in literals(call.args[0])}
    used |= {f"{id}.{name}" for id in used for name in attributes}
    tests_own = tuple(
        prefix for prefix, path in files() if not path.is_relative_to(ROOT / "src") and "-" in prefix
    )
    assert [id for id in patterns() if id not in used and not id.startswith(tests_own)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogues_are_sound_and_keep_to_their_own_ids(language):
    common = {id for prefix, path in files() if prefix == COMMON for id in entries(path)}
    defined = Counter()
    for prefix, path in files(language):
        assert [entry.content for entry in parsed(path).body if isinstance(entry, Junk)] == []
        defined.update(entry.id.name for entry in parsed(path).body if hasattr(entry, "id"))
        own = entries(path)
        assert [id for id in own if prefix != COMMON and not id.lstrip("-").startswith(f"{prefix}-")] == []
        named = {id.partition(".")[0] for entry in own.values() for id in References(entry).ids}
        assert language != BASE or named <= {*own, *common}, path
    assert [id for id, times in defined.items() if times > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_another_language_has_the_same_ids_and_no_other_values(language):
    for _, path in files(language):
        for name, entry in entries(path).items():
            own = {f"{name}.{each.id.name}" for each in entry.attributes} | ({name} if entry.value else set())
            assert own == set(family(name))
            assert [id for id in own if not blanks(id, language) <= blanks(id)] == []
