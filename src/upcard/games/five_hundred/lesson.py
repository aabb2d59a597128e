"""Five Hundred for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

EXERCISES = (
    Exercise(
        hands="JK JH JD AH 9H 5H AS 6S 7C 5D | 4H | 6H | QH | KS 8H 6C",
        dealer=3,
        script=(
            Say("In Five Hundred, Íris opposite is your partner, and your tricks count together."),
            Say("The highest bidder picks trumps, and promises their side so many of the ten tricks."),
            Say("The best trump is the joker, and second best is the jack of trumps, the right bower."),
            Say("The jack of the same colour, the left bower, becomes the third-best trump."),
            Ask(
                "With hearts as trumps you hold the top four, so tap 7♥ among the bids, and then Bid.",
                "7H",
                "Hearts are your long suit, and seven tricks is a fair promise with this hand.",
            ),
            "pass pass pass",
            Ask(
                "You get three extra cards, the kitty, so bury three: both clubs and the five of diamonds.",
                "7C 6C 5D",
                "Keep your trumps and spades. With no clubs or diamonds left, you can trump both suits.",
            ),
            Ask(
                "The bidder leads first, so lead the joker to draw out their trumps.",
                "JK",
                "Start at the top: nothing beats the joker, and everyone must follow with a heart.",
            ),
            "4H 6H QH",
            Say("Seven tricks will win you the bid’s value, 200 points, and fewer will lose you the same."),
        ),
    ),
    Exercise(
        hands="9S 6S 8H 5H 4H AD 7D 9C 6C 5C | KD | 5D | 6D | 7H 8C TD",
        dealer=0,
        script=(
            "7S pass pass",
            Ask(
                "Each bid must beat the last, and with one ace you can’t promise seven tricks, so pass.",
                "pass",
                "A bid that fails loses its whole value. With this hand, pass.",
            ),
            "7H 8C TD  KD 5D 6D",
            Ask(
                "Now you defend, and each trick that your side takes scores 10, so take this one.",
                "AD",
                "Only the ace beats Kristján’s king.",
            ),
            Say("With very low cards you can bid misère instead, a promise to lose every trick."),
            Say("A side wins by making a bid that brings it to 500, or loses by falling to −500."),
        ),
    ),
)
