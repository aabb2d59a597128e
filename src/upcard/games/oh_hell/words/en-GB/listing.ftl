### What the menu says of Oh Hell.

# There is room for about 35 letters.
oh-hell-listing-blurb = Take just as many tricks as you bid.
# It explains the choice between a short game and a full one.
oh-hell-listing-short = Short is seven rounds.

## The presets. The first is the standard game, and gives the game its name.

oh-hell-listing-oh-hell = Oh Hell
    .about = Ten cards down to one and back. A point a trick, and ten more for taking exactly your bid.
oh-hell-listing-nomination-whist = Nomination Whist
    .about = The British game: { -trumps } go spades, hearts, clubs, diamonds, none.
oh-hell-listing-kachuful = Kachuful
    .about = The Indian game: hands grow from one card, { -trumps } rotate, and a missed bid scores nothing.
oh-hell-listing-romanian-whist = Romanian Whist
    .about = A short { -pack }, one card up to eight and back. You must trump, and a miss costs points.
oh-hell-listing-plump = Plump
    .about = The Swedish game: no { -trumps }, the highest bidder leads, and a missed bid scores nothing.
oh-hell-listing-podrida = Podrida
    .about = The Spanish and South American game: from a full deal down and back, at three points a trick.
oh-hell-listing-boerenbridge = Boerenbridge
    .about = The Dutch game: everyone bids at once, and the middle round has no { -trumps }.
