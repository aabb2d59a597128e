"""The help for Whist: the rules in force, advice, common questions and its origins."""

from upcard.core.cards import NO_TRUMPS, SUITS
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import BOOK, HONOUR_POINTS, HONOURS, TRICKS
from upcard.guide.parts import GuideSection, Picture, Topic, section
from upcard.guide.terms import uses
from upcard.words import Text, msg, sentences

ORIGINS = msg("whist-guide-origins")
NAMES = msg("whist-guide-names")


def sections(rules: WhistRules) -> list[GuideSection]:
    return [
        section(msg("guide-aim"), msg("whist-guide-aim"), terms=uses("trick", "partners", "bid")),
        _deal(rules),
        _play(rules),
        _score(),
        *([_honours(rules)] if _has_honours(rules) else []),
        _ending(rules),
    ]


def advice(rules: WhistRules) -> list[Topic]:
    return [
        Topic(
            msg("whist-guide-longest-suit"),
            Picture(
                caption=msg("whist-guide-longest-suit.caption"),
                cards=["KD", "QD", "JD", "7D", "4D"],
                marked=["KD"],
            ),
            terms=uses("touching"),
        ),
        Topic(msg("whist-guide-return-suit")),
        Topic(msg("whist-guide-second-hand")),
        Topic(
            msg("whist-guide-third-hand"),
            Picture(caption=msg("whist-guide-third-hand.caption"), cards=["KC", "9C", "3C"], marked=["KC"]),
        ),
        Topic(msg("whist-guide-draw-trumps"), applies=_has_trumps(rules)),
        Topic(msg("whist-guide-cashing-aces"), terms=uses("cash")),
    ]


def questions(rules: WhistRules) -> list[Topic]:
    return [
        Topic(msg("whist-guide-why-no-score")),
        Topic(msg("whist-guide-who-gets-turned-card"), applies=rules.turns_dealers_card),
        Topic(msg("guide-must-i-trump"), applies=_has_trumps(rules)),
        Topic(msg("guide-must-i-win")),
        Topic(msg("whist-guide-which-of-us")),
        Topic(msg("whist-guide-why-no-honours"), applies=_has_honours(rules) and rules.deal_limit is None),
    ]


def _trump_suits(rules: WhistRules) -> list[str]:
    """The suits that can be trumps at this table."""
    if isinstance(rules.trumps, tuple):
        return [suit for suit in rules.trumps if suit != NO_TRUMPS]
    return list(SUITS) if rules.turns_dealers_card else []


def _has_trumps(rules: WhistRules) -> bool:
    return bool(_trump_suits(rules))


def _has_honours(rules: WhistRules) -> bool:
    return rules.honours and _has_trumps(rules)


def _deal(rules: WhistRules) -> GuideSection:
    if rules.turns_dealers_card:
        trumps = msg("whist-guide-trumps-turned")
    elif not _has_trumps(rules):
        trumps = msg("whist-guide-trumps-none")
    elif len(set(rules.trumps)) == 1:
        trumps = msg("whist-guide-trumps-fixed", suit=rules.trumps[0])
    else:
        trumps = msg("whist-guide-trumps-rotate", suits=list(rules.trumps))
    terms = uses("trumps", "deal", rules.turns_dealers_card and "suit")
    return section(msg("guide-deal"), msg("whist-guide-deal"), trumps, terms=terms)


def _play(rules: WhistRules) -> GuideSection:
    trump = next(iter(_trump_suits(rules)), "S")
    led, other, _ = (suit for suit in "DSHC" if suit != trump)
    following = Picture(
        caption=msg("whist-guide-following", led=led),
        cards=[f"A{other}", f"K{led}", f"4{led}", f"9{trump}"],
        marked=[f"K{led}", f"4{led}"],
        dimmed=[f"A{other}", f"9{trump}"],
    )
    discarding = Picture(
        caption=msg("whist-guide-discarding"),
        cards=[f"5{led}", f"9{led}", f"Q{led}", f"A{other}"],
        marked=[f"Q{led}"],
    )
    trumping = Picture(
        caption=msg("guide-smallest-trump-wins", trumps=trump, led=led),
        cards=[f"K{led}", f"6{led}", f"A{led}", f"2{trump}"],
        marked=[f"2{trump}"],
    )
    winning = msg("guide-highest-trump-wins" if _has_trumps(rules) else "guide-highest-card-wins")
    return section(
        msg("guide-play"),
        sentences(msg("whist-guide-first-lead"), msg("guide-follow-or-play-what-you-like")),
        sentences(winning, msg("guide-winner-leads")),
        pictures=[following, discarding, trumping] if _has_trumps(rules) else [following, discarding],
        terms=uses("suit", "lead", "follow-suit", "discard"),
    )


def _score() -> GuideSection:
    table: list[list[Text]] = [[msg("whist-guide-column-tricks"), msg("guide-column-points")]]
    table += ([str(tricks), str(tricks - BOOK)] for tricks in (BOOK, BOOK + 1, 9, TRICKS))
    return section(msg("guide-score"), msg("whist-guide-odd-tricks"), table=table)


def _honours(rules: WhistRules) -> GuideSection:
    trump = _trump_suits(rules)[0]
    honours = sentences(
        msg("whist-guide-honours-score", four=HONOUR_POINTS[4], three=HONOUR_POINTS[3]),
        rules.deal_limit is None and msg("whist-guide-honours-count-last"),
    )
    cards = [rank + trump for rank in HONOURS]
    picture = Picture(caption=msg("whist-guide-honours-pictured", trumps=trump), cards=cards)
    return section(msg("whist-guide-honours"), honours, pictures=[picture])


def _ending(rules: WhistRules) -> GuideSection:
    if rules.deal_limit is None:
        return section(msg("guide-winning"), msg("guide-first-side-to", target=rules.target))
    return section(msg("guide-winning"), msg("whist-guide-fixed-length", deals=rules.deal_limit))
