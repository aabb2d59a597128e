"""Whist for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

EXERCISES = (
    Exercise(
        hands="KC 9C 3C AH 8H 5H 2H QD 7D 4D TS 6S 3S | 6C 3H | 4C KH | 7C 4H 8S | 8S",
        dealer=3,
        script=(
            Say(msg("whist-lesson-partner")),
            Say(msg("whist-lesson-turned-card")),
            Ask(msg("whist-lesson-longest-suit"), "2H"),
            "3H KH 4H  4C 7C",
            Ask(msg("whist-lesson-third-hand"), "KC"),
            "6C",
            Say(msg("whist-lesson-tricks-count-together")),
        ),
    ),
    Exercise(
        hands="KH 9H 6H 4H 3H JC 8C 5C 2C QS 9S 4S 2S | 8D QD | AD 3D | 5D KD | 9S",
        dealer=0,
        script=(
            "8D AD 5D",
            Ask(msg("whist-lesson-partner-is-winning"), "2C, 5C"),
            "3D KD",
            Ask(msg("whist-lesson-trump-it"), "2S"),
            "QD",
            Say(msg("whist-lesson-score")),
            Say(msg("whist-lesson-game")),
        ),
    ),
)
