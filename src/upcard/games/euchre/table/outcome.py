"""The top of a hand's summary."""

from upcard.games.euchre.rules.calls import MAKINGS
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import ALONE_POINTS, side_tricks
from upcard.games.euchre.rules.view import EuchreResult
from upcard.games.euchre.table import words
from upcard.table.part import Outcome
from upcard.table.wording import Names, count


def outcome(rules: EuchreRules, result: EuchreResult, names: Names) -> Outcome:
    maker = result.maker
    if maker is None or result.call is None:
        return Outcome(words.THROWN_IN, words.THROWN_IN_NOTE)
    ours = names.listener in rules.team_of(maker)
    note = (words.TOOK_ALONE if result.alone else words.TOOK).of(
        maker,
        names,
        call=MAKINGS[result.call].name,
        side=words.YOUR_SIDE if ours else words.THEIR_SIDE,
        tricks=count(side_tricks(result.taken, maker), "trick"),
    )
    feat = max(result.points) == ALONE_POINTS or (result.march and ours)
    return Outcome(_title(result, maker, ours, names), note, result.made == ours, "star" if feat else None)


def _title(result: EuchreResult, maker: int, ours: bool, names: Names) -> str:
    if result.march and result.alone:
        return words.LONE_MARCH.of(maker, names)
    if result.march:
        return words.OUR_MARCH if ours else words.THEIR_MARCH
    if result.made:
        return words.WE_MAKE_IT if ours else words.THEY_MAKE_IT
    if result.lone_defender is not None:
        return words.LONE_EUCHRE.of(result.lone_defender, names)
    return words.WE_ARE_EUCHRED if ours else words.THEY_ARE_EUCHRED
