"""What a deal asks for next, in terms that every game shares."""

from typing import Literal, NamedTuple


class Step(NamedTuple):
    kind: Literal["call", "card", "cards"]
    """A bid or other call; a card to a trick; or a choice of cards from the hand, one action a card."""
    remaining: int = 1
    """The actions that the seat must still take to finish it."""
    at_once: bool = False
    """Every seat takes this step, hidden from the others until all have. The engine takes them in turn."""
    face_up: bool = False
    """The cards chosen are shown to all."""

    @property
    def hidden(self) -> bool:
        """The other seats don't see its actions."""
        return self.at_once or (self.kind == "cards" and not self.face_up)


CALL_STEP = Step("call")
CARD_STEP = Step("card")
