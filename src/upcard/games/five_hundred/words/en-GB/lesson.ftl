### The lesson of Five Hundred. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## A contract.

five-hundred-lesson-partner = In Five Hundred, Íris opposite is your partner, and your tricks count together.
five-hundred-lesson-auction = The highest bidder picks { -trumps }, and promises their side so many of the ten tricks.
five-hundred-lesson-best-trumps = The best trump is the joker, and second best is the jack of { -trumps }, the right bower.
five-hundred-lesson-left-bower = The jack of the same { -colour }, the left bower, becomes the third-best trump.
five-hundred-lesson-bid = With hearts as { -trumps } you hold the top four, so tap 7♥ among the bids, and then Bid.
    .otherwise = Hearts are your long suit, and seven tricks is a fair promise with this hand.
five-hundred-lesson-bury = You get three extra cards, the kitty, so bury three: both clubs and the five of diamonds.
    .otherwise = Keep your trumps and spades. With no clubs or diamonds left, you can trump both suits.
five-hundred-lesson-draw-trumps = The bidder leads first, so lead the joker to draw out their trumps.
    .otherwise = Start at the top: nothing beats the joker, and everyone must follow with a heart.
five-hundred-lesson-score = Seven tricks will win you the bid’s value, 200 points, and fewer will lose you the same.

## Defending.

five-hundred-lesson-pass = Each bid must beat the last, and with one ace you can’t promise seven tricks, so pass.
    .otherwise = A bid that fails loses its whole value. With this hand, pass.
five-hundred-lesson-defend = Now you defend, and each trick that your side takes scores 10, so take this one.
    .otherwise = Only the ace beats Kristján’s king.
five-hundred-lesson-misere = With very low cards you can bid { -misere } instead, a promise to lose every trick.
five-hundred-lesson-game = A side wins by making a bid that brings it to 500, or loses by falling to −500.
