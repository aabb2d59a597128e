euchre-listing-british-euchre = British Euchre
    .about = As in southwest England: the joker is the Benny, the dealer may pass twice, and game is 11.
