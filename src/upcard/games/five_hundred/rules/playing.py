"""Which cards may be played in Five Hundred. Beyond following suit, it is all about the joker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from upcard.core.cards import CARDS, JOKER, SUITS, without
from upcard.games.five_hundred.rules.calls import GIVE_JOKER, LEAD_JOKER
from upcard.words import Message, msg

if TYPE_CHECKING:
    from upcard.games.five_hundred.rules.deal import FiveHundredDeal


def legal(deal: FiveHundredDeal) -> tuple[str, ...]:
    play = deal.play
    if followers := play.followers():
        return followers
    hand = play.hands[play.turn]
    if play.ranking.suit[JOKER] or JOKER not in hand:
        return hand
    if play.trick:
        return (JOKER,) if deal.misere and deal.rules.joker_forced else hand
    # Giving the joker a suit is offered beside the first lead. A phase of its own would tell the
    # table who holds it.
    may_give = deal.rules.joker_given_suit and deal.contract and not play.tricks
    gifts = [GIVE_JOKER + suit for suit in SUITS] if may_give else []
    return (*without(hand, JOKER), *_joker_leads(deal), *gifts)


def _joker_leads(deal: FiveHundredDeal) -> list[str]:
    rule, play = deal.rules.joker_lead, deal.play
    if rule == "no-suit":
        return [JOKER]
    barred = {trick.led for trick in play.tricks} if rule == "unled-suit" else set()
    leads = [] if rule == "last-trick" else [LEAD_JOKER + suit for suit in SUITS if suit not in barred]
    return leads or ([JOKER] if len(play.hands[play.turn]) == 1 else [])


def why_not(deal: FiveHundredDeal, action: str) -> Message:
    """Why the seat to play can't play a card that it holds."""
    play, rules = deal.play, deal.rules
    if action.startswith(GIVE_JOKER):
        if rules.joker_given_suit:
            return msg("five-hundred-rules-joker-suit-too-late")
        return msg("five-hundred-rules-joker-suit-not-played")
    if action.startswith(LEAD_JOKER):
        if play.trick or play.ranking.suit[JOKER]:
            return msg("five-hundred-rules-joker-names-only-when-led")
        if rules.joker_lead == "last-trick" and not _joker_leads(deal):
            return msg("five-hundred-rules-joker-last-trick-only")
        if rules.joker_lead in ("no-suit", "last-trick"):
            return msg("five-hundred-rules-joker-calls-no-suit")
        return msg("five-hundred-rules-joker-suit-was-led", suit=action[-1])
    if play.trick and play.trick.led:
        if play.followers():
            return play.ranking.why_follow(play.hands[play.turn], play.trick.led, CARDS[action])
        return msg("five-hundred-rules-must-play-joker", led=play.trick.led)
    if rules.joker_lead == "last-trick":
        return msg("five-hundred-rules-joker-last-trick-only")
    if leads := _joker_leads(deal):
        return msg("five-hundred-rules-joker-must-name-suit", example=leads[0])
    return msg("five-hundred-rules-joker-all-suits-led")
