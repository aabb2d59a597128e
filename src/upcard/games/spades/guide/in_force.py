"""The rules of Spades, as they stand at one table."""

from upcard.core.cards import CARDS
from upcard.games.spades.rules.options import FAR_BEHIND, SpadesRules
from upcard.games.spades.rules.scoring import A_BAG, A_BLIND_NIL, A_NIL, FOR_BIG_CONTRACT, account
from upcard.guide.parts import GuideSection, Picture, counted, listed, paragraph
from upcard.table.wording import signed


def sections(rules: SpadesRules) -> list[GuideSection]:
    return [
        _aim(rules),
        _deal(rules),
        _bidding(rules),
        _play(rules),
        _score(rules),
        *([_nil(rules)] if rules.nil else []),
        _ending(rules),
    ]


def _aim(rules: SpadesRules) -> GuideSection:
    aim = (
        "Four play in two partnerships, with partners opposite. Each of you bids the tricks that you expect "
        "to take, and then you try to take that many between you."
        if rules.partnered
        else f"{'Three' if rules.players == 3 else 'Four'} play, each alone. Bid the tricks that you expect "
        "to take, and then try to take that many."
    )
    return GuideSection(title="The aim", paragraphs=[paragraph(aim, "Spades are always trumps.")])


def _deal(rules: SpadesRules) -> GuideSection:
    tops = rules.ranking.tops
    left_out = [f"the {CARDS[card].name}" for card in rules.left_out]
    deal = paragraph(
        f"Everyone gets {rules.tricks} cards, and aces are high. The deal passes to the left.",
        bool(left_out) and f"The pack is without {listed(left_out)}.",
    )
    if not tops:
        return GuideSection(title="The deal", paragraphs=[deal])
    above = (
        f"Above the ace of spades, from the top, come {listed(f'the {card.name}' for card in tops)}. They "
        "count as spades in every way: you play them when spades are led, and never to follow another suit."
    )
    picture = Picture(caption="The highest trumps, from the top.", cards=[*tops, "AS", "KS"], marked=[*tops])
    return GuideSection(title="The deal", paragraphs=[deal, above], pictures=[picture])


def _bidding(rules: SpadesRules) -> GuideSection:
    bidding = paragraph(
        f"From the dealer’s left, each player bids once: a number of tricks from 1 to {rules.tricks}"
        + (", or nil for none at all." if rules.nil else ". There is no nil."),
        "Nobody passes, and no bid has to beat another.",
        "Your bid and your partner’s add up to your side’s contract."
        if rules.partnered
        else "Your bid is your contract.",
        bool(rules.least_contract)
        and f"It must come to at least {rules.least_contract}, so whoever bids second makes up the number.",
    )
    return GuideSection(title="The bidding", paragraphs=[bidding])


def _play(rules: SpadesRules) -> GuideSection:
    following = Picture(
        caption="The lead is in diamonds, so from this hand you must play the king or the four.",
        cards=["9S", "AH", "KD", "4D"],
        marked=["KD", "4D"],
        dimmed=["9S", "AH"],
    )
    trumping = Picture(
        caption="The last player has no diamonds, and beats the ace with a small spade.",
        cards=["KD", "6D", "AD", "3S"][-rules.players :],
        marked=["3S"],
    )
    return GuideSection(
        title="The play",
        paragraphs=[
            "The player on the dealer’s left leads. Follow suit if you can. If you can’t, play any card.",
            "The highest spade takes the trick, or if there is none, the highest card of the suit led. Its "
            "winner leads to the next.",
            "You can’t lead a spade until one has been played, which breaks spades, unless you hold nothing "
            "else."
            if rules.break_spades
            else "Spades may be led at any time.",
        ],
        pictures=[following, trumping],
    )


def _score(rules: SpadesRules) -> GuideSection:
    contract = paragraph(
        "Take at least your contract, and you score 10 for each trick bid. Fall short, and you are set: you "
        "lose 10 for each trick bid.",
        rules.ten_for_200 and f"A contract of ten or more scores {FOR_BIG_CONTRACT} if it is made.",
    )
    bags = (
        "Each trick over the contract scores 1, and is called a bag. Bags add up from deal to deal, and "
        f"every {rules.bag_limit} of them cost {A_BAG * rules.bag_limit}."
        if rules.bag_limit
        else "Each trick over the contract scores 1, and there is no penalty for them."
    )
    examples = [(5, 5), (5, 7), (5, 4), *([(10, 10)] if rules.ten_for_200 else [])]
    rows = [[str(bid), str(took), signed(_points(rules, str(bid), took))] for bid, took in examples]
    return GuideSection(
        title="The score", paragraphs=[contract, bags], table=[["Bid", "Took", "Points"], *rows]
    )


def _points(rules: SpadesRules, bid: str, took: int) -> int:
    return account(rules, 0, {0: bid}, (took, 0, 0, 0), 0).points


def _nil(rules: SpadesRules) -> GuideSection:
    as_bags = "score 1 each and are bags" if rules.bag_limit else "score 1 each"
    if not rules.partnered:
        failing = f"If it fails, its tricks {as_bags}."
    elif rules.nil_helps:
        failing = "Your partner’s bid is scored apart. If the nil fails, its tricks count towards that bid."
    else:
        failing = f"Your partner must make their bid alone. A failed nil’s tricks don’t help, but {as_bags}."
    nil = f"Bid nil and take no trick, and you score {A_NIL}. Take even one, and you lose {A_NIL}."
    blind = paragraph(
        f"When you are {FAR_BEHIND} or more behind the lead, your cards stay face down until you choose to "
        f"see them, or to bid blind nil. That wins or loses {A_BLIND_NIL}.",
        "You choose before anyone bids, and no cards are exchanged.",
        rules.partnered and "Only one of a side may go blind.",
    )
    return GuideSection(
        title="Nil", paragraphs=[paragraph(nil, failing), *([blind] if rules.blind_nil else [])]
    )


def _ending(rules: SpadesRules) -> GuideSection:
    if rules.deal_limit is not None:
        ending = (
            f"The game is {counted(rules.deal_limit, 'deal')}. The highest total wins, and a tie is shared."
        )
    else:
        who = "a side" if rules.partnered else "someone"
        sunk = "" if rules.floor is None else f", or on {signed(rules.floor)} or less"
        ending = (
            f"The game ends after a deal that leaves {who} on {rules.target} or more{sunk}. The highest "
            "total wins. If that is shared, play on."
        )
    return GuideSection(title="Winning", paragraphs=[ending])
