from upcard.history.tallies import TallyTable
from upcard.words import msg

CLEAN = TallyTable(
    "clean", msg("black-lady-statistics-deals"), {"clean": msg("black-lady-statistics-deals.clean")}
)
TABLES = (CLEAN,)


def tallies(rules, result, seat):
    yield CLEAN.once("clean", result.points[seat] == 0)
