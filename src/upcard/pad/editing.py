"""What a scorer can do. Each function returns the next pad, or refuses and changes nothing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from upcard.core.errors import SetupError, UpcardError, quoted
from upcard.pad.asking import Answers
from upcard.pad.scoring import Scoring
from upcard.pad.stored import MAX_LINES, VERSION, Correction, Pad, checked_rules, rules_for
from upcard.table.house_rules import Setting
from upcard.table.notes import tidy_name
from upcard.table.titles import tidy_rules_name
from upcard.table.typed_numbers import read_number
from upcard.words import msg, numbered

_MOST_FORMER = 50


def begin(
    preset: str,
    options: dict[str, Setting],
    names: Sequence[str],
    dealer: int = 0,
    rules_name: str = "",
    totals: Sequence[str] = (),
    played: str = "",
) -> Pad:
    """`totals`, one for each side, and `played` are as they were typed, for a game begun on paper."""
    sides = len(rules_for(preset, options, len(names)).teams)
    if totals and len(totals) != sides:
        raise SetupError(msg("pad-score-for-each-side", sides=sides))
    pad = Pad(
        version=VERSION,
        id=secrets.token_hex(8),
        time=0,
        preset=preset,
        options=options,
        rules_name=tidy_rules_name(rules_name),
        names=[tidy_name(name, numbered(seat)) for seat, name in enumerate(names)],
        dealer=dealer,
        scores=[read_number(totals[seat % sides]) if totals else 0 for seat in range(len(names))],
        played=read_number(played),
    )
    checked_rules(pad)
    return pad


def renamed(pad: Pad, names: Sequence[str]) -> Pad:
    pad = replace(pad, names=[tidy_name(new, old) for new, old in zip(names, pad.names, strict=True)])
    checked_rules(pad)
    return pad


def answered(pad: Pad, key: str, value: str) -> Pad:
    """Answers a question of the open line, or changes its answer. A new deal's last answer scores it."""
    scoring = Scoring(pad)
    if scoring.open_line is None:
        raise UpcardError(msg("core-game-over"))
    at, answers = scoring.open_line
    questions = (question for question in scoring.interview(at, answers).asked if question.key == key)
    choice = next((choice for q in questions for choice in q.choices if choice.value == value), None)
    if choice is None:
        raise UpcardError(msg("pad-no-such-answer", value=quoted(value)))
    if choice.why_not:
        raise UpcardError(choice.why_not)
    answers = answers | {key: value}
    if at < len(scoring.lines):
        return replace(pad, correction=Correction(line=at, answers=answers))
    interview = scoring.interview(at, answers)
    if interview.line is None:
        return replace(pad, entry=answers)
    if at == MAX_LINES:
        raise UpcardError(msg("pad-full", lines=MAX_LINES))
    return replace(pad, lines=[*pad.lines, interview.given], entry={})


def taken_back(pad: Pad) -> Pad:
    """Without its last answer, which may open the last line again."""
    scoring = Scoring(pad)
    at = len(scoring.lines)
    answers = {} if scoring.winners else scoring.interview(at, pad.entry).given
    if not answers and pad.lines:
        if at < len(pad.lines):
            return replace(_rewritten(pad, pad.lines[:-1]), entry={})
        at, answers = at - 1, scoring.interview(at - 1, pad.lines[-1]).given
    return replace(_rewritten(pad, pad.lines[:at]), entry=dict(list(answers.items())[:-1]))


def correcting(pad: Pad, line: int) -> Pad:
    if not 0 <= line < len(Scoring(pad).lines):
        raise UpcardError(msg("pad-no-such-line"))
    return replace(pad, correction=Correction(line=line, answers=pad.lines[line]))


def corrected(pad: Pad, keep: bool) -> Pad:
    """Ends a correction."""
    if not (keep and pad.correction):
        return replace(pad, correction=None)
    at = pad.correction.line
    interview = Scoring(pad).interview(at, pad.correction.answers)
    if interview.line is None:
        raise UpcardError(interview.asked[-1].prompt)
    return _rewritten(pad, [*pad.lines[:at], interview.given, *pad.lines[at + 1 :]])


def _rewritten(pad: Pad, lines: list[Answers]) -> Pad:
    """With these lines in place of its own, and a note of each that has gone."""
    gone = [
        Correction(line=at, answers=old) for at, old in enumerate(pad.lines) if lines[at : at + 1] != [old]
    ]
    return replace(pad, lines=lines, former=[*pad.former, *gone][-_MOST_FORMER:], correction=None)
