"""Spades for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

EXERCISES = (
    Exercise(
        hands="AS KS 4S AH 7H 3H 9D 6D 2D 8C 5C 4C 3C | QD 5H | AD 2H | 5D KH",
        dealer=0,
        script=(
            Say("In Spades, Íris opposite is your partner, and your tricks count together."),
            Say("Spades are always trumps, and everyone begins by saying how many tricks they expect."),
            "3 4 3",
            Ask(
                "That is called bidding: bid one for each of your aces, and one for the king of spades.",
                "3",
                "You hold two aces and the king of spades, which makes three.",
            ),
            Say("Your side has bid 7, which wins 70 points if you take seven tricks, or else loses 70."),
            "QD AD 5D",
            Ask(
                "Your partner’s ace is winning, so play your lowest diamond.",
                "2D",
                "The trick is your side’s already. Keep your higher diamonds, and play the two.",
            ),
            "2H KH",
            Ask("This time Tómas is winning, so beat him.", "AH", "Only the ace beats his king."),
            "5H",
            Say("Each trick beyond your bid is a bag, worth 1 point, but every ten bags cost you 100."),
        ),
    ),
    Exercise(
        hands="AS 9S 6S 3S KH 8H 7H 4H 2H QC 9C 6C 2C | KD | 4D | AD",
        dealer=0,
        opening="3 3 3 3",
        script=(
            "KD 4D AD",
            Ask(
                "You have no diamonds, so take the trick with your lowest trump.",
                "3S",
                "Any spade wins this trick, and nothing else does. The three is the cheapest.",
            ),
            Say("That breaks spades: nobody may lead one until one has been played like this."),
        ),
    ),
    Exercise(
        hands="3S 2S 9H 6H 4H 2H 7D 5D 3D 7C 6C 4C 2C | 8H | KH | 5H",
        dealer=0,
        script=(
            "4 5 3",
            Ask(
                "With cards this low, bid nil: a promise to take no tricks, which wins or loses 100.",
                "0",
                "None of these cards is likely to take a trick. Try Nil.",
            ),
            "8H KH 5H",
            Ask(
                "Your partner has played high to protect you, so be rid of your highest heart.",
                "9H",
                "That is safe now, but the nine might win a trick later. Play it under the king.",
            ),
            Say("A game is 500 points, and a short one is 200."),
        ),
    ),
)
