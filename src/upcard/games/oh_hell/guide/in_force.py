"""How to play Oh Hell under one table's rules."""

from upcard.core.cards import CARDS, NO_TRUMPS, RANK_NAMES, STRAIN_NAMES, SUITS
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.guide.parts import GuideSection, Picture, counted, listed, paragraph, spelled
from upcard.table.wording import signed

_FIRST_LEAD = {
    "dealers-left": "The player on the dealer’s left",
    "dealer": "The dealer",
    "highest-bidder": "The first of the highest bidders",
}


def sections(rules: OhHellRules) -> list[GuideSection]:
    aim = (
        "Look at your cards, say how many tricks you will take, and then take exactly that many. One too "
        f"many is as much a miss as one too few. The highest total after {counted(rules.length, 'round')} "
        "wins, and a tie is shared."
    )
    return [
        GuideSection(title="The aim", paragraphs=[aim]),
        _deal(rules),
        _trumps(rules),
        _bidding(rules),
        _play(rules),
        _score(rules),
    ]


def largest_hand(rules: OhHellRules) -> int:
    return max(cards for cards, _ in rules.rounds)


def has_trumps(rules: OhHellRules) -> bool:
    return any(trumps != NO_TRUMPS for _, trumps in rules.rounds)


def _deal(rules: OhHellRules) -> GuideSection:
    sizes = [cards for cards, _ in rules.rounds]
    lowest = RANK_NAMES[rules.cards[0][:-1]]
    return GuideSection(
        title="The deal",
        paragraphs=[
            f"{spelled(rules.players).capitalize()} play, each alone, with {len(rules.cards)} cards: ace "
            f"high, down to the {lowest}. The deal passes to the left, with a fresh shuffle each time.",
            paragraph(
                f"The cards dealt to each player, round by round: {', '.join(map(str, sizes))}.",
                rules.forehead
                and 1 in sizes
                and "In a one-card round the card goes on your forehead: you see everyone’s but your own.",
            ),
        ],
    )


def _trumps(rules: OhHellRules) -> GuideSection:
    if not has_trumps(rules):
        return GuideSection(title="Trumps", paragraphs=["There are no trumps in any round."])
    rotation = rules.trumps if isinstance(rules.trumps, tuple) else ()
    if not rotation:
        how = "After the deal the next card is turned up. Its suit is trumps, and the card is out of play."
    elif len(set(rotation)) == 1:
        how = f"{STRAIN_NAMES[rotation[0]].capitalize()} are trumps."
    else:
        how = f"Trumps go by round, in rotation: {', '.join(STRAIN_NAMES[suit] for suit in rotation)}."
    bare = [number for number, (_, trumps) in enumerate(rules.rounds, 1) if trumps == NO_TRUMPS]
    rounds = "Rounds {} have" if len(bare) > 1 else "Round {} has"
    return GuideSection(
        title="Trumps",
        paragraphs=[paragraph(how, bool(bare) and f"{rounds.format(listed(bare))} no trumps.")],
    )


def _bidding(rules: OhHellRules) -> GuideSection:
    if rules.bidding == "at-once":
        at_once = (
            "Everyone bids at once, from nothing up to the number of cards in hand. The bids stay hidden "
            "until all are in, and they may add up to anything."
        )
        return GuideSection(title="Bidding", paragraphs=[at_once])
    paragraphs = [
        "From the dealer’s left, each player bids once, from nothing up to the number of cards in hand."
    ]
    cards = largest_hand(rules)
    if rules.hooked(cards):
        when = f"In rounds of {rules.hook_from} cards or more the" if rules.hook_from > 1 else "The"
        others = cards * 2 // 3
        paragraphs.append(
            f"{when} dealer, who bids last, may not make the bids add up to the number of tricks. That is "
            f"the hook, and it means that someone must miss. With {counted(cards, 'card')} each and "
            f"{others} bid so far, the dealer may bid anything but {cards - others}."
        )
    else:
        paragraphs.append("There is no hook: the bids may add up to anything, so everyone might make theirs.")
    return GuideSection(title="Bidding", paragraphs=paragraphs)


