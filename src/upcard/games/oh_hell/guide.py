"""The help for Oh Hell: the rules in force, advice, common questions and its origins."""

from upcard.core.cards import NO_TRUMPS, SUITS
from upcard.games.oh_hell.rules.options import TURNED, OhHellRules
from upcard.guide.parts import GuideSection, Picture, Topic, section
from upcard.guide.terms import uses
from upcard.words import Text, msg, sentences

ORIGINS = msg("oh-hell-guide-origins")
NAMES = msg("oh-hell-guide-names")


def sections(rules: OhHellRules) -> list[GuideSection]:
    return [
        section(msg("guide-aim"), msg("oh-hell-guide-aim", rounds=rules.length), terms=uses("trick")),
        _deal(rules),
        _trumps(rules),
        section(msg("oh-hell-guide-bidding"), *_bidding(rules), terms=uses("bid")),
        _play(rules),
        _score(rules),
    ]


def advice(rules: OhHellRules) -> list[Topic]:
    return [
        Topic(msg("oh-hell-guide-count-winners")),
        Topic(
            msg("oh-hell-guide-high-trumps"),
            Picture(
                caption=msg("oh-hell-guide-high-trumps.caption"),
                cards=["AS", "KS", "AH", "JH", "JC", "JD"],
                marked=["AS", "KS", "AH"],
            ),
            applies=rules.has_trumps,
        ),
        Topic(msg("oh-hell-guide-bid-nothing")),
        Topic(
            msg("oh-hell-guide-lose-expensively"),
            Picture(
                caption=msg("oh-hell-guide-lose-expensively.caption"), cards=["AD", "QD", "JD"], marked=["QD"]
            ),
            terms=uses("duck"),
        ),
        Topic(
            msg("oh-hell-guide-big-bids"), applies=rules.made_bid == "squared" and _largest_hand(rules) >= 5
        ),
        Topic(
            msg("oh-hell-guide-miss-by-one"),
            applies=rules.missed_bid == "rising" and rules.going_over == "as-under",
        ),
        Topic(
            msg("oh-hell-guide-bid-lower"),
            applies=rules.going_over != "as-under"
            and rules.made_bid != "squared"
            and (_leaning(rules) == {1}),
        ),
        Topic(
            msg("oh-hell-guide-bid-higher"),
            applies=rules.going_over != "as-under" and _leaning(rules) == {-1},
        ),
        Topic(msg("oh-hell-guide-spoil-the-leader")),
        Topic(msg("oh-hell-guide-listen-to-bids"), applies=rules.bidding == "in-turn"),
        Topic(msg("oh-hell-guide-draw-trumps"), applies=rules.has_trumps),
    ]


def questions(rules: OhHellRules) -> list[Topic]:
    return [
        Topic(msg("oh-hell-guide-why-bid-is-barred"), applies=rules.hooked(_largest_hand(rules))),
        Topic(msg("oh-hell-guide-what-if-overbid"), applies=rules.hooked(_largest_hand(rules))),
        Topic(msg("oh-hell-guide-why-no-bonus")),
        Topic(msg("oh-hell-guide-after-going-over"), applies=rules.extra_tricks_score),
        Topic(msg("oh-hell-guide-must-i-trump"), applies=rules.has_trumps and (not rules.must_trump)),
        Topic(msg("guide-must-i-win")),
        Topic(
            msg("oh-hell-guide-who-gets-turned-card"),
            applies=any((trumps == TURNED for _, trumps in rules.rounds)),
        ),
        Topic(msg("oh-hell-guide-is-every-card-dealt")),
    ]


def _largest_hand(rules: OhHellRules) -> int:
    return max(cards for cards, _ in rules.rounds)


def _leaning(rules: OhHellRules) -> set[int]:
    """Over the usual bids: 1 where one over scores more than one short, and −1 where it scores less."""
    gaps = (rules.points(bid, bid + 1) - rules.points(bid, bid - 1) for bid in range(1, 5))
    return {(gap > 0) - (gap < 0) for gap in gaps}


def _deal(rules: OhHellRules) -> GuideSection:
    sizes = [cards for cards, _ in rules.rounds]
    forehead = rules.forehead and 1 in sizes and msg("oh-hell-guide-forehead")
    return section(
        msg("guide-deal"),
        msg("oh-hell-guide-deal", players=rules.players, cards=len(rules.cards), lowest=rules.cards[0]),
        sentences(msg("oh-hell-guide-hand-sizes", sizes=sizes), forehead),
        terms=uses("deal"),
    )


def _trumps(rules: OhHellRules) -> GuideSection:
    if not rules.has_trumps:
        return section(msg("oh-hell-guide-trumps"), msg("oh-hell-guide-trumps-none"), terms=uses("trumps"))
    turned = rules.trumps == TURNED
    if turned:
        how = msg("oh-hell-guide-trumps-turned")
    elif len(set(rules.trumps)) == 1:
        how = msg("oh-hell-guide-trumps-fixed", suit=rules.trumps[0])
    else:
        how = msg("oh-hell-guide-trumps-rotate", suits=list(rules.trumps))
    bare = [number for number, (_, trumps) in enumerate(rules.rounds, 1) if trumps == NO_TRUMPS]
    exceptions = bool(bare) and msg("oh-hell-guide-rounds-without-trumps", rounds=bare, count=len(bare))
    return section(
        msg("oh-hell-guide-trumps"), sentences(how, exceptions), terms=uses("trumps", turned and "suit")
    )


