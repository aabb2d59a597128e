### The charts of Euchre: each title, and its bars. A bar's label has room for about fourteen letters.

euchre-statistics-calls = Your calls made
    .ordered = Ordered up
    .picked = Picked up
    .named = Second round
    .stuck = Stuck
euchre-statistics-loners = Your loners
    .march = All five
    .made = Three or more
euchre-statistics-euchres = Calls that ended in a euchre
    .for = Their calls
    .against = Your side’s
euchre-statistics-marches = Calls that ended in a march
    .for = Your side’s
    .against = Their calls
