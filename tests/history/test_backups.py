"""Reading and writing backups, and what an import makes of the games that are here already."""

import json
import random
import unicodedata
from dataclasses import asdict
from itertools import product

import pytest

import upcard
from tests.coach.positions import played_out
from tests.history.test_history import SAMPLES, one_round
from upcard.browser import duplicate, findings
from upcard.history import backups, large_json
from upcard.history.backups import Entry, SavedRules, Try
from upcard.history.merging import ASIDE, MAX_ASIDE, merge
from upcard.words import msg

BACKUP = (SAMPLES / "backup-1.json").read_text(encoding="utf-8")
BACKUP_2 = (SAMPLES / "backup-2.json").read_text(encoding="utf-8")
UNFINISHED = upcard.loads(json.dumps(json.loads(BACKUP)["games"][2]["record"]))


def imported(text, finished=(), slots=None, rules=()):
    """`finished` are what an earlier import added."""
    return outcome(merge(backups.read(text), {game.id: game.record for game in finished}, slots or {}, rules))


def outcome(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def edited(change, text=BACKUP):
    backup = json.loads(text)
    change(backup)
    return json.dumps(backup)


def written(*games):
    [text] = backups.write([Entry(record=upcard.dumps(game), time=0) for game in games], [], {})
    return text


class Device:
    """Stores what an import gives it, as the page does."""

    def __init__(self, **slots):
        self.finished, self.slots = {}, {slot.replace("_", "-"): upcard.dumps(g) for slot, g in slots.items()}

    def export(self):
        entries = [Entry(record=record, time=0) for record in self.finished.values()]
        entries += [Entry(record=r, time=0, aside=slot.startswith(ASIDE)) for slot, r in self.slots.items()]
        return backups.write(entries, [], {})[0]

    def take(self, text):
        added = outcome(merge(backups.read(text), self.finished, self.slots, []))
        for game in added.finished:
            assert game.id not in self.finished
            self.finished[game.id] = game.record
        for slot in added.overtaken:
            self.slots.pop(slot, None)
        for game in added.unfinished:
            assert game.slot not in self.slots
            self.slots[game.slot] = game.record
        return added

    def play(self, slot, choose, moves=1000):
        game = upcard.loads(self.slots.pop(slot))
        for _ in range(moves):
            game = game if game.winners else game.apply(choose(game.legal_actions()))
        store, key = (self.finished, game.notes["id"]) if game.winners else (self.slots, slot)
        assert key not in store
        store[key] = upcard.dumps(game)
        return game

    def games(self):
        return [upcard.loads(record) for record in (*self.finished.values(), *self.slots.values())]


@pytest.mark.parametrize(
    "text",
    [BACKUP, "\ufeff" + json.dumps(json.loads(BACKUP), indent=2, sort_keys=True).replace("\n", "\r\n")],
    ids=["as written", "saved by an editor"],
)
def test_a_backup_of_version_1_opens_whole(text):
    added = imported(text)
    assert [(game.id, game.time, game.summary.scores, game.summary.hints) for game in added.finished] == [
        ("a" * 32, 1767225600000, [31, 23, 21, 1], 2),
        ("b" * 32, 1767312000000, [360, 440, 360, 440], 0),
    ]
    assert [(game.slot, upcard.loads(game.record)) for game in added.unfinished] == [("oh-hell", UNFINISHED)]
    assert added.rules == [
        SavedRules(name="Sunday at Zoë’s", preset="plump", options={"players": 5, "hook": False})
    ]


def test_a_backup_of_version_2_opens_whole():
    added = imported(BACKUP_2)
    assert (len(added.finished), len(added.rules), added.known) == (3, 1, 0)
    assert sorted((game.slot.split("-")[0], game.fixed_effort) for game in added.unfinished) == [
        ("challenge", True), ("daily", True), ("five", False), ("imported", False),
    ]  # fmt: skip
    assert added.preferences.settings["name"] == "Zoë"
    assert added.preferences.setups["oh-hell"]["levels"] == ["casual"] * 3
    [coaching] = added.coaching
    assert [(tried.deal, tried.at, tried.solved) for tried in coaching.tries] == [(0, 7, 1)]
    reviewed, compared = findings.unpack(coaching.findings)
    assert [moment.played for moment in reviewed.review.costliest] == [["QH"]]
    assert compared.comparison.you.won is False


def cut_to(old, new):
    """`new`, without the fields that have been added since `old` was written."""
    if isinstance(old, dict):
        return {name: cut_to(value, new[name]) for name, value in old.items()}
    return [cut_to(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def test_findings_come_back_as_they_were_and_a_damaged_one_is_left_out():
    review = json.loads((SAMPLES / "review-1.json").read_text(encoding="utf-8"))
    sound = {"seat": None, "record": None, "review": review, "comparison": None}
    packed = findings.pack([sound, sound | {"review": review | {"deals": [{"moments": 3}]}}])
    found, damaged = findings.unpack(packed)
    assert (cut_to(sound, asdict(found)), damaged) == (sound, None)
    for damaged in (packed[:-8], "A" + packed[1:], "é", ""):
        assert findings.unpack(damaged) == [None]


def test_settings_that_would_stop_a_game_are_left_out():
    def spoil(backup):
        backup["preferences"]["settings"]["name"] = "x" * 100
        backup["preferences"]["setups"]["oh-hell"]["levels"] = ["casual", ["genius"], "casual"]

    preferences = imported(edited(spoil, BACKUP_2)).preferences
    assert ("name" in preferences.settings, preferences.settings["theme"]) == (False, "dark")
    assert list(preferences.setups) == ["five-hundred"]


SUMMARY = asdict(msg("menu-rules-summary", title=msg("you"), players=4, edited=True))


@pytest.mark.parametrize(
    ("labels", "kept"),
    [
        ({"summary": SUMMARY, "title": "Ours"}, True),
        ({"summary": "Ours", "title": None}, True),
        ({"title": SUMMARY}, False),
        ({"summary": asdict(msg("you"))}, False),
        ({"summary": SUMMARY | {"values": {"title": [None]}}}, False),
    ],
)
def test_the_only_message_in_a_setup_is_the_summary_of_its_rules(labels, kept):
    text = edited(lambda backup: backup["preferences"]["setups"]["oh-hell"].update(labels), BACKUP_2)
    assert ("oh-hell" in backups.read(text).preferences.setups) == kept


@pytest.mark.parametrize(
    ("note", "kept"),
    [("A sentence.", True), (asdict(msg("you")), True), ({"id": "you", "values": {"a": [None]}}, False)],
)
def test_a_note_that_the_page_could_not_say_is_dropped_and_the_game_is_kept(note, kept):
    [added] = imported(upcard.dumps(one_round(left_out=note))).finished
    assert upcard.loads(added.record).notes.get("left_out") == (note if kept else None)


@pytest.mark.parametrize(("limit", "most"), [("MAX_GAMES", 3), ("MAX_CHARACTERS", 4000)])
def test_an_export_too_large_for_one_file_is_split_so_that_it_can_be_imported(monkeypatch, limit, most):
    monkeypatch.setattr(backups, limit, most)
    tries = [Try(deal=0, at=0, solved=1, due=5)]
    games = [Entry(record=upcard.dumps(one_round(id=f"g{n}")), time=n, tries=tries) for n in range(10)]
    parts = [imported(text) for text in backups.write(games, [], {})]
    assert 1 < len(parts) < 10
    assert [game.time for part in parts for game in part.finished] == list(range(10))
    assert [coaching.tries for part in parts for coaching in part.coaching] == [tries] * 10


def test_a_game_with_more_findings_than_an_import_takes_is_exported_without_them():
    entry = Entry(record=upcard.dumps(one_round()), time=0, findings="A" * backups.MAX_PART)
    added = imported(backups.write([entry], [], {})[0])
    assert (len(added.finished), added.coaching) == (1, [])


def test_a_part_of_a_backup_is_read_whole_wherever_the_first_look_at_it_ends():
    ending = [-1.5e-10, False, None, float("-inf"), "é🂡\\", {"a": [], "b": {}}]
    for padding in range(19_900, 20_010):
        data = ["x" * padding, *ending]
        assert large_json.Reader(json.dumps(data) + ", 1]").value(backups.MAX_PART) == data


def test_a_backup_cut_anywhere_says_so():
    for length in range(30, len(BACKUP_2.rstrip()), 7):
        with pytest.raises(upcard.RecordError, match="backup is cut short"):
            backups.read(BACKUP_2[:length])


def with_names(player, rules):
    pad = json.loads((SAMPLES / "pads-1.json").read_text(encoding="utf-8"))[0]["pad"]
    pad |= {"names": [player, *pad["names"][1:]], "rules_name": rules}

    def change(backup):
        backup["pads"], backup["rules"][0]["name"] = [pad], rules

    return edited(change)


@pytest.mark.parametrize(
    "saved",
    [
        lambda name: unicodedata.normalize("NFD", name),
        lambda name: f" {name.replace(' ', chr(0xA0))}\r\n",
        lambda name: unicodedata.normalize("NFD", name).replace("e", "e\x1b").replace(" ", " \u200b "),
    ],
    ids=["decomposed", "padded", "with escapes"],
)
def test_names_as_another_system_saves_them_are_the_same_names(saved):
    names = "Zoë Ó Sé", "Sunday at Zoë’s"
    clean, other = imported(with_names(*names)), imported(with_names(*map(saved, names)))
    assert (other.pads, other.rules) == (clean.pads, clean.rules)
    assert (other.pads[0].names[0], other.pads[0].rules_name) == names


def test_a_pads_rules_have_a_name_that_the_page_could_have_given_them():
    [pad] = imported(with_names("Ann", "\x1b\x07Ours" * 100_000)).pads
    assert pad.rules_name == "Ours" * 10


def test_a_record_that_speaks_of_a_backup_is_still_a_record():
    assert backups.read(upcard.dumps(one_round(format="upcard-backup"))).lone


def test_a_game_exported_alone_brings_its_time():
    [game] = imported(upcard.dumps(one_round(id="a", time=1767225600000))).finished
    assert (game.time, upcard.loads(game.record).notes) == (1767225600000, {"id": "a", "someone_elses": True})
    [game] = imported(upcard.dumps(one_round(id="a", time="noon"))).finished
    assert (game.time, upcard.loads(game.record).notes["time"]) == (None, "noon")


def test_a_record_by_itself_is_told_from_a_backup_of_one_game():
    assert backups.read(upcard.dumps(one_round())).lone
    assert not backups.read(written(one_round())).lone


def test_a_challenge_or_a_daily_game_never_takes_the_menus_slot():
    challenge = duplicate.accept(duplicate.invite(upcard.dumps(one_round()), None, "Zoë"), "Ann").record
    for record, slot in [
        (challenge, "challenge-"),
        (duplicate.daily("oh-hell", "2030-01-01", "Ann"), "daily-oh-hell"),
    ]:
        [game] = imported(record).unfinished
        assert (game.slot.startswith(slot), game.fixed_effort) == (True, True)


def test_a_game_finished_elsewhere_is_no_longer_offered_here():
    here = Device(oh_hell=UNFINISHED)
    ending = played_out(UNFINISHED)
    here.take(upcard.dumps(ending))
    assert (here.slots, here.games()) == ({}, [ending])
    assert here.take(upcard.dumps(UNFINISHED)).known == 1


def test_two_endings_of_one_game_are_both_kept_and_each_only_once():
    one, other = Device(oh_hell=UNFINISHED), Device(oh_hell=UNFINISHED)
    theirs = other.play("oh-hell", max)
    one.play("oh-hell", min, moves=3)
    one.take(other.export())
    mine = one.play("oh-hell", min)
    other.take(one.export())
    one.take(other.export())
    assert one.games() == other.games() == [theirs, mine]


def test_a_friends_game_from_another_seat_is_another_game():
    mine = imported(upcard.dumps(one_round(id="a", seat=0))).finished
    [theirs] = imported(upcard.dumps(one_round(id="a", seat=2)), mine).finished
    assert (theirs.summary.seat, theirs.id != "a") == (2, True)


def test_what_cannot_be_read_here_is_not_overwritten():
    damaged = upcard.dumps(UNFINISHED).replace('"dealer"', '"?"')
    added = imported(upcard.dumps(UNFINISHED), slots={"oh-hell": damaged})
    assert (added.overtaken, added.unfinished[0].slot.startswith(ASIDE)) == ([], True)


@pytest.mark.parametrize("seed", range(25))
def test_however_devices_play_and_trade_files_no_move_is_lost_and_no_game_doubled(seed):
    chance = random.Random(seed)
    start = upcard.new_game("oh-hell", seed=seed, players=3, schedule=(2, 2)).with_notes({"id": "first"})
    devices, files = [Device(oh_hell=start) for _ in range(3)], []

    def holds(games, game):
        return any(other.moves[: len(game.moves)] == game.moves for other in games)

    for _ in range(20):
        device = chance.choice(devices)
        if device.slots and chance.random() < 0.6:
            device.play(chance.choice(sorted(device.slots)), chance.choice, chance.randint(1, 12))
            files.append((device.export(), device.games()))
        elif files:
            (text, offered), before = chance.choice(files), device.games()
            device.take(text)
            after = device.games()
            assert all(holds(after, game) for game in before + offered)
            assert all(holds(before + offered, game) for game in after)
            assert len({game.notes["id"] for game in after}) == len(after)
            again = device.take(text)
            assert (again.finished, again.unfinished, again.overtaken) == ([], [], [])

    for one, other in product(devices, repeat=2):
        other.take(one.export())
    for one in devices:
        one.take(devices[-1].export())
    endings = [{game.moves for game in device.games() if game.winners} for device in devices]
    assert endings[0] == endings[1] == endings[2]


def test_importing_twice_adds_nothing():
    first = imported(BACKUP)
    slots = {game.slot: game.record for game in first.unfinished}
    again = imported(BACKUP, first.finished, slots, first.rules)
    assert (again.finished, again.unfinished, again.rules, again.known) == ([], [], [], 4)


def test_a_game_that_is_twice_in_one_file_counts_once():
    added = imported(edited(lambda backup: backup["games"].extend(backup["games"][:])))
    assert (len(added.finished), len(added.unfinished)) == (2, 1)


def test_library_records_from_one_seed_are_different_games():
    [made], [missed] = (imported(upcard.dumps(one_round(bids))).finished for bids in ("1 0 0 1", "0 0 0 0"))
    assert made.id != missed.id
    assert upcard.loads(made.record).notes == {"id": made.id, "someone_elses": True}
    assert imported("\ufeff" + upcard.dumps(one_round()).replace("\n", "\r\n"), [made]).known == 1


def test_an_id_that_would_not_fit_in_an_address_is_replaced():
    [game] = imported(upcard.dumps(one_round(id="../a?b"))).finished
    assert game.id.isalnum()


def test_an_unfinished_game_replaces_only_an_earlier_stage_of_itself():
    def slots_taken(here):
        added = imported(upcard.dumps(UNFINISHED), slots={"oh-hell": upcard.dumps(here)})
        return [game.slot.partition("-")[0] for game in added.unfinished]

    start = UNFINISHED.rewind(0)
    other_bid = next(bid for bid in start.legal_actions() if bid != UNFINISHED.moves[0].action)
    assert slots_taken(start) == ["oh"]
    assert slots_taken(UNFINISHED.apply(UNFINISHED.legal_actions()[0])) == []
    assert slots_taken(start.apply(other_bid)) == ["imported"]
    assert slots_taken(upcard.new_game("oh-hell")) == ["imported"]


def test_other_rules_of_the_same_name_are_both_kept_and_only_once():
    mine = [SavedRules(name="Sunday at Zoë’s", preset="kachuful", options={})]
    added = imported(BACKUP, rules=mine).rules
    assert [rules.name for rules in added] == ["Sunday at Zoë’s (2)"]
    assert imported(BACKUP, rules=mine + added).rules == []


BAD_FILES = {
    "is empty": "",
    "not an Upcard game record": '{"moves": ["e4"]}',
    "backup is cut short": BACKUP[:-40],
    "cut short or damaged": BACKUP + BACKUP,
    'no list of "pads"': edited(lambda backup: backup.update(pads=None)),
    "A name must be text": upcard.dumps(one_round(players=[{"name": ["A"]}] * 4)),
    "over 50 MB": " " * (backups.MAX_CHARACTERS + 1),
    "newer Upcard": edited(lambda backup: backup.update(version=backups.VERSION + 1)),
    'no list of "games"': edited(lambda backup: backup.update(games={})),
    "the limit is 10,000": edited(lambda backup: backup.update(games=[0] * 10_001)),
    "Game 1 of this backup is damaged. It needs a time": edited(lambda b: b["games"][0].update(time=True)),
    "Game 2 of this backup is damaged. Deal 1, action 1": edited(
        lambda backup: backup["games"][1]["record"]["deals"][0].update(actions="5H")
    ),
    "can't be played": edited(lambda backup: backup["rules"][0]["options"].update(players=9)),
    "Set of rules 1": edited(lambda backup: backup.update(rules=[{"name": 1}])),
    "isn't one person's": upcard.dumps(UNFINISHED.with_notes({"players": [{"name": "A"}] * 3})),
    "imported games that are unfinished": written(
        *(upcard.new_game(seed=seed) for seed in range(MAX_ASIDE + 2))
    ),
    'Game 1 of this backup is damaged. Its "solved" can\'t be': edited(
        lambda backup: backup["games"][0].update(tries=[{"deal": 0, "at": 1, "solved": "yes", "due": 0}])
    ),
    '"tries" has a part missing': edited(lambda backup: backup["games"][0].update(tries=[{"deal": 0}])),
}


@pytest.mark.parametrize("why", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(why):
    with pytest.raises(upcard.RecordError, match=why):
        imported(BAD_FILES[why])
