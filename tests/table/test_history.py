import json
from dataclasses import replace
from pathlib import Path

import pytest

import upcard
from tests.support import after, contracted, five_hundred, played_out
from upcard.table.history import backups
from upcard.table.history.backups import SavedRules
from upcard.table.history.merging import MAX_UNFINISHED, merge
from upcard.table.history.statistics import statistics
from upcard.table.history.summaries import summarize
from upcard.table.messages import Player

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "backup-1.json").read_text(encoding="utf-8")
UNFINISHED = upcard.loads(json.dumps(json.loads(BACKUP)["games"][2]["record"]))


def imported(text, finished=(), slots=None, rules=()):
    work = merge(backups.read(text), finished, slots or {}, rules)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def edited(change):
    backup = json.loads(BACKUP)
    change(backup)
    return json.dumps(backup)


def one_round(bids="1 0 0 1", **notes):
    """Seat 0 takes the only trick."""
    game = upcard.new_game("oh-hell", schedule=(1,), dealer=3, seed=0, deals=["AS | 2S | 3S | 4S | 5S"])
    return played_out(after(game, bids)).with_notes(notes)


def tallies(counted):
    return {(tally.table, tally.kind): (tally.made, tally.tried) for tally in counted.tallies}


def test_a_summary_is_from_the_players_own_seat():
    mine, theirs = summarize(one_round()), summarize(one_round(seat=3))
    assert (mine.scores, mine.place, tallies(mine)) == ([11, 10, 10, 0], 1, {("hand-size", "1"): (1, 1)})
    assert (theirs.seat, theirs.place, tallies(theirs)) == (3, 4, {("hand-size", "1"): (0, 1)})


@pytest.mark.parametrize(
    ("bid", "seat", "expected"),
    [
        ("7H", 0, {("contract", "suit"): (1, 1), ("tricks-bid", "7"): (1, 1)}),
        ("10NT", 0, {("contract", "no-trumps"): (1, 1), ("tricks-bid", "10"): (1, 1)}),
        ("misere", 0, {("contract", "misere"): (0, 1)}),
        ("7H", 2, {}),
        ("7H", 1, {("defence", "defeated"): (0, 1)}),
        ("open-misere", 3, {("defence", "defeated"): (1, 1)}),
    ],
)
def test_contracts_are_counted_by_kind(bid, seat, expected):
    game = contracted(five_hundred("JK AH KH QH JH TH 9H 8H 7H 6H", kitty="5H 4H JD", deal_limit=1), bid)
    assert tallies(summarize(played_out(game).with_notes({"seat": seat}))) == expected


def test_statistics_add_up_and_can_leave_out_games_with_help():
    won, lost, hinted = map(summarize, [one_round(), one_round("0 0 0 0"), one_round(hints=1)])
    expert = replace(lost, players=[*lost.players[:3], Player(name="Ari", bot="expert")], standard=True)
    games = [won, lost, won, hinted, won, expert]
    every, unaided = statistics(games), statistics(games, without_help=True)
    assert (every.played, every.won, every.longest_run, every.helped, every.best_score) == (6, 4, 3, 1, 1)
    assert (unaided.played, unaided.won, unaided.longest_run, unaided.helped) == (5, 3, 2, 1)
    assert tallies(every) == {
        ("hand-size", "1"): (4, 6), ("opponents", "casual"): (4, 5), ("opponents", "expert"): (0, 1),
    }  # fmt: skip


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


def test_importing_twice_adds_nothing():
    first = imported(BACKUP)
    slots = {game.slot: game.record for game in first.unfinished}
    again = imported(BACKUP, [game.id for game in first.finished], slots, first.rules)
    assert (again.finished, again.unfinished, again.rules, again.known) == ([], [], [], 4)


def test_a_game_that_is_twice_in_one_file_counts_once():
    added = imported(edited(lambda backup: backup["games"].extend(backup["games"][:])))
    assert (len(added.finished), len(added.unfinished)) == (2, 1)


def test_library_records_from_one_seed_are_different_games():
    [made], [missed] = (imported(upcard.dumps(one_round(bids))).finished for bids in ("1 0 0 1", "0 0 0 0"))
    assert made.id != missed.id
    assert upcard.loads(made.record).notes == {"id": made.id}
    assert imported("\ufeff" + upcard.dumps(one_round()).replace("\n", "\r\n"), [made.id]).known == 1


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
    "over 50 MB": " " * (backups.MAX_CHARACTERS + 1),
    "newer Upcard": edited(lambda backup: backup.update(version=2)),
    'no list of "games"': edited(lambda backup: backup.update(games={})),
    "the limit is 10,000": edited(lambda backup: backup.update(games=[0] * 10_001)),
    "Game 1 of this backup is damaged. It needs a time": edited(lambda b: b["games"][0].update(time=True)),
    "Game 2 of this backup is damaged. Deal 1, action 1": edited(
        lambda backup: backup["games"][1]["record"]["deals"][0].update(actions="5H")
    ),
    "can't be played": edited(lambda backup: backup["rules"][0]["options"].update(players=9)),
    "Set of rules 1": edited(lambda backup: backup.update(rules=[{"name": 1}])),
    "isn't one person's": upcard.dumps(UNFINISHED.with_notes({"players": [{"name": "A"}] * 3})),
    "unfinished games": backups.write(
        [(upcard.dumps(upcard.new_game(seed=seed)), 0) for seed in range(MAX_UNFINISHED + 1)], []
    ),
}


@pytest.mark.parametrize("why", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(why):
    with pytest.raises(upcard.RecordError, match=why):
        imported(BAD_FILES[why])
