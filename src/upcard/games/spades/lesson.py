"""Spades for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

EXERCISES = (
    Exercise(
        hands="AS KS 4S AH 7H 3H 9D 6D 2D 8C 5C 4C 3C | QD 5H | AD 2H | 5D KH",
        dealer=0,
        script=(
            Say(msg("spades-lesson-partner")),
            Say(msg("spades-lesson-trumps")),
            "3 4 3",
            Ask(msg("spades-lesson-bid"), "3"),
            Say(msg("spades-lesson-contract")),
            "QD AD 5D",
            Ask(msg("spades-lesson-partner-is-winning"), "2D"),
            "2H KH",
            Ask(msg("spades-lesson-beat-the-king"), "AH"),
            "5H",
            Say(msg("spades-lesson-bags")),
        ),
    ),
    Exercise(
        hands="AS 9S 6S 3S KH 8H 7H 4H 2H QC 9C 6C 2C | KD | 4D | AD",
        dealer=0,
        opening="3 3 3 3",
        script=(
            "KD 4D AD",
            Ask(msg("spades-lesson-trump-it"), "3S"),
            Say(msg("spades-lesson-broken")),
        ),
    ),
    Exercise(
        hands="3S 2S 9H 6H 4H 2H 7D 5D 3D 7C 6C 4C 2C | 8H | KH | 5H",
        dealer=0,
        script=(
            "4 5 3",
            Ask(msg("spades-lesson-bid-nil"), "0"),
            "8H KH 5H",
            Ask(msg("spades-lesson-covered"), "9H"),
            Say(msg("spades-lesson-game")),
        ),
    ),
)
