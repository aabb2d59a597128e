from upcard.table.part import TablePart
from upcard.table.wording import Choosing
from upcard.words import msg, template

PASSING = Choosing(
    verb=msg("black-lady-table-pass-verb"),
    prompt=template("black-lady-table-pass-prompt", "count"),
    confirm=template("black-lady-table-pass-confirm", "count"),
    title=msg("black-lady-table-pass-title"),
    waiting=template("black-lady-table-pass-waiting", "name"),
    done=template("black-lady-table-pass-done", "who"),
    question=template("black-lady-table-pass-question", "who"),
)
PHASES = {"passing": PASSING}


class BlackLadyTable(TablePart):
    phases = PHASES

    def arrivals(self, view):
        return {} if view.plays else dict.fromkeys(view.received, msg("black-lady-table-passed-to-you"))


TABLE = BlackLadyTable()
