"""One sitting at the terminal: ask, play, let the computer players answer, save."""

from collections.abc import Callable

from rich.console import Console

import upcard
from upcard.cli.advise import report
from upcard.cli.terminal import drawing
from upcard.core.card_lists import read_list
from upcard.core.cards import Hand
from upcard.core.errors import SetupError
from upcard.core.notation import read_card
from upcard.table.messages import Act, Decision, Finish, Request, Scene, SheetRow, Undo, Update
from upcard.table.table import Refused, Table
from upcard.words import Text, msg


def _chosen(typed: str, decision: Decision, pack: Hand) -> list[str]:
    """The cards, without the verb that people begin with: "pass AS KS QS"."""
    verb, _, rest = typed.partition(" ")
    cards = rest if str(decision.confirm).lower().split()[:1] == [verb.lower().rstrip(",:")] else typed
    try:
        return list(read_list(cards, pack))
    except SetupError as error:
        if decision.count > 1:
            raise Refused(error.cause) from None
        # The game may have a name of its own for one card.
        return [cards]


class Sitting:
    def __init__(self, table: Table, save: Callable[[str], None], console: Console) -> None:
        self.table, self.save, self.console = table, save, console
        [self.seat] = table.people
        self.sheet: list[SheetRow] = []

    def run(self) -> None:
        """Play until the game ends. Raises ``EOFError`` if the player leaves first."""
        self._say(msg("terminal-welcome", title=self.table.title.text))
        update = self.table.sync(self.seat)
        while True:
            self.save(self.table.record())
            scene = self._show(update)
            if scene.winners:
                self._say(drawing.result(scene), "bold")
                return
            if turn := self.table.bot_turn():
                action = upcard.bot(turn.level, turn.seed).choose(turn.view)
                update = self.table.play_for(turn.seat, action)[self.seat]
            else:
                update = self._ask(scene)

    def _say(self, text: Text, style: str = "") -> None:
        self.console.print(drawing.styled(text, style))

    def _show(self, update: Update) -> Scene:
        if update.sheet is not None:
            self.sheet = update.sheet
        for frame in update.frames:
            # A computer player chooses a card at a time, and nothing shows until it has done.
            unseen = frame.event.kind == "sync" and update.about is None
            if frame.event.kind == "score":
                self.console.print(drawing.summary(frame.scene, self.sheet[-1]))
            elif not unseen and (line := drawing.event(frame)):
                self.console.print(line)
        return update.frames[-1].scene

    def _ask(self, scene: Scene) -> Update:
        decision = scene.decision
        assert decision is not None
        for line in drawing.position(scene):
            self._say(line)
        while True:
            typed = self.console.input(drawing.styled(drawing.prompt(scene, decision)) + ": ").strip()
            try:
                if request := self._read(typed, scene, decision):
                    return self.table.handle(self.seat, request)[self.seat]
            except Refused as refused:
                self._say(refused.text, "yellow")

    def _read(self, typed: str, scene: Scene, decision: Decision) -> Request | None:
        """The request typed, or None if what was typed needed only an answer."""
        revision = self.table.revision
        match typed.lower():
            case "quit" | "exit" | "q" | "save":
                raise EOFError
            case "undo":
                return Undo(revision=revision)
            case "hint":
                self._hint()
            case "finish":
                return Finish(revision=revision)
            case "" if decision.forced:
                return Act(revision=revision, actions=[decision.forced])
            case "help" | "?" | "":
                self._say(msg("terminal-help"))
            case "scores" | "score" if not self.sheet:
                self._say(msg("terminal-no-scores"))
            case "scores" | "score":
                self.console.print(drawing.sheet(scene, self.table.about().sheet_head, self.sheet))
            case "last":
                last = scene.last_trick
                self._say(drawing.trick(scene, last) if last else msg("terminal-no-trick"))
                for pile in scene.recalled:
                    self._say(drawing.pile(pile))
            case _ if decision.kind != "cards":
                return Act(revision=revision, actions=[typed])
            case _:
                cards = _chosen(typed, decision, self.table.game.rules.cards)
                if self._means_it(cards, scene, decision):
                    return Act(revision=revision, actions=cards)
        return None

    def _hint(self) -> None:
        from upcard.coach.library import finished_advice  # NumPy is slow to load, and `casual` needs none.

        table = self.table
        view = table.view_for_hint(self.seat)
        advice = finished_advice(view, [player.name for player in table.notes.players])
        self.save(table.record())
        self._say("\n".join(report(view.game, advice)))

    def _means_it(self, typed: list[str], scene: Scene, decision: Decision) -> bool:
        chosen = set(map(read_card, typed))
        if len(typed) != decision.count or not chosen <= {held.card for held in scene.hand}:
            return True
        for card, warning in decision.warn_if_kept.items():
            if card not in chosen:
                question = msg("terminal-are-you-sure", warning=warning, confirm=decision.confirm)
                return self.console.input(drawing.styled(question)).strip().lower().startswith("y")
        return True
