"""What all the games share: a trick, the lead, following suit, and trumps.

It borrows the rules of the catalog's default game, which deals hands of any size, and hides the bids.
"""

from upcard.lessons.script import Ask, Exercise, Say

TITLE = "Tricks and trumps"
_BIDS = "0 0 0 0"

EXERCISES = (
    Exercise(
        hands="KH 3H | 7H 5C | TH 8C | 4H 9D",
        dealer=0,
        options={"schedule": (2,), "trumps": ("NT",)},
        opening=_BIDS,
        script=(
            Say("Everyone plays one card in turn, and those four cards are called a trick."),
            "7H TH 4H",
            Ask(
                "The highest card takes the trick, so tap your king.",
                "KH",
                "The three is lower than Íris’s ten. Try the king.",
            ),
            Say(
                "The trick is yours, since cards rank ace, king, queen, jack, ten, and so on down to the two."
            ),
            Ask(
                "Whoever takes a trick plays first to the next, which is called leading: lead your three.",
                "3H",
                "",
            ),
            "5C 8C 9D",
            Say("Your three wins, because you led a heart, and cards of other suits don’t count."),
        ),
    ),
    Exercise(
        hands="AS 9D 4D | JD 2S 3C | 6D 5S 4C | QD 7H 8C",
        dealer=0,
        options={"schedule": (3,), "trumps": ("NT",)},
        opening=_BIDS,
        script=(
            "JD 6D QD",
            Ask("You must follow suit if you can: a diamond was led, so play a diamond.", "4D, 9D", ""),
            "8C",
            Ask(
                "With no clubs you may play any card, but it can’t win, so throw away your diamond.",
                "4D, 9D",
                "That is allowed, but even an ace loses when it doesn’t follow suit. Keep it for later.",
            ),
            "3C 4C",
            Say("Tómas led a club, and his is the highest club, so he takes the trick."),
        ),
    ),
    Exercise(
        hands="3S 8D | AH 5C | 9H 7C | KH 6C",
        dealer=0,
        options={"schedule": (2,), "trumps": ("S",)},
        opening=_BIDS,
        script=(
            Say("In most games one suit is trumps, and the sign at the top says that here it is spades."),
            "AH 9H KH",
            Ask(
                "You have no hearts, and a trump beats any card of another suit, so take the trick.",
                "3S",
                "A diamond can’t win when hearts are led. Try your spade, which is a trump.",
            ),
            Say("Your little trump beats the ace, and now you know how tricks work."),
        ),
    ),
)
