"""Oh Hell for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

EXERCISES = (
    Exercise(
        hands="AS AH 2D | 4S 9H KD | 8S 5H 6D | 3S JH 9D | 7S",
        dealer=3,
        options={"schedule": (3, 2, 1)},
        script=(
            Say(msg("oh-hell-lesson-aim")),
            Ask(msg("oh-hell-lesson-bid"), "2"),
            "1 0 1",
            Ask(msg("oh-hell-lesson-top-trump"), "AS"),
            "4S 8S 3S",
            Ask(msg("oh-hell-lesson-second-trick"), "AH"),
            "9H 5H JH",
            Ask(msg("oh-hell-lesson-lose-the-last"), "2D"),
            "KD 6D 9D",
            Say(msg("oh-hell-lesson-score")),
        ),
    ),
    Exercise(
        hands="JC 4C 3H | QC 8H 2D | 6C 9H 5D | 7C KH TS | 9S",
        dealer=0,
        options={"schedule": (3, 2, 1)},
        script=(
            "1 0 1",
            Say(msg("oh-hell-lesson-hook")),
            Ask(msg("oh-hell-lesson-bid-nothing"), "0"),
            "QC 6C 7C",
            Ask(msg("oh-hell-lesson-duck"), "JC"),
            Say(msg("oh-hell-lesson-game")),
        ),
    ),
)
