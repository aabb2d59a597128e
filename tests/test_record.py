import json
import random
from pathlib import Path

import pytest

import upcard
from tests.support import after

SAMPLES = Path(__file__).parent / "samples"
TEXT = (SAMPLES / "record-1-oh-hell.json").read_text()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def with_actions(number, edit):
    deals = json.loads(TEXT)["deals"]
    deals[number]["actions"] = " ".join(edit(deals[number]["actions"].split()))
    return edited(deals=deals)


@pytest.mark.parametrize(
    ("sample", "moves", "scores", "winners"),
    [
        ("record-1-five-hundred.json", 238, (650, 120, 650, 120), (0, 2)),
        ("record-1-oh-hell.json", 512, (174, 118, 125, 172), (0,)),
        ("record-1-unfinished.json", 75, (0, 0, 0, 0, 250), ()),
    ],
)
def test_records_of_every_released_format_open_whole(sample, moves, scores, winners):
    game = upcard.loads((SAMPLES / sample).read_bytes())
    assert (len(game.moves), game.scores, game.winners) == (moves, scores, winners)
    assert game.notes["players"][0] == {"name": "Zoë", "bot": None}


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("record-*.json")), ids=lambda path: path.name)
def test_a_seed_deals_what_it_dealt_in_every_release(sample):
    saved = upcard.loads(sample.read_text())
    game = upcard.new_game(saved.rules.game, seed=saved.seed, **saved.rules.values())
    assert after(game, " ".join(action for _, action in saved.moves)) == saved


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\n {TEXT}\n\n",
    ],
    ids=["bom", "crlf", "bom-bytes", "utf-16", "padded"],
)
def test_a_record_as_an_editor_saves_it(saved):
    assert upcard.loads(saved) == upcard.loads(TEXT)


BAD = {
    "is empty": "",
    "not an Upcard game record": '{"name": "something else"}',
    "a backup, not one game": (SAMPLES / "backup-2.json").read_text(),
    "cut short": TEXT[: len(TEXT) // 2],
    "damaged at line 4": TEXT.replace('"game":', '"game"'),
    "newer format, version 2": edited(version=2),
    "over 1 MB": edited(notes={"padding": "x" * 1_000_000}),
    "nested": "[" * 100_000,
    "nested more than 20": edited(notes=json.loads('{"a":' * 30 + "1" + "}" * 30)),
    "number too large": TEXT.replace('"version": 1', '"version": ' + "9" * 5000),
    "too large to read": edited(notes={"n": float("nan")}),
    "not UTF-8": b'{"format": "\xff"}',
    "unknown game, 'bridge'": edited(game="bridge"),
    "no option 'wild_cards'": edited(rules={"wild_cards": True}),
    '"scores" must be a list': edited(scores=0),
    "seed must be a whole number": edited(seed="abc"),
    r"Deal 3, action 1 \('9'\): You can bid at most 8": with_actions(2, lambda actions: ["9", *actions[1:]]),
    "Deal 2, action 1 .* unfinished": with_actions(0, lambda actions: actions[:-1]),
    "Deal 1, action 45 .* deal is over": with_actions(0, lambda actions: [*actions, "0"]),
    "Deal 19, action 45 .* game is over": with_actions(18, lambda actions: [*actions, "0"]),
}


@pytest.mark.parametrize("why", BAD)
def test_a_bad_record_is_refused_with_the_cause(why):
    with pytest.raises(upcard.RecordError, match=why):
        upcard.loads(BAD[why])


def test_a_record_cut_anywhere_says_so():
    for length in range(1, len(TEXT.rstrip()), 7):
        with pytest.raises(upcard.RecordError, match="cut short"):
            upcard.loads(TEXT[:length])


def test_no_edit_raises_anything_but_a_record_error():
    rng, refused = random.Random(0), 0
    junk = [None, True, -1, 1.5, 10**30, "", "AS", "\ud800", [], [[]], [None], {}, {"a": 1}]
    for _ in range(400):
        record = json.loads((SAMPLES / "record-1-unfinished.json").read_text())
        holder = rng.choice([record, record["rules"], record["deals"], record["deals"][0], record["scores"]])
        holder[rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))] = rng.choice(
            junk
        )
        try:
            upcard.loads(json.dumps(record))
        except upcard.RecordError:
            refused += 1
    assert refused > 300


def test_notes_and_deals_yet_to_come_are_kept():
    deals = ["AS | KS | QS | JS | 2H", "2S | 3S | 4S | 5S | 2H"]
    game = upcard.new_game("oh-hell", schedule=(1, 1), deals=deals).with_notes({"club": ["Tuesdays"]})
    loaded = after(upcard.loads(upcard.dumps(game)), "1 1 1 1")
    while not loaded.results:
        loaded = loaded.apply(loaded.legal_actions()[0])
    assert (loaded.view(0).hand, loaded.notes) == (("2S",), {"club": ["Tuesdays"]})
