"""Five Hundred's simulator."""

from upcard.games.five_hundred.sim.deals import FiveHundred

BATCH = FiveHundred
