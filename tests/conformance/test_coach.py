"""What the coach must do in every game: true reasons, hints, reviews, challenge links and the daily game."""

import json
import random
import re
from dataclasses import asdict
from datetime import date
from functools import cache

import pytest

import upcard
from tests.coach.positions import NAMES, play, played_out
from tests.coach.thoughts import hasty, last  # noqa: F401
from tests.coach.truth import contrasts
from tests.support import playout
from upcard.browser import duplicate
from upcard.cli.review import report
from upcard.coach import judging
from upcard.coach.daily import daily_game
from upcard.coach.duplicate import run_of
from upcard.coach.findings import DealReview
from upcard.coach.part import coach_of
from upcard.coach.reasons import odds_for, reasons
from upcard.coach.review import review, turns
from upcard.core import shapes
from upcard.table.messages import Player
from upcard.table.table import Table


@cache
def decisions(name):
    """Each position with a choice, in the first deals of a random game."""
    positions = playout(upcard.new_game(name, seed=1), random.Random(1), deals=7)
    return [game for game in positions if len(game.legal_actions()) > 1]


@cache
def whole_game(name):
    return played_out(upcard.new_game(name, seed=1))


@pytest.mark.needs("coach")
def test_every_reason_is_a_sentence(preset):
    rng = random.Random(0)
    sample = rng.sample(decisions(preset.name), min(40, len(decisions(preset.name))))
    pairs = [contrast for game in sample for contrast in contrasts(game, rng)]
    found = [str(said.sentence) for contrast in pairs for said in reasons(contrast)]
    found += [str(odds_for(contrast)) for contrast in pairs]
    assert len(found) > len(pairs)
    assert all(re.fullmatch(r"[A-Z0-9][^{}]+\.", said) and "None" not in said[1:] for said in found)


def test_a_deal_falls_into_decisions_that_the_coach_can_describe(preset):
    coach = coach_of(preset.rules.game)
    for deal in decisions(preset.name)[-1].past_deals[-3:]:
        found = list(turns(deal))
        assert [(before.turn, action) for before, move in found for action in move] == list(deal.moves)
        for before, move in found:
            if len(before.legal) > 1:
                view = before.view(before.turn)
                assert re.fullmatch(r"[a-z]+( [\w,]+)*", str(coach.describe(move, before.phase)))
                assert coach.aim(view) in coach.aims and coach.stake(view) > 0
                assert before.step.kind == "call" or before.phase not in coach.bidding_phases


@pytest.mark.usefixtures("hasty")
@pytest.mark.needs("net")
def test_each_phase_gets_a_legal_hint(preset):
    positions = decisions(preset.name)
    # The first decision of each phase, but the last of the play, which is the quickest to search.
    chosen = {game.deal.phase: game for game in reversed(positions)}
    chosen["playing"] = [game for game in positions if game.deal.phase == "playing"][-1]
    for game in chosen.values():
        advice = last(judging.hints(game.view(game.turn), NAMES))
        assert len(advice.best) == game.deal.step.remaining
        assert advice.outlooks[0].move == advice.best
        for outlook in advice.outlooks:
            play(game, " ".join(outlook.move))
            assert 0 <= outlook.win_chance <= 1
            assert outlook.success is None or 0 <= outlook.success <= 1
            assert not outlook.tricks or sum(outlook.tricks) == pytest.approx(1, abs=0.01)


@pytest.mark.usefixtures("hasty")
@pytest.mark.needs("net")
def test_a_deal_is_reviewed_and_its_parts_add_up(preset):
    game = whole_game(preset.name)
    deal, coach = (*game.past_deals, game.deal)[0], coach_of(game.rules.game)
    whole = last(review(game.rewind(len(deal.moves)), 0, NAMES))
    [found] = whole.deals
    assert shapes.read(DealReview, json.loads(json.dumps(asdict(found)))) == found
    own = [list(move) for before, move in turns(deal) if before.turn == 0 and len(before.legal) > 1]
    assert [moment.played for moment in found.moments] == own
    split = found.split
    assert split.lead == pytest.approx(game.rules.lead(game.results[0], 0), abs=0.01)
    assert split.cards + split.fall + split.bidding + split.play == pytest.approx(split.lead, abs=0.05)
    printed = "\n".join(report(game, whole))
    assert bool(re.search(r"\bbid", printed, re.IGNORECASE)) == bool(coach.bidding_phases)


def test_a_challenge_link_brings_the_same_cards_and_the_senders_results(preset):
    game = whole_game(preset.name)
    table = Table.start(game, [Player(name=name) for name in NAMES[: game.rules.players]])
    invitation = duplicate.accept(duplicate.invite(table.record(), 1, "Bo"), "Al")
    answer = Table.resume(invitation.record)
    assert (answer.game, answer.people) == (game.rewind(0), [1])
    assert invitation.sender == run_of(game, 1, "Bo")


def test_a_day_has_a_short_game_of_its_own(listing):
    name = listing.standard.game
    game = upcard.loads(duplicate.daily(name, "2030-01-02", "Al"))
    assert game == daily_game(name, date(2030, 1, 2))
    assert game.deal.dealt != daily_game(name, date(2030, 1, 3)).deal.dealt
    assert len(played_out(game).results) == game.rules.length <= 10
