"""JSON data is read into dataclasses only if it fits their annotations."""

import json
from dataclasses import dataclass

import pytest

from upcard.core import shapes
from upcard.core.errors import RecordError
from upcard.table.wire import to_json
from upcard.words import Text, msg


@dataclass
class Remark:
    text: Text | None
    weight: float = 0


def reread(remark):
    return shapes.read(Remark, json.loads(to_json(remark)))


def nested(depth, wrap):
    text = "Ann"
    for _ in range(depth):
        text = msg("outer", inner=wrap(text))
    return Remark(text)


@pytest.mark.parametrize(
    "text", [None, "", "Ann", msg("a", b=msg("c"), d=[msg("e", f=1), "g", 2], h=True, i=0.5, j=None, k=[])]
)
def test_a_text_comes_back_as_it_was(text):
    assert reread(Remark(text)) == Remark(text)


@pytest.mark.parametrize(
    "text",
    [
        *(1, [], {"id": "a"}, {"values": {}}, {"id": 1, "values": {}}, {"id": "a", "values": []}),
        *({"id": "a", "values": {"b": value}} for value in ({}, [[]], [None], float("inf"), float("nan"))),
    ],
)
def test_what_is_no_text_is_refused(text):
    with pytest.raises(RecordError, match='Its "text" can\'t be'):
        shapes.read(Remark, {"text": text})


@pytest.mark.parametrize("weight", [True, "1", None, float("inf")])
def test_a_number_is_finite(weight):
    with pytest.raises(RecordError, match='Its "weight" can\'t be'):
        shapes.read(Remark, {"text": "", "weight": weight})


@pytest.mark.parametrize("wrap", [lambda text: text, lambda text: [text]])
def test_messages_nest_only_so_deep(wrap):
    deepest = nested(shapes.MAX_NESTED_MESSAGES, wrap)
    assert reread(deepest) == deepest
    with pytest.raises(RecordError):
        reread(nested(shapes.MAX_NESTED_MESSAGES + 1, wrap))
