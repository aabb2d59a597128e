"""What only Five Hundred's reasons claim, each with its check."""

from upcard.core.tricks import ranking
from upcard.games.five_hundred.rules.calls import BIDS

BID_OF = {terms.name: bid for bid, terms in BIDS.items()}


def trumps_in(t, suit):
    return ranking(suit, True).of_suit(t.hand, suit)


def holding(t, count, suit, tops, aces):
    bowers = sum(card.rank == "J" for card in trumps_in(t, suit))
    said = (count, "joker" in tops, ("a bower" in tops) + 2 * ("both bowers" in tops), aces)
    side_aces = sum(card.rank == "A" and card.suit != suit for card in t.hand)
    return said == (len(trumps_in(t, suit)), "JK" in t.hand, bowers, side_aces)


def aces(t):
    return sum(card.rank == "A" for card in t.hand)


def to_make(t):
    return BIDS[t.deal.contract].tricks - sum(t.play.taken[seat] for seat in t.deal.bidders)


def goes_out(t, seat, bid):
    is_played = not (t.rules.inkles and BIDS[bid].tricks == 6)
    return is_played and t.deal.scores[seat] + BIDS[bid].value >= t.rules.target and not t.rules.calls_partner


def stands(t, seat, bid):
    return t.deal.auction.standing == (seat, BID_OF[bid])


def named(t, seat, strain):
    return any(
        who == seat and bid in BIDS and BIDS[bid].trumps == strain for who, bid in t.deal.auction.calls
    )


def is_other(t, bid):
    return t.instead == [BID_OF[bid]]


def partner_to_speak(t):
    return set(t.rules.team_of(t.seat)) - {t.seat, *dict(t.deal.auction.calls)}


CLAIMS = {
    # The hand.
    r"with N SUIT \(including TEXT\) and N aces? in (?:another suit|other suits)": holding,
    "with N SUIT and N aces? in (?:another suit|other suits)": lambda t, n, s, side: holding(
        t, n, s, "", side
    ),
    "with the joker and N aces?": lambda t, n: "JK" in t.hand and aces(t) == n,
    "with no joker and N aces?": lambda t, n: "JK" not in t.hand and aces(t) == n,
    "with N low cards?": lambda t, n: n <= sum(card.rank not in (None, *"JQKA") for card in t.hand),
    "in a suit that WHO bid": lambda t, who: t.allied(who) and named(t, who, BIDS[t.move[0]].trumps),
    # The auction.
    "WHO’s BID would win the game, so BID adds only risk": lambda t, who, bid, other: (
        stands(t, who, bid) and goes_out(t, who, BID_OF[bid]) and t.allied(who) and is_other(t, other)
    ),
    "WHO’s BID is already your side’s bid, and BID is riskier": lambda t, who, bid, other: (
        stands(t, who, bid) and t.allied(who) and is_other(t, other)
    ),
    "WHO’s BID would win them the game, (?:so a pass is the greater risk|but)": lambda t, who, bid: (
        stands(t, who, bid) and goes_out(t, who, BID_OF[bid]) and who not in t.rules.team_of(t.seat)
    ),
    "a pass could lose the game": lambda t: (
        goes_out(t, *t.deal.auction.standing) and not t.allied(t.deal.auction.standing[0])
    ),
    "you can raise WHO’s BID, but BID would fail too often": lambda t, who, bid, other: (
        stands(t, who, bid)
        and t.allied(who)
        and named(t, who, BIDS[t.move[0]].trumps)
        and is_other(t, other)
        and t.other.success < t.best.success
    ),
    "BID would fail too often": lambda t, bid: (
        is_other(t, bid) and t.other.success < max(0.55, t.best.success)
    ),
    "you have a good chance of beating their contract, which pays better than BID": lambda t, _: (
        t.best.beats_them > 0.3
    ),
    "BID would most likely be outbid, and only tell them your cards": lambda t, _: t.other.declaring < 0.5,
    "your side should make it: too good a chance to pass": lambda t: t.best.success > 0.5,
    "your side should win the game: too good a chance to pass": lambda t: (
        t.best.success > 0.5 and goes_out(t, t.seat, t.move[0])
    ),
    "this tells your partner what you hold, which a pass wouldn't": partner_to_speak,
    "this is a risk, but a pass would leave them a contract that they should make": lambda t: (
        t.other.declaring < 0.5 > t.other.beats_them
    ),
    "this is enough to win the game, so BID adds only risk": lambda t, _: goes_out(t, t.seat, t.move[0]),
    "this leaves your partner more room to answer than BID would": lambda t, bid: (
        partner_to_speak(t) and BIDS[t.move[0]].value < BIDS[BID_OF[bid]].value
    ),
    "making this wins the game, and BID wouldn't": lambda t, bid: (
        goes_out(t, t.seat, t.move[0]) and not goes_out(t, t.seat, BID_OF[bid])
    ),
    "this should make, and scores N more than BID": lambda t, n, bid: (
        t.best.success > 0.5 and BIDS[t.move[0]].value - BIDS[BID_OF[bid]].value == n
    ),
    "either bid would win the game, and this is dearer for them to outbid than BID": lambda t, bid: (
        is_other(t, bid)
        and goes_out(t, t.seat, BID_OF[bid])
        and BIDS[t.move[0]].value > BIDS[BID_OF[bid]].value
    ),
    "they are close to winning the game, and this makes them bid higher than a pass would": lambda t: any(
        goes_out(t, seat, t.move[0]) for seat in range(t.rules.players) if not t.allied(seat)
    ),
    "this is harder to outbid than BID": lambda t, _: t.best.declaring > t.other.declaring,
    "your side is better off there than in BID": is_other,
    "you have more trumps than you would in BID": lambda t, bid: (
        len(trumps_in(t, BIDS[BID_OF[bid]].trumps)) < len(trumps_in(t, BIDS[t.move[0]].trumps))
    ),
    "this tells your partner that you hold the joker, which BID wouldn't": lambda t, _: "JK" in t.hand,
    "this is safer than BID": lambda t, _: t.best.success > t.other.success,
    # Calling a partner.
    "you should make it without help, and alone you need not share the points": lambda t: (
        t.best.success > 0.5
    ),
    "you would fail too often without a partner": lambda t: t.other.success < t.best.success,
    "this is a trump, so it is surer of a trick than RIVAL": lambda t: t.is_trump(t.card),
    "fewer cards can beat this than RIVAL": lambda t: len(t.higher(t.card)) < len(t.higher(t.rival)),
    # The play.
    "you must lose every trick": lambda t: t.deal.misere and t.seat == t.deal.bidder,
    "your side needs N (?:more )?tricks?": lambda t, n: t.seat in t.deal.bidders and to_make(t) == n,
    "N (?:more )?tricks? will beat the contract": lambda t, n: (
        t.seat not in t.deal.bidders and len(t.hand) - n == to_make(t) - 1
    ),
    "unlike RIVAL, this leads the suit that WHO bid": lambda t, who: (
        t.allied(who) and named(t, who, t.suit(t.card))
    ),
    "you hold more SUIT than SUIT, so the joker does more to set them up": lambda t, s, r: (
        len(t.of(s, t.hand)) > len(t.of(r, t.hand)) and t.move[0].endswith(s)
    ),
    "the joker is sure to win the trick and keep the lead, whereas another card may not": lambda t: t.wins(
        t.move[0]
    ),
    "the joker can win a trick at any time, so keep it to get the lead back": lambda t: "JK" in t.kept,
}
