### The lesson of Whist. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## Leading and third hand.

whist-lesson-partner = In Whist, Íris opposite is your partner, and your side wants as many tricks as it can get.
whist-lesson-turned-card = The dealer turns up one card of their own, and its suit, here spades, is { -trumps }.
whist-lesson-longest-suit = You lead first, and a low card from your longest suit is the usual start.
    .otherwise = You have more hearts than anything else. Lead the lowest of them.
whist-lesson-third-hand = Your partner has led low, and one player is still to come, so play your highest club.
    .otherwise = The last player could beat that cheaply. Third hand plays high: try the king.
whist-lesson-tricks-count-together = Your king wins, and partners’ tricks count together, so your side has two.

## Trumping.

whist-lesson-partner-is-winning = You have no diamonds, but your partner is winning, so just throw away a low club.
    .otherwise = The trick is your side’s already. Save your trumps, and throw the two of clubs.
whist-lesson-trump-it = This time Tómas is winning, so use your lowest trump.
    .otherwise = Only a spade can win this, and the two is the cheapest.
whist-lesson-score = A side scores 1 point for each trick beyond six, so the seventh is the one to fight for.
whist-lesson-game = A game is 7 points, and a short one is 4.
