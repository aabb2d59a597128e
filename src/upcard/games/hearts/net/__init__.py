"""What a Hearts network sees, and what it plays for."""

from upcard.games.hearts.net.encoder import HeartsEncoder
from upcard.games.hearts.net.objective import HeartsObjective

ENCODER = HeartsEncoder
OBJECTIVE = HeartsObjective()
