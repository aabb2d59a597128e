### The charts of Spades: each title, and its bars. A bar's label has room for about fourteen letters.

spades-statistics-contracts = Contracts made
    .small = 4 or fewer
    .five = 5 tricks
    .six = 6 tricks
    .seven = 7 tricks
    .large = 8 or more
spades-statistics-nils = Nils made
    .own = Your nils
    .blind = Your blind nils
    .partners = Your partner’s
spades-statistics-bags = Contracts made, by their bags
    .none = No bags
    .one = 1 bag
    .two = 2 bags
    .many = 3 or more
    .penalty = A penalty
spades-statistics-sets = Opponents’ bids that you set
    .contracts = Contracts
    .nils = Nils
