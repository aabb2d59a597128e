"""Euchre for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

EXERCISES = (
    Exercise(
        hands="JH JD AH AS 9C | TH KH TD TC 9S | QD 9D QS KC TS | KD QH QC AC KS | 9H",
        dealer=2,
        script=(
            Say("Euchre has only nines and up, and Íris opposite is your partner."),
            Say("Partners’ tricks count together, and the side that picks trumps needs three of the five."),
            Say("If hearts are trumps, the best card is the jack of hearts, called the right bower."),
            Say("The jack of the same colour, the left bower, becomes the second-best trump."),
            "pass",
            Ask(
                "You hold both, and the turned card is a heart, so order it up to make hearts trumps.",
                "H",
                "You have three sure tricks in hearts. Tap Order it up.",
            ),
            "9D KD",
            Ask(
                "Your left bower is a heart now, so you have no diamonds: trump with the ace of hearts.",
                "AH",
                "Only a trump can win this, and the ace of hearts is your lowest.",
            ),
            "TD QD",
            Ask(
                "Lead the right bower, to draw out their trumps.",
                "JH",
                "The right bower is the jack of trumps: the jack of hearts.",
            ),
            "TH 9H QH",
            Say("Three or four tricks score 1 point for your side, and all five, called a march, score 2."),
        ),
    ),
    Exercise(
        hands="JS AS KS AC 9H | | | | 9D",
        dealer=3,
        script=(
            Ask(
                "This time diamonds are offered, and you hold none, so pass.",
                "pass",
                "Without a trump you would hardly take three tricks. Pass, and see what happens.",
            ),
            "pass pass pass",
            Ask(
                "All four have passed, so now you may name another suit: choose your best.",
                "S",
                "You hold the jack, ace and king of spades. Tap Spades.",
            ),
            Say("If you take fewer than three tricks you are euchred, and the other side scores 2."),
        ),
    ),
    Exercise(
        hands="AC QC AH KH 9D | | | | JC",
        dealer=0,
        script=(
            "pass pass pass",
            Ask(
                "The dealer, marked D, gets the turned card if its suit is trumps, so pick it up.",
                "C",
                "It is the right bower, and you hold two more clubs. Tap Pick it up.",
            ),
            Ask(
                "That makes six cards, so tap your weakest one, and then Discard.",
                "9D",
                "That card may well take a trick. The nine of diamonds won’t.",
            ),
            Say("With a great hand you may go alone, without your partner, and then a march scores 4."),
            Say("A game is 10 points, and a short one is 5."),
        ),
    ),
)
