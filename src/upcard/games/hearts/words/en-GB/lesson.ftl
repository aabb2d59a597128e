### The lesson of Hearts. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## The pass.

hearts-lesson-aim = Hearts has no { -trumps } and no partners, and you want as few points as you can get.
hearts-lesson-points = Each heart in a trick that you take costs you 1 point, and the queen of spades costs 13.
hearts-lesson-pass = First give away three cards: tap the queen of spades and your top two hearts, then Pass.
    .otherwise = Low cards keep you safe. Pass the queen of spades, and the ace and king of hearts.
hearts-lesson-directions = You get three back, and the pass goes left, right, across and not at all, deal by deal.
hearts-lesson-first-lead = Whoever holds the two of clubs leads it to the first trick.
hearts-lesson-clean = Tómas takes no heart and no queen of spades, so he is still clean: he has no points.

## Ducking.

hearts-lesson-first-trick = Here is a new deal, whose first trick may hold no points, so { -be-rid-of } your ace now.
    .otherwise = That is allowed, but your ace might then take a trick with points in it. Play it now.
hearts-lesson-not-broken = Nobody may lead hearts until they are broken by playing one, so lead your lowest diamond.
    .otherwise = A higher card might win the trick. The two of diamonds is sure to lose it.
hearts-lesson-duck = Someone still holds the queen of spades, so play a spade that can’t take this trick.
    .otherwise = The king would win, and someone could drop the queen on it. Stay under the jack.
hearts-lesson-ducking = Playing under the winning card is called ducking, and it is most of the game.

## The queen.

hearts-lesson-give-the-queen = You have no diamonds, so you may play anything: give Tómas the queen of spades.
    .otherwise = That is allowed, but the queen is worth 13, and you may not get another chance.
hearts-lesson-queen-taken = That is 13 points for Tómas, and none for you.
hearts-lesson-moon = Anyone who takes all the hearts and the queen shoots the moon, and the others get 26 each.
hearts-lesson-game = When someone reaches 100, or 50 in a short game, the lowest score wins.
