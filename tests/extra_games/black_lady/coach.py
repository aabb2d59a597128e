from upcard.coach.contrast import Purpose
from upcard.coach.discards import to_keep_losers
from upcard.coach.losing import to_lose
from upcard.coach.part import Aim, Coach
from upcard.words import msg, template

_CLEAN = Aim(
    "clean",
    lambda outcome: outcome.points == 0,
    template("black-lady-coach-aim-clean", "percent"),
    tricks=msg("coach-own-tricks"),
)


class BlackLadyCoach(Coach):
    aims = (_CLEAN,)

    def stake(self, view):
        return 5

    def purposes(self, view, contrast):
        yield Purpose(None, to_lose(contrast) if view.phase == "playing" else to_keep_losers(contrast))

    def describe(self, move, phase):
        return (
            msg("black-lady-coach-move-pass", cards=list(move))
            if phase == "passing"
            else super().describe(move, phase)
        )


COACH = BlackLadyCoach()
