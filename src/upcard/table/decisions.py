"""What a seat is asked: its buttons, its playable cards, and the reason against each of the rest."""

from upcard.core.deal import Deal
from upcard.core.view import View
from upcard.table.messages import Choice, Decision, HeldCard
from upcard.table.part import table_part
from upcard.table.wording import Calling, Choosing
from upcard.words import Text, msg


def ask(deal: Deal, view: View, hand: list[HeldCard]) -> Decision:
    """The decision of the seat to act, whose view this is. Marks which cards of its ``hand`` it may use."""
    part = table_part(view.game)
    phase = part.phases.get(view.phase)
    if isinstance(phase, Calling):
        decision = _call(deal, view, phase)
    else:
        _mark(hand, deal)
        decision = _cards(view, phase) if phase else Decision(kind="card", prompt=_prompt_to_play(view))
    if len(deal.legal) == 1:
        decision.forced = deal.legal[0]
    part.refine(decision, view)
    return decision


def _mark(hand: list[HeldCard], deal: Deal) -> None:
    ways: dict[str, list[str]] = {}
    for action in deal.legal:
        ways.setdefault(action.partition(":")[0], []).append(action)
    for card in hand:
        card.actions = ways.get(card.card, [])
        card.why_not = None if card.actions else deal.why_not(card.card)


def _prompt_to_play(view: View) -> Text:
    if not view.hand:
        return msg("table-play-unseen")
    if view.trick is None:
        return msg("table-your-lead")
    led, any_card = view.trick.led, set(view.hand) <= set(view.legal)
    if led is None:
        return msg("table-joker-led" if any_card else "table-your-turn")
    void = not view.ranking.of_suit(view.hand, led)
    return msg("table-void-in-suit" if void and any_card else "table-suit-led", suit=led)


def _cards(view: View, phase: Choosing) -> Decision:
    count = view.step.remaining
    return Decision(
        kind="cards",
        prompt=phase.prompt(count=count),
        title=phase.title,
        confirm=phase.confirm(count=count),
        count=count,
    )


def _call(deal: Deal, view: View, phase: Calling) -> Decision:
    part, choices = table_part(view.game), []
    for action in part.offered(view, phase.calls):
        call = part.call(view, action)
        choices.append(
            Choice(
                action=action,
                text=call.text,
                # A button that acts at once is named for what it does.
                spoken=call.deed if phase.control in ("row", "words") else call.spoken,
                place=call.place,
                why_not=None if action in deal.legal else deal.why_not(action),
                value=call.value,
            )
        )
    return Decision(
        kind=phase.control,
        prompt=phase.prompt,
        title=phase.title,
        confirm=phase.confirm,
        choices=choices,
    )
