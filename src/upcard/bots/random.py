"""`random`: any legal action, each as likely as another. A baseline for programs only."""

from random import Random

from upcard.bots.base import Bot
from upcard.bots.seeding import bids_text, plays_text
from upcard.core.view import View


class RandomBot(Bot):
    def _choose(self, view: View) -> str:
        table = f"{view.seat}, {view.deal_number}, {view.scores}, {view.hand}"
        position = f"({table}, {bids_text(view)}, {plays_text(view)}, {view.legal})"
        return Random(f"{self.seed:x} {position}").choice(view.legal)
