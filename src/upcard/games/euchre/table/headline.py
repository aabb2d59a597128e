"""The top of a hand's summary."""

from upcard.games.euchre.rules.calls import MAKINGS
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import ALONE_POINTS, side_tricks
from upcard.games.euchre.rules.view import EuchreResult
from upcard.table.part import Headline
from upcard.table.wording import Names
from upcard.words import Text, msg


def headline(rules: EuchreRules, result: EuchreResult, names: Names) -> Headline:
    maker = result.maker
    if maker is None or result.call is None:
        return Headline(msg("table-thrown-in"), msg("euchre-table-all-passed"))
    ours = names.listener in rules.team_of(maker)
    who, call, tricks = names.who(maker), MAKINGS[result.call].name, side_tricks(result.taken, maker)
    if result.alone:
        note = msg("euchre-table-took-alone", who=who, call=call, tricks=tricks)
    else:
        note = msg("euchre-table-side-took", who=who, call=call, tricks=tricks, ours=ours)
    feat = max(result.points) == ALONE_POINTS or (result.march and ours)
    return Headline(_title(result, maker, ours, names), note, result.made == ours, "star" if feat else None)


def _title(result: EuchreResult, maker: int, ours: bool, names: Names) -> Text:
    if result.march and result.alone:
        return msg("euchre-table-lone-march", who=names.who(maker))
    makers = names.of([maker, (maker + 2) % 4])
    if result.march:
        return msg("euchre-table-march", ours=ours, names=makers)
    if result.made:
        return msg("euchre-table-make-it", ours=ours, names=makers)
    if result.lone_defender is not None:
        return msg("euchre-table-lone-euchre", who=names.who(result.lone_defender))
    return msg("euchre-table-euchred", ours=ours, names=makers)
