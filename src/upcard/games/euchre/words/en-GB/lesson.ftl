### The lesson of Euchre. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## The bowers.

euchre-lesson-pack = Euchre has only nines and up, and Íris opposite is your partner.
euchre-lesson-three-tricks = Partners’ tricks count together, and the side that picks { -trumps } needs three of the five.
euchre-lesson-right-bower = If hearts are { -trumps }, the best card is the jack of hearts, called the right bower.
euchre-lesson-left-bower = The jack of the same { -colour }, the left bower, becomes the second-best trump.
euchre-lesson-order-it-up = You hold both, and the turned card is a heart, so order it up to make hearts { -trumps }.
    .otherwise = You have three sure tricks in hearts. Tap Order it up.
euchre-lesson-trump-with-ace = Your left bower is a heart now, so you have no diamonds: trump with the ace of hearts.
    .otherwise = Only a trump can win this, and the ace of hearts is your lowest.
euchre-lesson-draw-trumps = Lead the right bower, to draw out their trumps.
    .otherwise = The right bower is the jack of { -trumps }: the jack of hearts.
euchre-lesson-score = Three or four tricks score 1 point for your side, and all five, called a march, score 2.

## The second round.

euchre-lesson-pass = This time diamonds are offered, and you hold none, so pass.
    .otherwise = Without a trump you would hardly take three tricks. Pass, and see what happens.
euchre-lesson-name-a-suit = All four have passed, so now you may name another suit: choose your best.
    .otherwise = You hold the jack, ace and king of spades. Tap Spades.
euchre-lesson-euchred = If you take fewer than three tricks you are euchred, and the other side scores 2.

## Dealing.

euchre-lesson-pick-it-up = The dealer, marked D, gets the turned card if its suit is { -trumps }, so pick it up.
    .otherwise = It is the right bower, and you hold two more clubs. Tap Pick it up.
euchre-lesson-discard = That makes six cards, so tap your weakest one, and then Discard.
    .otherwise = That card may well take a trick. The nine of diamonds won’t.
euchre-lesson-going-alone = With a great hand you may go alone, without your partner, and then a march scores 4.
euchre-lesson-game = A game is 10 points, and a short one is 5.
