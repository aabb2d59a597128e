"""`club`: the rules of thumb, unless the small network sees something clearly better."""

from upcard.bots.casual import CasualBot
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import ints
from upcard.bots.strong import StrongBot, action_in
from upcard.core.view import View

_CLOSE = 6


class ClubBot(StrongBot):
    def _choose(self, view: View) -> str:
        habit = CasualBot(self.seed).choose(view)
        if not inference.covered(view):
            return habit
        encoder = inference.encode(replay.position(view))
        logits = inference.preferences(encoder)[:, 0]
        slot = encoder.slot(ints([encoder.batch.number(view, habit)]))[0]
        return (
            habit if logits.max() - logits[slot] <= _CLOSE else action_in(view, encoder, int(logits.argmax()))
        )
