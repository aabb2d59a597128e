### What the menu says of Five Hundred.

# There is room for about 35 letters.
five-hundred-listing-blurb = Outbid them, and race to 500.
# It explains the choice between a short game and a full one.
five-hundred-listing-short = Short is four deals.

## The presets. The first is the standard game, and gives the game its name.

five-hundred-listing-five-hundred = Five Hundred
    .about = Bid for the kitty and the choice of { -trumps }. The first side to 500 on a made bid wins.
five-hundred-listing-australian-500 = Australian 500
    .about = Without { -trumps } the joker names a suit, or may be given one. Open { -misere } shows after a trick.
five-hundred-listing-american-500 = American 500
    .about = A kitty of five, one call each, inkles, and nullo at any time.
