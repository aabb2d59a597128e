spades-pad-too-low = A side must bid at least { $least }.
# This goes under a side's total.
spades-pad-bags =
    { $bags ->
        [one] { $bags } bag
       *[other] { $bags } bags
    }
