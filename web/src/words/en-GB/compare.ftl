### The same cards, played by the player, a friend and Expert.

compare-title = Same cards
compare-net-total = net points
compare-net = Points are your side’s less the others’.
compare-playing = The expert is playing your cards…
compare-outcome =
    { $won ->
        [yes] won
        [no] lost
       *[none] playing
    }
compare-deal-by-deal = Deal by deal
compare-took = took { $taken }
compare-again = Start again
compare-share-note = Send this link, and a friend plays the same deals from your seat.
compare-local-note = This page is on your own computer, so a friend must paste the link under Daily in their own Upcard.
compare-name = Your name
compare-link = The link

## A challenge from a friend.

compare-challenge-title = Try my cards
compare-challenge-from = { $name } sends you these cards
compare-challenge-about =
    { $title }, in { $name }’s seat, with the same deals. { $deals ->
        [one] { $name } played { $deals } deal.
       *[other] { $name } played { $deals } deals.
    }
compare-challenge-play = Play these cards
compare-challenge-compare = Compare with your game
compare-challenge-menu = To the menu
