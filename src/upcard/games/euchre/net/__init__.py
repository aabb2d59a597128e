"""What a Euchre network sees, and what it plays for."""

from upcard.games.euchre.net.encoder import EuchreEncoder
from upcard.games.euchre.net.objective import EuchreObjective

ENCODER = EuchreEncoder
OBJECTIVE = EuchreObjective()
