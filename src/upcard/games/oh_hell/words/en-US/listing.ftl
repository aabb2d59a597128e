oh-hell-listing-nomination-whist = Nomination Whist
    .about = The British game: { -trumps } goes spades, hearts, clubs, diamonds, none.
oh-hell-listing-kachuful = Kachuful
    .about = The Indian game: hands grow from one card, { -trumps } rotates, and a missed bid scores nothing.
