"""Scenes and events as text. Names go through ``Text``, so that none is read as markup."""

import re
from collections.abc import Iterable, Iterator

from rich.console import Group
from rich.table import Table
from rich.text import Text

from upcard.core.cards import CARDS, JOKER, SUIT_NAMES, SUIT_SYMBOLS
from upcard.table.messages import (
    Decision,
    Frame,
    HeldCard,
    Pile,
    Scene,
    SeatScene,
    SheetHead,
    SheetRow,
    TrickScene,
)
from upcard.table.wording import count, trumps_are

_LISTED = 5
"""A longer run of choices is shortened to its ends."""


def card(code: str) -> Text:
    face = CARDS[code]
    if not (face.rank and face.suit):
        return Text(face.name.capitalize(), "bold magenta")
    rank = "10" if face.rank == "T" else face.rank
    return Text(rank + SUIT_SYMBOLS[face.suit], "bold red" if face.suit in "DH" else "bold")


def cards(codes: Iterable[str | None]) -> Text:
    """None is a card face down."""
    return Text(" ").join(card(code) if code else Text("?") for code in codes)


def marked(text: str) -> Text:
    pieces = re.split(r"\[(\w+)\]", text)
    return Text("").join(card(piece) if at % 2 else Text(piece) for at, piece in enumerate(pieces))


def _hand(hand: list[HeldCard]) -> Text:
    return cards(held.card for held in hand)


def pile(lying: Pile) -> Text:
    return Text.assemble(f"{lying.name}: ", cards(lying.cards))


def trick(scene: Scene, played: TrickScene) -> Text:
    return Text(", ").join(Text.assemble(scene.seats[p.seat].name, " ", card(p.card)) for p in played.plays)


def event(frame: Frame) -> Text | None:
    """One line on what has just happened, if it needs one."""
    scene, happened = frame.scene, frame.event
    who = "" if happened.seat is None else scene.seats[happened.seat].name
    if happened.kind in ("deal", "sync", "undo"):
        line = Text(f"\n{scene.title}. Dealer: {scene.seats[scene.dealer].name}.", "bold")
        # The others may take it up before the player is asked anything.
        turned = scene.middle if scene.middle and any(scene.middle.cards) else None
        return Text.assemble(line, " ", pile(turned), ".") if turned else line
    if happened.kind == "play" and happened.action and scene.trick:
        line, led = Text.assemble(f"  {who}: ", card(happened.action)), scene.trick.led
        if happened.action == JOKER and len(scene.trick.plays) == 1 and led and led != scene.trumps:
            line.append(f", calling {SUIT_NAMES[led]}")
        if happened.news:
            line.append(f"\n  {happened.news}.", "bold")
        return line
    if happened.kind == "trick":
        return Text(f"  Trick to {who}.\n", "italic")
    return Text(f"  {happened.said}.") if happened.said else None


def _seat(scene: Scene, seat: SeatScene) -> Text:
    line = Text(f"{seat.name} ({seat.score})")
    facts = [marked(seat.chip.text)] if seat.chip else []
    if seat.taken and scene.counts_tricks:
        facts.append(Text(count(seat.taken, "trick")))
    if facts:
        line += Text(": ") + Text(", ").join(facts)
    return line


def position(scene: Scene) -> Iterator[Text]:
    """What a player needs in sight in order to decide."""
    facts = [Text(scene.title), *map(marked, scene.heading)]
    if scene.trumps:
        facts.append(Text(trumps_are(scene.trumps)))
    if scene.trump_card:
        facts[-1] += Text.assemble(" (", card(scene.trump_card), " turned)")
    yield Text(". ").join(facts) + Text(".")
    yield Text(" | ").join(_seat(scene, seat) for seat in scene.seats)
    for seat in scene.seats:
        if seat.partner:
            yield Text(f"{seat.partner}: {seat.name}")
        if seat.seat != scene.seat and (seat.shown or seat.face_up):
            yield Text.assemble(f"{seat.name} shows: ", _hand(seat.shown) or cards([seat.face_up]))
    if scene.middle and any(scene.middle.cards):
        yield pile(scene.middle)
    if scene.arrow is not None:
        yield Text(f"Your cards will go to {scene.seats[scene.arrow].name}.")
    if scene.trick:
        yield Text.assemble("On the table: ", trick(scene, scene.trick))
    if scene.hand:
        yield Text.assemble("Your hand: ", _hand(scene.hand))
    for how in dict.fromkeys(held.new for held in scene.hand if held.new):
        yield Text.assemble(f"{how.capitalize()}: ", _hand([held for held in scene.hand if held.new == how]))


