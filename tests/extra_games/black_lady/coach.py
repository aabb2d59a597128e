from upcard.coach.contrast import Purpose
from upcard.coach.discards import to_keep_losers
from upcard.coach.losing import to_lose
from upcard.coach.part import Aim, Coach
from upcard.coach.words import listed, the

_CLEAN = Aim(
    name="clean", reached=lambda outcome: outcome.points == 0, heading="No points", phrase="takes no points",
    tricks="Tricks you take",
)  # fmt: skip


class BlackLadyCoach(Coach):
    aims = (_CLEAN,)

    def stake(self, view):
        return 5

    def purposes(self, view, contrast):
        yield Purpose(None, to_lose(contrast) if view.phase == "playing" else to_keep_losers(contrast))

    def describe(self, move, phase):
        return f"pass {listed(list(map(the, move)))}" if phase == "passing" else super().describe(move, phase)


COACH = BlackLadyCoach()
