guide-aim = The object
guide-term-deal = Deal
    .meaning = One dealing of the cards, and all the tricks that are played with them.
guide-report-set-up = Setup: { $typed }