def _play(rules: OhHellRules) -> GuideSection:
    trumps = has_trumps(rules)
    void = (
        "play a trump if you have one, or else any card" if trumps and rules.must_trump else "play any card"
    )
    leading = (
        "Trumps can’t be led until one has been played, unless you hold nothing else."
        if rules.break_trumps
        else "Trumps may be led at any time."
    )
    return GuideSection(
        title="The play",
        paragraphs=[
            f"{_FIRST_LEAD[rules.first_lead]} leads to the first trick. Follow suit if you can. If you "
            f"can’t, {void}.",
            paragraph(
                "The highest trump takes the trick, or if there is none, the highest card of the suit led."
                if trumps
                else "The highest card of the suit led takes the trick.",
                "Its winner leads to the next.",
                trumps and leading,
            ),
        ],
        pictures=_pictures(rules),
    )


def _pictures(rules: OhHellRules) -> list[Picture]:
    # Every pack has the jack and above, and has a lower card for each further player.
    trump = next((trumps for _, trumps in rules.rounds if trumps in SUITS), "S")
    led, other, fourth = (suit for suit in "DSHC" if suit != trump)
    trick = [f"Q{led}", f"A{other}", *(f"{rank}{led}" for rank in "KJT98")][: rules.players]
    best = CARDS[trick[2] if trick[2:] else trick[0]]
    suit = STRAIN_NAMES[led]
    pictures = [
        Picture(
            caption=f"{suit.capitalize()} are led, so from this hand you must play one of the two {suit}.",
            cards=[f"K{trump}", f"A{led}", f"J{led}", f"Q{fourth}"],
            marked=[f"A{led}", f"J{led}"],
            dimmed=[f"K{trump}", f"Q{fourth}"],
        ),
        Picture(
            caption=f"The queen is led and the {best.name} wins. The ace is only a discard.",
            cards=trick,
            marked=[best],
        ),
    ]
    if has_trumps(rules):
        pictures.append(
            Picture(
                caption=f"{STRAIN_NAMES[trump].capitalize()} are trumps. The last player has no {suit}, "
                "and wins with a trump.",
                cards=[*[f"{rank}{led}" for rank in "QAKT98"][: rules.players - 1], f"J{trump}"],
                marked=[f"J{trump}"],
            )
        )
    return pictures


def _score(rules: OhHellRules) -> GuideSection:
    most = min(3, largest_hand(rules))
    cases = [(most, most), (most, most - 1), (most - 1, most)]
    if rules.missed_bid == "rising":
        cases[2:2] = [(most, taken) for taken in reversed(range(most - 1))]
    misses = (
        [f"Miss, and you {_for_a_miss(rules)}."]
        if rules.going_over == "as-under"
        else [
            f"Take too few, and you {_for_a_miss(rules)}.",
            f"Take too many, and you {_for_going_over(rules)}.",
        ]
    )
    return GuideSection(
        title="The score",
        paragraphs=[
            paragraph(
                f"Take exactly your bid and you score {_for_making(rules)}.",
                rules.zero_score is not None and f"A made bid of nothing scores {rules.zero_score}.",
                *misses,
            )
        ],
        table=[
            ["Bid", "Taken", "Points"],
            *([str(bid), str(taken), signed(rules.points(bid, taken))] for bid, taken in [*cases, (0, 0)]),
        ],
    )


def _for_making(rules: OhHellRules) -> str:
    if rules.made_bid == "squared":
        return f"{rules.bonus}, plus your bid times itself"
    each = rules.per_bid + rules.per_trick
    return f"{rules.bonus}, plus {each} for each trick" if each else str(rules.bonus)


def _for_a_miss(rules: OhHellRules) -> str:
    off = "over or under" if rules.going_over == "as-under" else "short"
    if rules.missed_bid == "rising":
        one, two, three = (-rules.points(tricks, 0) for tricks in (1, 2, 3))
        return f"lose {one} for one trick {off}, {two} for two, {three} for three, and so on"
    if rules.missed_bid == "bonus-plus-bid":
        return f"lose {rules.bonus} plus your bid"
    parts = [
        *([f"score {rules.per_trick} for each trick you took"] if rules.per_trick else []),
        *([f"lose {rules.per_miss} for each trick {off}"] if rules.per_miss else []),
    ]
    return " and ".join(parts) or "score nothing"


def _for_going_over(rules: OhHellRules) -> str:
    if rules.going_over == "tricks-taken":
        return "score 1 for each trick you took"
    return f"lose {rules.going_over} for each trick over" if rules.going_over else "score nothing"
