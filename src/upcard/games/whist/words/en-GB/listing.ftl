### What the menu says of Whist.

# There is room for about 35 letters.
whist-listing-blurb = No bids, just you and a partner.
# It explains the choice between a short game and a full one.
whist-listing-short = Short is to 4 points.

## The presets. The first is the standard game, and gives the game its name.

whist-listing-whist = Whist
    .about = Partners, and no bidding. Each trick over six scores a point, and the first side to 7 wins.
whist-listing-english-whist = English Whist
    .about = The short game of the London clubs: to 5, with points for holding the top trumps.
whist-listing-whist-drive = Whist Drive
    .about = Ten deals, with { -trumps } going hearts, clubs, diamonds, spades, none.
