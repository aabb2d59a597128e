"""Messages as text: in Python, and just the same on the page."""

import json
import pickle
import random
import subprocess
from pathlib import Path

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

import upcard
from scripts.catalogues import References, blanks, entries, patterns
from upcard.core.cards import CARDS
from upcard.table.wire import to_json
from upcard.words import Message, in_english, msg, sentences, who
from upcard.words.catalogues import BASE, catalogues

NUMBERS = [0, 1, 2, 13, -20, 1000]
TAKEN_BY = {
    "CARD": ["TH", "QS", "11D", "BJ", ["2C", "JK"]],
    "SUIT": ["S", "H", "NT", ["C", "D"]],
    "DEAL": ["deal", "round", "hand"],
    "JOIN": [["a"], ["a", 2, msg("you")]],
    "OR": [["a", "b", "c"]],
    **dict.fromkeys(["SPELLED", "SCORE", "GAIN", "NUMBER"], NUMBERS),
}
ANYTHING = ["Íris { $x }", 7, msg("us"), ["Ann"], ["Ann", "Bo", "Cy"]]


class Samples(Visitor):
    """For each blank of a message, values that suit the functions or the variants that it is given to."""

    def __init__(self, id):
        self.required, self.chosen = {}, {}
        self.follow(id)

    def follow(self, id):
        self.visit(patterns()[id])
        for other in References(patterns()[id]).ids:
            self.follow(other)

    def visit_FunctionReference(self, node):
        [first] = node.arguments.positional
        if isinstance(first, ast.VariableReference) and node.id.name in TAKEN_BY:
            self.required[first.id.name] = TAKEN_BY[node.id.name]
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            keys = [getattr(each.key, "name", None) or int(each.key.value) for each in node.variants]
            self.chosen.setdefault(node.selector.id.name, [1, 2]).extend(
                k for k in keys if k not in ("one", "other")
            )
        self.generic_visit(node)

    def draw(self, blank, rng):
        return rng.choice(self.required.get(blank) or self.chosen.get(blank) or ANYTHING)


def on_the_page(messages, paths, language=BASE):
    said = texts_and_faults(messages, paths, language)
    assert not said["faults"]
    return said["texts"]


def texts_and_faults(messages, paths, language=BASE):
    texts = [path.read_text(encoding="utf-8") for path in paths]
    given = to_json({"language": language, "catalogues": texts, "messages": messages})
    command = ["node", Path(__file__).with_name("render.mjs")]
    return json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))


def test_the_page_says_each_of_the_engines_messages_as_python_does():
    rng, names = random.Random(0), {name for path in catalogues().values() for name in entries(path)}
    # Only the functions use these, and the other messages reach them through those.
    ids = [id for id in patterns() if id.partition(".")[0] in names and not id.startswith(("-", "card"))]
    messages = [
        Message(id, {blank: samples.draw(blank, rng) for blank in sorted(blanks(id))})
        for id in ids
        for samples in [Samples(id)] * (6 if blanks(id) else 1)
    ]
    assert on_the_page(messages, catalogues().values()) == in_english(messages)


def doubled(times):
    """This sentence says its value twice."""
    text = "Ann"
    for _ in range(times):
        text = msg("spades-guide-nil-scores", points=text)
    return text


def test_a_malformed_or_swelling_message_from_a_file_leaves_a_gap_on_the_page():
    bad = [{"id": 1}, {"id": "you", "values": None}, {"id": "you", "values": {"a": [None]}}, doubled(12)]
    said = texts_and_faults([*bad, doubled(2)], catalogues().values())
    assert said["texts"] == [""] * len(bad) + [str(doubled(2))]
    assert len(said["faults"]) == len(bad)


def test_a_swelling_message_is_refused_in_python():
    with pytest.raises(ValueError, match="Too many characters"):
        str(doubled(12))


def test_a_message_may_be_as_long_as_its_values():
    csv = msg("pad-csv", rows=[msg("pad-csv-row", cells=["x" * 100] * 20)] * 300)
    assert on_the_page([csv], catalogues().values()) == [("x" * 100 + ("," + "x" * 100) * 19 + "\r\n") * 300]
    assert len(str(csv)) == 300 * 2021


@pytest.mark.parametrize("card", CARDS.values())
def test_a_card_has_the_name_that_the_library_gives_it(card):
    assert str(msg("card", rank=(card.rank or card).replace("T", "10"), suit=card.suit, form="")) == card.name


def test_a_player_called_you_is_not_taken_for_the_listener():
    names = ["Ann", "you"]
    assert [str(msg("table-deals", who=who(names, seat, 0))) for seat in (0, 1)] == ["You deal", "you deals"]


def test_sentences_leave_out_those_that_do_not_apply():
    assert [str(sentences(*items)) for items in [(), (False, "A."), ("A.", "", None, "B.")]] == [
        "",
        "A.",
        "A. B.",
    ]


def test_to_a_program_an_error_is_plain_english():
    with pytest.raises(upcard.SetupError) as refused:
        upcard.new_game("spades", nil=False, blind_nil=True)
    error, why = pickle.loads(pickle.dumps(refused.value)), "Blind nil can't be played without nil."
    assert (error.why, error.args) == (why, (f"{why} Try blind_nil=False.",))
    assert repr(error) == f"SetupError({str(error)!r})"


def test_an_error_takes_no_text_and_new_args_as_any_exception_does():
    ours, plain = upcard.RecordError(), ValueError()
    assert (ours.args, str(ours)) == (plain.args, str(plain))
    for args in [("In game 3: damaged",), ("damaged", 3), ()]:
        ours.args = plain.args = args
        copy = pickle.loads(pickle.dumps(ours))
        assert (ours.args, str(ours)) == (copy.args, str(copy)) == (plain.args, str(plain))
