oh-hell-lesson-bid-nothing = You have no { -trumps } and no aces, so bid zero.
    .otherwise = These cards are more likely to lose every trick, and a made 0 scores 10 too.
