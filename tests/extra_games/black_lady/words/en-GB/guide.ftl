black-lady-guide-aim =
    { $deals ->
        [one] Take no hearts. The lowest total after { $deals } deal wins.
       *[other] Take no hearts. The lowest total after { $deals } deals wins.
    }
black-lady-guide-queen = She counts 5.
black-lady-guide-pass-the-queen = Pass the queen
    .body = She is safer in another hand.
black-lady-guide-carry-over = Do the points carry over?
    .body = Yes, to the last deal.
black-lady-guide-tie = What if we tie?
    .body = The win is shared.
