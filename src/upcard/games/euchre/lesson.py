"""Euchre for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

EXERCISES = (
    Exercise(
        hands="JH JD AH AS 9C | TH KH TD TC 9S | QD 9D QS KC TS | KD QH QC AC KS | 9H",
        dealer=2,
        script=(
            Say(msg("euchre-lesson-pack")),
            Say(msg("euchre-lesson-three-tricks")),
            Say(msg("euchre-lesson-right-bower")),
            Say(msg("euchre-lesson-left-bower")),
            "pass",
            Ask(msg("euchre-lesson-order-it-up"), "H"),
            "9D KD",
            Ask(msg("euchre-lesson-trump-with-ace"), "AH"),
            "TD QD",
            Ask(msg("euchre-lesson-draw-trumps"), "JH"),
            "TH 9H QH",
            Say(msg("euchre-lesson-score")),
        ),
    ),
    Exercise(
        hands="JS AS KS AC 9H | | | | 9D",
        dealer=3,
        script=(
            Ask(msg("euchre-lesson-pass"), "pass"),
            "pass pass pass",
            Ask(msg("euchre-lesson-name-a-suit"), "S"),
            Say(msg("euchre-lesson-euchred")),
        ),
    ),
    Exercise(
        hands="AC QC AH KH 9D | | | | JC",
        dealer=0,
        script=(
            "pass pass pass",
            Ask(msg("euchre-lesson-pick-it-up"), "C"),
            Ask(msg("euchre-lesson-discard"), "9D"),
            Say(msg("euchre-lesson-going-alone")),
            Say(msg("euchre-lesson-game")),
        ),
    ),
)
