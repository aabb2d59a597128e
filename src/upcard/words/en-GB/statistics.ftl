### The chart that every game has. A bar's label has room for about fourteen letters.

statistics-opponents = Games won, by strongest opponent
    .people = Friends
