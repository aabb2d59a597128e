"""Plays a lesson through on a real table, and keeps what the screen would be sent."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from upcard import catalog
from upcard.core.game import Game
from upcard.lessons import basics
from upcard.lessons.script import Ask, Exercise, GameLesson, Say
from upcard.table.messages import Frame, Scene, Update
from upcard.table.notes import Notes, solo_players
from upcard.table.table import Table
from upcard.words import Text, msg

BASICS = "basics"
_LEARNER = 0


@dataclass(kw_only=True)
class LessonPage:
    text: Text
    update: Update
    """What happens on the table before the text is read."""
    step: int
    """How many sentences of the lesson come before this one."""
    answers: dict[str, int] = field(default_factory=dict)
    """For each right move, with its cards sorted, the page that follows."""
    otherwise: Text = ""
    next: int | None = None
    """The page that follows a sentence which asks for nothing. Null ends the lesson."""


@dataclass(kw_only=True)
class Lesson:
    pages: list[LessonPage]
    """It begins on the first. Each right move has a branch of its own."""
    steps: int


def names() -> list[str]:
    return [BASICS, *(game for game in catalog.GAMES if catalog.has_part(game, "lesson"))]


def lesson(name: str) -> Lesson:
    """A game's own lesson, or the basics."""
    if name != BASICS:
        return _Writer(name, catalog.part(name, "lesson", GameLesson).EXERCISES).lesson()
    written = _Writer(catalog.DEFAULT, basics.EXERCISES).lesson()
    for page in written.pages:
        assert page.update.about
        page.update.about.title = basics.TITLE
        for frame in page.update.frames:
            _only_tricks(frame.scene)
    return written


class _Writer:
    def __init__(self, game: str, exercises: Sequence[Exercise]) -> None:
        self._game = game
        self._pages: list[LessonPage] = []
        self._lines = [line for exercise in exercises for line in (exercise, *exercise.script)]
        self._starts: dict[int, int] = {}

    def lesson(self) -> Lesson:
        self._begin(0)
        return Lesson(pages=self._pages, steps=self._sentences_before(len(self._lines)))

    def _sentences_before(self, at: int) -> int:
        return sum(isinstance(line, Say | Ask) for line in self._lines[:at])

    def _begin(self, at: int) -> int | None:
        """The first page of the exercise at this line. All the branches of the one before meet there."""
        if at == len(self._lines):
            return None
        if at not in self._starts:
            exercise = self._lines[at]
            assert isinstance(exercise, Exercise)
            table = _seated(self._game, exercise)
            self._starts[at] = len(self._pages)
            self._write(at + 1, table, table.opening(_LEARNER).frames)
        return self._starts[at]

    def _write(self, at: int, table: Table, frames: list[Frame]) -> int | None:
        """The next page from this line on. `frames` have yet to be shown."""
        line = self._lines[at] if at < len(self._lines) else None
        if line is None or isinstance(line, Exercise):
            return self._begin(at)
        if isinstance(line, str):
            return self._write(at + 1, table, frames + _played(table, line))

        shown, held_back = _until_gathered(frames) if isinstance(line, Say) else (frames, [])
        shown = shown or table.sync(_LEARNER).frames
        number, update = len(self._pages), Update(revision=0, frames=shown, sheet=[], about=table.about())
        page = LessonPage(text=line.text, update=update, step=self._sentences_before(at))
        self._pages.append(page)
        if isinstance(line, Say):
            page.next = self._write(at + 1, table, held_back)
        else:
            page.answers = self._branches(at, line, table)
            if len(page.answers) < len(table.game.legal_actions()):
                page.otherwise = line.text.attribute("otherwise")
        _quieten(page)
        self._number(page, at)
        return number

    def _number(self, page: LessonPage, at: int) -> None:
        """Each exercise is the first deal of its own game, but must look like the next of the lesson."""
        begun, total = (sum(isinstance(line, Exercise) for line in self._lines[:end]) for end in (at, None))
        title = msg("lessons-example", number=begun, examples=total)
        for frame in page.update.frames:
            frame.scene.deal, frame.scene.title = begun, title
            if frame.event.kind == "deal":
                frame.event.said = title

    def _branches(self, at: int, asked: Ask, table: Table) -> dict[str, int]:
        answers = {}
        for move in map(str.split, asked.right.split(",")):
            if move[0] in table.game.legal_actions():
                branch = table.draft()
                page = self._write(at + 1, branch, branch.play_for(_LEARNER, *move)[_LEARNER].frames)
                assert page is not None, "A lesson ends on a sentence to read."
                answers[" ".join(sorted(move))] = page
        return answers


def _seated(game: str, exercise: Exercise) -> Table:
    dealt = _dealt(game, exercise)
    for action in exercise.opening.split():
        dealt = dealt.apply(action)
    return Table(dealt, Notes(id="lesson", players=solo_players("", ["casual"] * (dealt.rules.players - 1))))


def _dealt(game: str, exercise: Exercise) -> Game:
    rules = catalog.PRESETS[game].edited(exercise.options)
    parts = [part.split() for part in exercise.hands.split("|")]
    rest = [card for card in rules.cards if not any(card in part for part in parts)]
    while short := [hand for hand in parts[: rules.players] if len(hand) < len(parts[_LEARNER])]:
        min(short, key=len).append(rest.pop())
    deal = " | ".join(map(" ".join, parts))
    return catalog.new_game(
        game, seed=0, dealer=exercise.dealer, scores=None, deals=[deal], **exercise.options
    )


def _played(table: Table, actions: str) -> list[Frame]:
    frames = []
    for action in actions.split():
        seat = table.game.turn
        assert seat, f"It is the learner who is to act, and not the player of {action}."
        frames += table.play_for(seat, action)[_LEARNER].frames
    return [frame for frame in frames if frame.event.kind != "sync"]


def _until_gathered(frames: list[Frame]) -> tuple[list[Frame], list[Frame]]:
    """If they end in a finished trick: those up to its last card, and the rest."""
    events = [frame.event.kind for frame in frames]
    last_card = len(events) - events[::-1].index("play") if "play" in events else len(events)
    return (frames[:last_card], frames[last_card:]) if "trick" in events[last_card:] else (frames, [])


def _quieten(page: LessonPage) -> None:
    """Leave only what the sentence asks for."""
    for frame in page.update.frames:
        scene = frame.scene
        scene.can_undo = scene.can_finish = False
        if not page.answers or frame is not page.update.frames[-1]:
            scene.decision = None
        elif scene.decision:
            scene.decision.tips, scene.decision.forced = [], None
    if not page.answers:
        present = page.update.frames[-1].scene
        present.status = ""
        for seat in present.seats:
            seat.to_act = False


def _only_tricks(scene: Scene) -> None:
    scene.heading, scene.bids = [], []
    scene.trumps = None if scene.trumps == "NT" else scene.trumps
    for seat in scene.seats:
        seat.chip = None
