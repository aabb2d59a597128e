"""The help for Euchre: the rules in force, advice, common questions and its origins."""

from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import ALONE_POINTS, EUCHRE, MARCH, POINT
from upcard.guide.parts import GuideSection, Picture, Topic, section
from upcard.guide.terms import uses
from upcard.words import Text, msg, sentences

ORIGINS = msg("euchre-guide-origins")
NAMES = msg("euchre-guide-names")


def sections(rules: EuchreRules) -> list[GuideSection]:
    deal = sentences(msg("euchre-guide-deal", joker=rules.joker), msg("guide-deal-passes-left"))
    swap = rules.farmers_hand and msg("euchre-guide-farmers-hand")
    return [
        section(msg("guide-aim"), msg("euchre-guide-aim"), terms=uses("trick", "partners", "trumps")),
        section(msg("guide-deal"), deal, swap, terms=uses("deal")),
        _bowers(rules),
        _making_trumps(rules),
        _going_alone(rules),
        _play(rules),
        _score(rules),
        _ending(rules),
    ]


def advice(rules: EuchreRules) -> list[Topic]:
    return [
        Topic(
            msg("euchre-guide-count-on-partner"),
            Picture(
                caption=msg("euchre-guide-count-on-partner.caption"),
                cards=["JD", "KH", "9H", "AS", "TC"],
                marked=["JD", "KH", "9H"],
            ),
        ),
        Topic(msg("euchre-guide-mind-turned-card")),
        Topic(
            msg("euchre-guide-discard-a-suit"),
            Picture(
                caption=msg("euchre-guide-discard-a-suit.caption"),
                cards=["JS", "KS", "TS", "AH", "9H", "QD"],
                marked=["QD"],
            ),
        ),
        Topic(msg("euchre-guide-what-to-lead"), terms=uses("cash")),
        Topic(msg("euchre-guide-call-next")),
        Topic(
            msg("euchre-guide-go-alone", points=MARCH, target=rules.deal_limit is None),
            Picture(caption=msg("euchre-guide-go-alone.caption"), cards=["JC", "JS", "QC", "AD", "KD"]),
        ),
        Topic(msg("euchre-guide-trumping-partner")),
    ]


def questions(rules: EuchreRules) -> list[Topic]:
    return [
        Topic(msg("euchre-guide-why-jack-changed")),
        Topic(msg("euchre-guide-who-gets-turned-card")),
        Topic(msg("euchre-guide-why-no-pass"), applies=rules.stick_the_dealer),
        Topic(msg("euchre-guide-why-go-alone"), applies=rules.dealers_partner_alone),
        Topic(msg("euchre-guide-why-sitting-out")),
        Topic(msg("euchre-guide-why-one-point")),
        Topic(msg("guide-must-i-trump")),
        Topic(msg("euchre-guide-where-was-bower", joker=rules.joker)),
    ]


def _bowers(rules: EuchreRules) -> GuideSection:
    ranks = sentences(msg("euchre-guide-top-trumps", joker=rules.joker), msg("euchre-guide-lower-ranks"))
    trumps = ["JH", "JD", "AH", "KH", "QH", "TH", "9H"]
    cards = ["JK", *trumps] if rules.joker else trumps
    picture = Picture(caption=msg("euchre-guide-trumps-pictured"), cards=cards, marked=["JH", "JD"])
    return section(msg("euchre-guide-bowers"), ranks, pictures=[picture], terms=uses("suit"))


def _making_trumps(rules: EuchreRules) -> GuideSection:
    joker_waits = rules.no_trumps and rules.joker
    first = sentences(msg("euchre-guide-first-round"), rules.joker and msg("euchre-guide-joker-turned"))
    second = sentences(
        msg("euchre-guide-second-round"),
        rules.no_trumps and msg("euchre-guide-no-trumps"),
        joker_waits and msg("euchre-guide-joker-in-no-trumps"),
        msg("euchre-guide-dealer-is-stuck" if rules.stick_the_dealer else "euchre-guide-thrown-in"),
    )
    holding = rules.must_hold_suit and sentences(
        msg("euchre-guide-must-hold-suit", joker=rules.joker),
        rules.stick_the_dealer and msg("euchre-guide-stuck-without-a-suit"),
    )
    terms = uses("lead", "follow-suit", "discard") if joker_waits else uses("discard")
    return section(msg("euchre-guide-making-trumps"), first, second, holding, terms=terms)


def _going_alone(rules: EuchreRules) -> GuideSection:
    alone = sentences(
        msg("euchre-guide-maker-alone"),
        rules.dealers_partner_alone and msg("euchre-guide-dealers-partner-alone"),
        rules.defend_alone and msg("euchre-guide-defender-alone"),
    )
    return section(msg("euchre-guide-going-alone"), alone)


def _play(rules: EuchreRules) -> GuideSection:
    lead = sentences(
        msg("euchre-guide-first-lead"), rules.loners_left_leads and msg("euchre-guide-loners-left-leads")
    )
    tricks = sentences(
        msg("guide-follow-or-play-what-you-like"), msg("guide-highest-trump-wins"), msg("guide-winner-leads")
    )
    following = Picture(
        caption=msg("euchre-guide-following"),
        cards=["JD", "QH", "AS", "KC", "9D"],
        marked=["9D"],
        dimmed=["JD", "QH", "AS", "KC"],
    )
    trumping = Picture(
        caption=msg("guide-smallest-trump-wins", trumps="H", led="C"),
        cards=["KC", "9C", "AC", "9H"],
        marked=["9H"],
    )
    terms = uses("lead", "follow-suit")
    return section(msg("guide-play"), lead, tricks, pictures=[following, trumping], terms=terms)


def _score(rules: EuchreRules) -> GuideSection:
    table: list[list[Text]] = [
        [
            msg("euchre-guide-column-taken"),
            msg("euchre-guide-column-makers"),
            msg("euchre-guide-column-defenders"),
        ],
        [msg("euchre-guide-row-made"), str(POINT), "0"],
        [msg("euchre-guide-row-march"), str(MARCH), "0"],
        [msg("euchre-guide-row-lone-march"), str(ALONE_POINTS), "0"],
        [msg("euchre-guide-row-euchre"), "0", str(EUCHRE)],
    ]
    if rules.defend_alone:
        table.append([msg("euchre-guide-row-lone-euchre"), "0", str(ALONE_POINTS)])
    return section(msg("guide-score"), msg("euchre-guide-one-side-scores"), table=table)


def _ending(rules: EuchreRules) -> GuideSection:
    if rules.deal_limit is None:
        return section(msg("guide-winning"), msg("guide-first-side-to", target=rules.target))
    return section(msg("guide-winning"), msg("euchre-guide-fixed-length", deals=rules.deal_limit))
