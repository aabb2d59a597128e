"""Hearts for someone who has just learnt what a trick is."""

from upcard.lessons.script import Ask, Exercise, Say

_NO_PASS = {"passing": "none"}

EXERCISES = (
    Exercise(
        hands="QS 4S AH KH 5H 3H 2C 9C KC 3D 6D 8D JD | 3S 7C 4D 5C | 5S 8C 9D TC | AC 7D QD JC",
        dealer=3,
        script=(
            Say("Hearts has no trumps and no partners, and you want as few points as you can get."),
            Say("Each heart in a trick that you take costs you 1 point, and the queen of spades costs 13."),
            Ask(
                "First give away three cards: tap the queen of spades and your top two hearts, then Pass.",
                "QS AH KH",
                "Low cards keep you safe. Pass the queen of spades, and the ace and king of hearts.",
            ),
            "3S 7C 4D  5S 8C 9D  AC 7D QD",
            Say("You get three back, and the pass goes left, right, across and not at all, deal by deal."),
            Ask("Whoever holds the two of clubs leads it to the first trick.", "2C", ""),
            "5C TC JC",
            Say("Tómas takes no heart and no queen of spades, so he is still clean: he has no points."),
        ),
    ),
    Exercise(
        hands="AC 5C KS 4S 2D 7D 9D JD QD AH 8H 6H 3H | 2C 5D 9S | 9C TD QS 3S | KC AD JS",
        dealer=3,
        options=_NO_PASS,
        script=(
            "2C 9C KC",
            Ask(
                "Here is a new deal, whose first trick may hold no points, so be rid of your ace now.",
                "AC",
                "That is allowed, but your ace might then take a trick with points in it. Play it now.",
            ),
            Ask(
                "Nobody may lead hearts until they are broken by playing one, so lead your lowest diamond.",
                "2D",
                "A higher card might win the trick. The two of diamonds is sure to lose it.",
            ),
            "5D TD AD JS",
            Ask(
                "Someone still holds the queen of spades, so play a spade that can’t take this trick.",
                "4S",
                "The king would win, and someone could drop the queen on it. Stay under the jack.",
            ),
            "9S 3S",
            Say("Playing under the winning card is called ducking, and it is most of the game."),
        ),
    ),
    Exercise(
        hands="QS 7S 5S 2S 4C 8C JC AH 9H 6H 4H 3H 2H | 2C 3D | 9C 6D | AC KD",
        dealer=3,
        options=_NO_PASS,
        opening="2C 9C AC JC",
        script=(
            "KD",
            Ask(
                "You have no diamonds, so you may play anything: give Tómas the queen of spades.",
                "QS",
                "That is allowed, but the queen is worth 13, and you may not get another chance.",
            ),
            "3D 6D",
            Say("That is 13 points for Tómas, and none for you."),
            Say("Anyone who takes all the hearts and the queen shoots the moon, and the others get 26 each."),
            Say("When someone reaches 100, or 50 in a short game, the lowest score wins."),
        ),
    ),
)