def prompt(scene: Scene, decision: Decision) -> Text:
    """The question, with what may be typed."""
    if decision.kind == "cards":
        return Text(decision.prompt)
    if decision.kind != "card":
        return Text(f"{decision.prompt} ({', '.join(_calls(decision))})")
    actions = [action for held in scene.hand for action in held.actions] or [decision.forced or ""]
    if decision.offer:
        actions += [choice.action for choice in decision.offer.choices]
    ways = [card(action) if action in CARDS else Text(action) for action in actions]
    return Text.assemble(f"{decision.prompt} (", Text(" ").join(ways), ")")


def _calls(decision: Decision) -> list[str]:
    if decision.kind == "words":
        return [choice.spoken.lower() for choice in decision.choices if not choice.why_not]
    main = [choice for choice in decision.choices if choice.place == "main"]
    legal = [choice.action for choice in main if choice.why_not is None]
    others = [choice.action for choice in decision.choices if choice.place != "main" and not choice.why_not]
    if len(legal) <= _LISTED:
        return legal + others
    if decision.kind == "pack":
        return ["any card", *others]
    every = [choice.action for choice in main]
    between = every[every.index(legal[0]) : every.index(legal[-1])]
    return [f"{legal[0]} to {legal[-1]}", *(f"not {bid}" for bid in between if bid not in legal), *others]


def summary(scene: Scene, row: SheetRow) -> Group:
    """How the deal of a ``score`` frame came out."""
    assert scene.summary is not None
    title, note, columns = scene.summary.title, scene.summary.note, scene.summary.columns
    table = _grid("", *(column.title for column in columns), "Points", "Total", "")
    for at, seat in enumerate(scene.seats):
        points = Text(f"{row.points[at]:+}", "green" if row.made[at] else "")
        workings = Text(", ".join(f"{line.text} {line.points:+}" for line in scene.summary.workings[at]))
        cells = (column.cells[at] for column in columns)
        table.add_row(Text(seat.name), *cells, points, str(row.scores[at]), workings)
    excuses = [Text(f"{scene.seats[said.seat].name}: “{said.text}”") for said in scene.summary.excuses]
    return Group(Text(f"{title}. {note}" if note else f"{title}.", "bold"), table, *excuses)


def sheet(scene: Scene, head: SheetHead, rows: list[SheetRow]) -> Table:
    """Each seat's total after each deal."""
    table = _grid(head.column, *(seat.name for seat in scene.seats))
    for row in rows:
        label = marked(row.label.text) + Text(" ") if row.label else Text()
        label.append(row.note or "")
        cells = zip(row.scores, row.cells, row.made, strict=True)
        table.add_row(
            label, *(Text(f"{score} ({cell})", "green" if made else "") for score, cell, made in cells)
        )
    return table


def _grid(*titles: str) -> Table:
    table = Table(box=None, header_style="bold", padding=(0, 2, 0, 0))
    for title in titles:
        table.add_column(Text(title))
    return table


def result(scene: Scene) -> Text:
    names = [scene.seats[seat].name for seat in scene.winners]
    label = "Winner" if len(names) == 1 else "Winners"
    return Text(f"{label}: {' and '.join(names)}, with {scene.seats[scene.winners[0]].score}.", "bold")
