compare-net = Points are your side’s minus the others’.
compare-again = Start over
