"""What a Five Hundred network sees, and what it plays for."""

from upcard.games.five_hundred.net.encoder import FiveHundredEncoder
from upcard.games.five_hundred.net.objective import FiveHundredObjective

ENCODER = FiveHundredEncoder
OBJECTIVE = FiveHundredObjective()
