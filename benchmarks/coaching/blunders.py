"""Moves that any player would call blunders. They are picked by rule, without the coach's own estimates."""

from collections.abc import Iterator

from upcard.core.view import View
from upcard.games.euchre.rules.calls import MAKINGS
from upcard.games.euchre.rules.view import EuchreView
from upcard.games.five_hundred.rules.calls import BIDS, PASS, TRICKS
from upcard.games.five_hundred.rules.view import FiveHundredView
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.games.spades.rules.view import SpadesView


def blunders(view: View, sound: str) -> Iterator[tuple[str, str]]:
    """Each kind that the position allows, and its action. `sound` is what `strong` did."""
    return _BY_GAME[view.game](view, sound)


def _as_last_player(view: View, players: int) -> tuple[list[str], list[str]]:
    """The cards that win the trick and those that lose it, if the seat is last and has both."""
    trick, power = view.trick, view.ranking.power
    if not trick or len(trick.plays) < players - 1:
        return [], []
    wins = [c for c in view.legal if power(c, trick.led) > power(trick.winning_card, trick.led)]
    loses = [card for card in view.legal if card not in wins]
    return (wins, loses) if wins and loses else ([], [])


def _three_off(view: View, sound: str) -> Iterator[tuple[str, str]]:
    for kind, off in (("bids three too many", 3), ("bids three too few", -3)):
        if str(int(sound) + off) in view.legal:
            yield kind, str(int(sound) + off)


def _oh_hell(view: OhHellView, sound: str) -> Iterator[tuple[str, str]]:
    if view.phase == "bidding":
        yield from _three_off(view, sound)
        return
    wins, loses = _as_last_player(view, view.rules.players)
    need = view.bid_of(view.seat) - view.taken[view.seat]
    if sound in loses and need == 0:
        yield "takes a trick past its bid", wins[0]
    if sound in wins and need == len(view.hand):
        yield "ducks when it needs every trick", loses[0]


def _five_hundred(view: FiveHundredView, sound: str) -> Iterator[tuple[str, str]]:
    if view.phase == "bidding":
        shortest = min("SCDH", key=lambda suit: sum(card.suit == suit for card in view.hand))
        named = {BIDS[bid].trumps for _, bid in view.bids if bid in BIDS}
        if sound == PASS and shortest not in named and f"8{shortest}" in view.legal:
            yield "bids eight in its shortest suit", f"8{shortest}"
        return
    wins, loses = _as_last_player(view, view.rules.players - len(view.sitting_out))
    if not wins:
        return
    ours = view.seat in view.bidders
    if view.misere:
        if sound in loses and (ours or view.trick.winner == view.bidder):
            yield "wins a trick that decides a misère", wins[0]
        return
    to_make = BIDS[view.contract].tricks - sum(view.taken[seat] for seat in view.bidders)
    decides = to_make == TRICKS - len(view.tricks) or (to_make == 1 and not ours and len(view.hand) == 2)
    if sound in wins and decides and (view.trick.winner in view.bidders) != ours:
        yield "ducks the trick that decides the contract", loses[0]


def _hearts(view: View, sound: str) -> Iterator[tuple[str, str]]:
    wins, loses = _as_last_player(view, view.rules.players)
    if sound in loses and "QS" in dict(view.trick.plays).values():
        yield "takes the queen when it could duck", wins[0]
    if "QS" in wins and sound != "QS":
        yield "wins a trick with its own queen", "QS"


def _spades(view: SpadesView, sound: str) -> Iterator[tuple[str, str]]:
    if view.phase == "bidding":
        yield from _three_off(view, sound) if sound != "0" else ()
        return
    wins, loses = _as_last_player(view, view.rules.players)
    if sound in loses and view.on_nil(view.seat):
        yield "takes a trick on a nil", wins[0]
    if sound in wins and view.trick.winner == view.partner and view.on_nil(view.partner):
        yield "leaves its partner's nil winning", loses[0]
    if (
        sound in wins
        and view.trick.winner != view.partner
        and view.account(view.seat).need == view.tricks_left
    ):
        yield "ducks when it needs every trick", loses[0]


def _euchre(view: EuchreView, sound: str) -> Iterator[tuple[str, str]]:
    if view.phase == "bidding":
        for call in (call for call in view.legal if sound == PASS and call in MAKINGS):
            weak = not any(card.suit == MAKINGS[call].trumps or card.rank == "J" for card in view.hand)
            if weak and not MAKINGS[call].alone:
                yield "calls a suit with no trumps", call
    else:
        yield from _gives_a_trick_away(view, sound)


def _gives_a_trick_away(view: View, sound: str) -> Iterator[tuple[str, str]]:
    wins, loses = _as_last_player(view, view.rules.players - len(view.sitting_out))
    ours = bool(wins) and view.trick.winner in view.rules.team_of(view.seat)
    if sound in wins and not ours:
        yield "lets an opponent have the trick", loses[0]
    if sound in loses and ours:
        yield "wastes its best card on its partner's trick", max(wins, key=view.ranking.strength.__getitem__)


_BY_GAME = {
    "hearts": _hearts,
    "spades": _spades,
    "euchre": _euchre,
    "oh-hell": _oh_hell,
    "five-hundred": _five_hundred,
    "whist": _gives_a_trick_away,
}
