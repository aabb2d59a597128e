### The lesson of Spades. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## A contract.

spades-lesson-partner = In Spades, Íris opposite is your partner, and your tricks count together.
spades-lesson-trumps = Spades are always { -trumps }, and everyone begins by saying how many tricks they expect.
spades-lesson-bid = That is called bidding: bid one for each of your aces, and one for the king of spades.
    .otherwise = You hold two aces and the king of spades, which makes three.
spades-lesson-contract = Your side has bid 7, which wins 70 points if you take seven tricks, or else loses 70.
spades-lesson-partner-is-winning = Your partner’s ace is winning, so play your lowest diamond.
    .otherwise = The trick is your side’s already. Keep your higher diamonds, and play the two.
spades-lesson-beat-the-king = This time Tómas is winning, so beat him.
    .otherwise = Only the ace beats his king.
spades-lesson-bags = Each trick beyond your bid is a bag, worth 1 point, but every ten bags cost you 100.

## Trumping.

spades-lesson-trump-it = You have no diamonds, so take the trick with your lowest trump.
    .otherwise = Any spade wins this trick, and nothing else does. The three is the cheapest.
spades-lesson-broken = That breaks spades: nobody may lead one until one has been played like this.

## Nil.

spades-lesson-bid-nil = With cards this low, bid nil: a promise to take no tricks, which wins or loses 100.
    .otherwise = None of these cards is likely to take a trick. Try Nil.
spades-lesson-covered = Your partner has played high to protect you, so { -be-rid-of } your highest heart.
    .otherwise = That is safe now, but the nine might win a trick later. Play it under the king.
spades-lesson-game = A game is 500 points, and a short one is 200.
