"""A pad's lines, scored one after another. Only the answers are kept, so a correction carries through."""

from typing import Any, NamedTuple

from upcard.core.errors import UpcardError
from upcard.pad.asking import Answers, Asker, PadQuestion, Unanswered
from upcard.pad.part import PadDeal, ScoredDeal, pad_part
from upcard.pad.stored import Pad, checked_rules
from upcard.words import msg, shown_name


class Interview(NamedTuple):
    asked: list[PadQuestion]
    line: ScoredDeal | None
    """None while the last question has no answer."""

    @property
    def given(self) -> Answers:
        """The answers that still apply, without those that were filled in."""
        return {q.key: q.answer.value for q in self.asked if q.answer and len(q.open_choices) > 1}


class Scoring:
    """Lines that a correction has left beyond the end of the game are kept, but not scored."""

    def __init__(self, pad: Pad) -> None:
        self.pad, self.rules = pad, checked_rules(pad)
        self.names = list(map(shown_name, pad.names))
        self.part = pad_part(self.rules.game)
        self.lines: list[ScoredDeal] = []
        self.winners: tuple[int, ...] = ()
        for at, answers in enumerate(pad.lines):
            line = self.interview(at, answers).line
            if line is None:
                raise UpcardError(msg("pad-damaged-line", line=at + 1))
            self.lines.append(line)
            if winners := self.rules.winners(line.result):
                self.winners = winners
                break

    def scores_before(self, at: int) -> tuple[int, ...]:
        return self.lines[at - 1].result.scores if at else tuple(self.pad.scores)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.scores_before(len(self.lines))

    def deal(self, at: int) -> PadDeal[Any]:
        dealer = (self.pad.dealer + at) % self.rules.players
        return PadDeal(self.rules, self.pad.played + at, dealer, self.scores_before(at))

    def interview(self, at: int, answers: Answers) -> Interview:
        ask = Asker(answers, self.names)
        try:
            return Interview(ask.asked, self.part.line(self.deal(at), ask))
        except Unanswered:
            return Interview(ask.asked, None)

    @property
    def open_line(self) -> tuple[int, Answers] | None:
        """The line that the scorer is at, and its answers so far."""
        correction = self.pad.correction
        if correction and correction.line < len(self.lines):
            return correction.line, correction.answers
        return None if self.winners else (len(self.lines), self.pad.entry)
