### The lesson of Oh Hell. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

## Making a bid.

oh-hell-lesson-aim = In Oh Hell you bid how many tricks you will take, and must take exactly that many.
oh-hell-lesson-bid = The card at the top makes spades { -trumps }: count your likely winners, and bid that many.
    .otherwise = Each ace should take a trick, and the two should not. That makes two.
oh-hell-lesson-top-trump = Lead the ace of { -trumps }, which nothing can beat.
    .otherwise = Start with the sure one: the ace of spades.
oh-hell-lesson-second-trick = Now take your second trick.
    .otherwise = The two would lose the lead, and your ace might never win.
oh-hell-lesson-lose-the-last = You have your two tricks, so lose the last.
oh-hell-lesson-score = Each trick scores 1 point and an exact bid scores 10 more, so you get 12.

## Bidding nothing.

oh-hell-lesson-hook = The dealer bids last, and may not make the bids add up to the tricks: someone must miss.
oh-hell-lesson-bid-nothing = You have no { -trumps } and no aces, so bid nothing at all.
    .otherwise = These cards are more likely to lose every trick, and a made 0 scores 10 too.
oh-hell-lesson-duck = You want no tricks, so play your highest card that still loses.
    .otherwise = The four loses too, but the jack could win a trick later. Slip it under the queen.
oh-hell-lesson-game = The number of cards changes each round, and the highest total after the last one wins.
