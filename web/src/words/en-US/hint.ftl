hint-figures-net = Net points are your side’s minus the others’, on average.
