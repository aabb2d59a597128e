"""Every game's summaries, statistics and backups."""

import json
from dataclasses import asdict, replace
from functools import cache

import pytest

import upcard
from upcard.bots import USUAL_LEVEL
from upcard.browser import history
from upcard.history import backups
from upcard.history.summaries import summarize
from upcard.history.tallies import counted_in
from upcard.table.notes import solo_players


@cache
def finished(name):
    """A whole game of a preset, which casual bots played for everyone."""
    game, bot = upcard.new_game(name, seed=1), upcard.bot("casual")
    while not game.winners:
        game = game.apply(bot.choose(game.view(game.turn)))
    players = [asdict(player) for player in solo_players("You", [USUAL_LEVEL] * (game.rules.players - 1))]
    return game.with_notes({"id": "whole", "players": players, "preset": name})


def summaries(game):
    """The game as each seat would keep it."""
    return [summarize(game.with_notes(game.notes | {"seat": seat})) for seat in range(game.rules.players)]


def statistics(past):
    """By way of JSON, as the page stores summaries."""
    return history.statistics(past[0].game, json.loads(json.dumps([asdict(one) for one in past])), False)


def outcome(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def test_the_winners_come_first_and_then_the_better_scores(preset):
    game = finished(preset.name)
    past = summaries(game)
    assert {(one.title, one.deals) for one in past} == {(preset.title, len(game.results))}
    assert tuple(one.seat for one in past if one.place == 1) == game.winners
    losers = tuple(one.seat for one in past if one.place > 1)
    next_place = min(past[seat].place for seat in losers)
    runners_up = tuple(seat for seat in losers if past[seat].place == next_place)
    assert runners_up == game.rules.leaders(game.scores, losers)


@pytest.mark.needs("statistics")
def test_every_tally_is_shown_under_its_label(preset):
    past = summaries(finished(preset.name))
    tallies = [tally for one in past for tally in one.tallies]
    *own, opponents = statistics(past).charts
    bars = [bar for chart in own for bar in chart.bars]
    assert all(0 <= tally.made <= tally.tried for tally in tallies)
    assert sum(bar.tried for bar in bars) == sum(tally.tried for tally in tallies) > 0
    assert sum(bar.made for bar in bars) == sum(tally.made for tally in tallies)
    assert sum(bar.made for bar in opponents.bars) == len(past[0].winners)


def test_no_two_tables_or_bars_are_called_the_same(listing):
    tables = counted_in(listing.standard.game).TABLES
    names, titles = ["opponents", *(table.name for table in tables)], [table.title for table in tables]
    for words in (names, titles, *(list(table.labels.values()) for table in tables)):
        assert len(set(map(str, words))) == len(words)


def test_the_best_score_is_a_leaders(preset):
    game = finished(preset.name)
    past = [replace(one, standard=True) for one in summaries(game)]
    assert statistics(past).best_score == game.scores[game.rules.leaders(game.scores)[0]]


def test_games_rules_and_setups_come_back_from_a_backup(preset):
    game = finished(preset.name)
    begun = game.rewind(3).with_notes(game.notes | {"id": "begun"})
    saved = backups.SavedRules(name="Ours", preset=preset.name, options={})
    levels = [USUAL_LEVEL] * (game.rules.players - 1)
    setups = {game.rules.game: {"preset": preset.name, "options": {}, "levels": levels}}
    entries = [{"record": upcard.dumps(one), "time": 5} for one in (game, begun)]
    [text] = history.write_backup(entries, [asdict(saved)], {"settings": {}, "setups": setups}, [])

    added = outcome(history.read_file(text, {}, {}, [], {}))
    [whole], [unfinished] = added.finished, added.unfinished
    assert (upcard.loads(whole.record), whole.summary) == (game, summarize(game))
    assert (upcard.loads(unfinished.record), unfinished.slot) == (begun, game.rules.game)
    assert (added.rules, added.preferences.setups) == ([saved], setups)
