"""What a Spades network sees, and what it plays for."""

from upcard.games.spades.net.encoder import SpadesEncoder
from upcard.games.spades.net.objective import SpadesObjective

ENCODER = SpadesEncoder
OBJECTIVE = SpadesObjective()
