"""Oh Hell for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

EXERCISES = (
    Exercise(
        hands="AS AH 2D | 4S 9H KD | 8S 5H 6D | 3S JH 9D | 7S",
        dealer=3,
        options={"schedule": (3, 2, 1)},
        script=(
            Say("In Oh Hell you bid how many tricks you will take, and must take exactly that many."),
            Ask(
                "The card at the top makes spades trumps: count your likely winners, and bid that many.",
                "2",
                "Each ace should take a trick, and the two should not. That makes two.",
            ),
            "1 0 1",
            Ask(
                "Lead the ace of trumps, which nothing can beat.",
                "AS",
                "Start with the sure one: the ace of spades.",
            ),
            "4S 8S 3S",
            Ask(
                "Now take your second trick.",
                "AH",
                "The two would lose the lead, and your ace might never win.",
            ),
            "9H 5H JH",
            Ask("You have your two tricks, so lose the last.", "2D", ""),
            "KD 6D 9D",
            Say("Each trick scores 1 point and an exact bid scores 10 more, so you get 12."),
        ),
    ),
    Exercise(
        hands="JC 4C 3H | QC 8H 2D | 6C 9H 5D | 7C KH TS | 9S",
        dealer=0,
        options={"schedule": (3, 2, 1)},
        script=(
            "1 0 1",
            Say("The dealer bids last, and may not make the bids add up to the tricks: someone must miss."),
            Ask(
                "You have no trumps and no aces, so bid nothing at all.",
                "0",
                "These cards are more likely to lose every trick, and a made 0 scores 10 too.",
            ),
            "QC 6C 7C",
            Ask(
                "You want no tricks, so play your highest card that still loses.",
                "JC",
                "The four loses too, but the jack could win a trick later. Slip it under the queen.",
            ),
            Say("The number of cards changes each round, and the highest total after the last one wins."),
        ),
    ),
)