def _bidding(rules: OhHellRules) -> list[Text]:
    if rules.bidding == "at-once":
        return [msg("oh-hell-guide-bid-at-once")]
    cards = _largest_hand(rules)
    if not rules.hooked(cards):
        return [msg("oh-hell-guide-bid-in-turn"), msg("oh-hell-guide-no-hook")]
    others = cards * 2 // 3
    example = msg("oh-hell-guide-hook-example", cards=cards, others=others, barred=cards - others)
    return [
        msg("oh-hell-guide-bid-in-turn"),
        sentences(msg("oh-hell-guide-hook", least=rules.hook_from), example),
    ]


def _play(rules: OhHellRules) -> GuideSection:
    trumps = rules.has_trumps
    following = msg(
        "oh-hell-guide-must-trump" if trumps and rules.must_trump else "guide-follow-or-play-any-card"
    )
    winning = msg("guide-highest-trump-wins" if trumps else "guide-highest-card-wins")
    leading = msg(
        "oh-hell-guide-breaking-trumps" if rules.break_trumps else "oh-hell-guide-lead-trumps-freely"
    )
    return section(
        msg("guide-play"),
        sentences(msg("oh-hell-guide-first-lead", rule=rules.first_lead), following),
        sentences(winning, msg("guide-winner-leads"), trumps and leading),
        pictures=_pictures(rules),
        terms=uses("suit", "lead", "follow-suit", "discard"),
    )


def _pictures(rules: OhHellRules) -> list[Picture]:
    # Every pack has the jack and above, and has a lower card for each further player.
    trump = next((trumps for _, trumps in rules.rounds if trumps in SUITS), "S")
    led, other, fourth = (suit for suit in "DSHC" if suit != trump)
    following = Picture(
        caption=msg("oh-hell-guide-following", led=led),
        cards=[f"K{trump}", f"A{led}", f"J{led}", f"Q{fourth}"],
        marked=[f"A{led}", f"J{led}"],
        dimmed=[f"K{trump}", f"Q{fourth}"],
    )
    trick = [f"Q{led}", f"A{other}", *(f"{rank}{led}" for rank in "KJT98")][: rules.players]
    best = trick[2] if trick[2:] else trick[0]
    discarding = Picture(caption=msg("oh-hell-guide-discarding", best=best), cards=trick, marked=[best])
    trumping = Picture(
        caption=msg("oh-hell-guide-trumping", trumps=trump, led=led),
        cards=[*[f"{rank}{led}" for rank in "QAKT98"][: rules.players - 1], f"J{trump}"],
        marked=[f"J{trump}"],
    )
    return [following, discarding, trumping] if rules.has_trumps else [following, discarding]


def _score(rules: OhHellRules) -> GuideSection:
    each = rules.per_bid + rules.per_trick
    score = sentences(
        msg("oh-hell-guide-made-squared", bonus=rules.bonus)
        if rules.made_bid == "squared"
        else msg("oh-hell-guide-made", bonus=rules.bonus, each=each),
        rules.zero_score is not None and msg("oh-hell-guide-made-zero", points=rules.zero_score),
        _for_a_miss(rules),
        rules.going_over != "as-under" and msg("oh-hell-guide-going-over", cost=rules.going_over),
    )
    most = min(3, _largest_hand(rules))
    cases = [(most, most), (most, most - 1), (most - 1, most), (0, 0)]
    if rules.missed_bid == "rising":
        cases[2:2] = [(most, taken) for taken in reversed(range(most - 1))]
    table: list[list[Text]] = [
        [msg("guide-column-bid"), msg("oh-hell-guide-column-taken"), msg("guide-column-points")]
    ]
    for bid, taken in cases:
        table.append([str(bid), str(taken), msg("guide-points", points=rules.points(bid, taken))])
    return section(msg("guide-score"), score, table=table)


def _for_a_miss(rules: OhHellRules) -> Text:
    short = rules.going_over != "as-under"
    if rules.missed_bid == "rising":
        one, two, three = (-rules.points(tricks, 0) for tricks in (1, 2, 3))
        return msg("oh-hell-guide-missed-rising", short=short, one=one, two=two, three=three)
    if rules.missed_bid == "bonus-plus-bid":
        return msg("oh-hell-guide-missed-bonus-plus-bid", short=short, bonus=rules.bonus)
    if rules.per_miss:
        return msg("oh-hell-guide-missed-costs", short=short, each=rules.per_trick, cost=rules.per_miss)
    return msg("oh-hell-guide-missed", short=short, each=rules.per_trick)
