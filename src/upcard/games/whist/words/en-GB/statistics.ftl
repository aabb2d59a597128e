### The charts of Whist: each title, and its bars. A bar's label has room for about fourteen letters.

whist-statistics-tricks = Deals, by your side’s tricks
    .seven = 7 or more
    .ten = 10 or more
    .all = All 13
whist-statistics-trumps = Deals won, by your side’s trumps
    .few = 5 or fewer
    .six = 6 trumps
    .seven = 7 trumps
    .many = 8 or more
    .no-trumps = No { -trumps }
whist-statistics-honours = Deals in which { -honours } scored
    .ours = For you
    .theirs = For them
