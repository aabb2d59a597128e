"""What all the games share: a trick, the lead, following suit, and trumps.

It borrows the rules of the catalog's default game, which deals hands of any size, and hides the bids.
"""

from upcard.lessons.script import Ask, Exercise, Say
from upcard.words import msg

TITLE = msg("lessons-basics-title")
_BIDS = "0 0 0 0"

EXERCISES = (
    Exercise(
        hands="KH 3H | 7H 5C | TH 8C | 4H 9D",
        dealer=0,
        options={"schedule": (2,), "trumps": ("NT",)},
        opening=_BIDS,
        script=(
            Say(msg("lessons-trick")),
            "7H TH 4H",
            Ask(msg("lessons-highest-wins"), "KH"),
            Say(msg("lessons-ranks")),
            Ask(msg("lessons-lead"), "3H"),
            "5C 8C 9D",
            Say(msg("lessons-other-suits-lose")),
        ),
    ),
    Exercise(
        hands="AS 9D 4D | JD 2S 3C | 6D 5S 4C | QD 7H 8C",
        dealer=0,
        options={"schedule": (3,), "trumps": ("NT",)},
        opening=_BIDS,
        script=(
            "JD 6D QD",
            Ask(msg("lessons-follow-suit"), "4D, 9D"),
            "8C",
            Ask(msg("lessons-throw-away"), "4D, 9D"),
            "3C 4C",
            Say(msg("lessons-highest-club-wins")),
        ),
    ),
    Exercise(
        hands="3S 8D | AH 5C | 9H 7C | KH 6C",
        dealer=0,
        options={"schedule": (2,), "trumps": ("S",)},
        opening=_BIDS,
        script=(
            Say(msg("lessons-trumps")),
            "AH 9H KH",
            Ask(msg("lessons-trump-it"), "3S"),
            Say(msg("lessons-trump-wins")),
        ),
    ),
)
