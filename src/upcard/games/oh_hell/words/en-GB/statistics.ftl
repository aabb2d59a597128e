### The charts of Oh Hell: each title, and its bars. A bar's label has room for about fourteen letters.

oh-hell-statistics-hand-size = Bids made, by hand size
oh-hell-statistics-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
