"""Five Hundred for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

EXERCISES = (
    Exercise(
        hands="JK JH JD AH 9H 5H AS 6S 7C 5D | 4H | 6H | QH | KS 8H 6C",
        dealer=3,
        script=(
            Say(msg("five-hundred-lesson-partner")),
            Say(msg("five-hundred-lesson-auction")),
            Say(msg("five-hundred-lesson-best-trumps")),
            Say(msg("five-hundred-lesson-left-bower")),
            Ask(msg("five-hundred-lesson-bid"), "7H"),
            "pass pass pass",
            Ask(msg("five-hundred-lesson-bury"), "7C 6C 5D"),
            Ask(msg("five-hundred-lesson-draw-trumps"), "JK"),
            "4H 6H QH",
            Say(msg("five-hundred-lesson-score")),
        ),
    ),
    Exercise(
        hands="9S 6S 8H 5H 4H AD 7D 9C 6C 5C | KD | 5D | 6D | 7H 8C TD",
        dealer=0,
        script=(
            "7S pass pass",
            Ask(msg("five-hundred-lesson-pass"), "pass"),
            "7H 8C TD  KD 5D 6D",
            Ask(msg("five-hundred-lesson-defend"), "AD"),
            Say(msg("five-hundred-lesson-misere")),
            Say(msg("five-hundred-lesson-game")),
        ),
    ),
)
