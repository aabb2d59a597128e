"""Hearts for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

_NO_PASS = {"passing": "none"}

EXERCISES = (
    Exercise(
        hands="QS 4S AH KH 5H 3H 2C 9C KC 3D 6D 8D JD | 3S 7C 4D 5C | 5S 8C 9D TC | AC 7D QD JC",
        dealer=3,
        script=(
            Say(msg("hearts-lesson-aim")),
            Say(msg("hearts-lesson-points")),
            Ask(msg("hearts-lesson-pass"), "QS AH KH"),
            "3S 7C 4D  5S 8C 9D  AC 7D QD",
            Say(msg("hearts-lesson-directions")),
            Ask(msg("hearts-lesson-first-lead"), "2C"),
            "5C TC JC",
            Say(msg("hearts-lesson-clean")),
        ),
    ),
    Exercise(
        hands="AC 5C KS 4S 2D 7D 9D JD QD AH 8H 6H 3H | 2C 5D 9S | 9C TD QS 3S | KC AD JS",
        dealer=3,
        options=_NO_PASS,
        script=(
            "2C 9C KC",
            Ask(msg("hearts-lesson-first-trick"), "AC"),
            Ask(msg("hearts-lesson-not-broken"), "2D"),
            "5D TD AD JS",
            Ask(msg("hearts-lesson-duck"), "4S"),
            "9S 3S",
            Say(msg("hearts-lesson-ducking")),
        ),
    ),
    Exercise(
        hands="QS 7S 5S 2S 4C 8C JC AH 9H 6H 4H 3H 2H | 2C 3D | 9C 6D | AC KD",
        dealer=3,
        options=_NO_PASS,
        opening="2C 9C AC JC",
        script=(
            "KD",
            Ask(msg("hearts-lesson-give-the-queen"), "QS"),
            "3D 6D",
            Say(msg("hearts-lesson-queen-taken")),
            Say(msg("hearts-lesson-moon")),
            Say(msg("hearts-lesson-game")),
        ),
    ),
)
