### The charts of Hearts: each title, and its bars. A bar's label has room for about fourteen letters.

hearts-statistics-deals = Your deals
    .clean = Clean
    .queen = Took the queen
    .jack = Took the jack
hearts-statistics-moons = Deals with a moon
    .ours = Shot by you
    .theirs = Against you
hearts-statistics-queen = Deals in which you escaped the queen
    .held = You held her
    .other = Another did
