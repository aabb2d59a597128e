"""Whist for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

EXERCISES = (
    Exercise(
        hands="KC 9C 3C AH 8H 5H 2H QD 7D 4D TS 6S 3S | 6C 3H | 4C KH | 7C 4H 8S | 8S",
        dealer=3,
        script=(
            Say("In Whist, Íris opposite is your partner, and your side wants as many tricks as it can get."),
            Say("The dealer turns up one card of their own, and its suit, here spades, is trumps."),
            Ask(
                "You lead first, and a low card from your longest suit is the usual start.",
                "2H",
                "You have more hearts than anything else. Lead the lowest of them.",
            ),
            "3H KH 4H  4C 7C",
            Ask(
                "Your partner has led low, and one player is still to come, so play your highest club.",
                "KC",
                "The last player could beat that cheaply. Third hand plays high: try the king.",
            ),
            "6C",
            Say("Your king wins, and partners’ tricks count together, so your side has two."),
        ),
    ),
    Exercise(
        hands="KH 9H 6H 4H 3H JC 8C 5C 2C QS 9S 4S 2S | 8D QD | AD 3D | 5D KD | 9S",
        dealer=0,
        script=(
            "8D AD 5D",
            Ask(
                "You have no diamonds, but your partner is winning, so just throw away a low club.",
                "2C, 5C",
                "The trick is your side’s already. Save your trumps, and throw the two of clubs.",
            ),
            "3D KD",
            Ask(
                "This time Tómas is winning, so use your lowest trump.",
                "2S",
                "Only a spade can win this, and the two is the cheapest.",
            ),
            "QD",
            Say("A side scores 1 point for each trick beyond six, so the seventh is the one to fight for."),
            Say("A game is 7 points, and a short one is 4."),
        ),
    ),
)
