from upcard.table.part import TablePart
from upcard.table.wording import Choosing, Said

PASSING = Choosing(
    verb="Pass",
    prompt="Choose {cards} to pass",
    confirm="Pass these {count}",
    title="Cards to pass",
    waiting="{name} is passing",
    done=Said("You have passed", "{name} has passed"),
)
PHASES = {"passing": PASSING}


class BlackLadyTable(TablePart):
    phases = PHASES

    def arrivals(self, view):
        return {} if view.plays else dict.fromkeys(view.received, "passed to you")


TABLE = BlackLadyTable()
