"""The part of a screen that reads its board aloud. With speech off it takes no key."""

from collections.abc import Callable, Sequence

import pygame
from pygame.event import Event

from resonance_cave.corral.model import QUESTION, Cell, Cells, Direction, Puzzle, in_reading_order
from resonance_cave.corral.rules import Count, judge
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.slides import Slide
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import DIRECTIONS, FINDING, Action, Press
from resonance_cave.words import _
from resonance_cave.words.corral import aloud, phrases

# What a slide is about comes before what it rests on.
_NAMED = (Sign.WRONG_MARK, Sign.SETTLED, Sign.SUBJECT, Sign.BASIS)


def _trial_ended(was: Sheet, now: Sheet) -> str:
    if not was.on_trial:
        return _("The trial is over.")
    return _("Trial kept.") if now.marks == was.marks else _("Trial discarded.")


class Reader:
    """It asks its screen for the `sheet`, any `slide` that is showing, and a word of `progress`."""

    def __init__(
        self,
        game: Game,
        board: ScreenBoard,
        sheet: Callable[[], Sheet],
        slide: Callable[[], Slide | None] = lambda: None,
        progress: Callable[[], str] = lambda: "",
    ) -> None:
        self._game, self._board = game, board
        self._sheet, self._slide, self._progress = sheet, slide, progress
        self._before: tuple[Puzzle, Cell, Sheet] | None = None
        self._last_listed: Cells = frozenset()

    # What it says.

    def square(self, *, placed: bool = True) -> str:
        cell, sheet = self._board.cursor, self._sheet()
        what = aloud.sentence(
            aloud.content(self._board.puzzle(), sheet.marks, cell),
            _("on trial") if cell in sheet.on_trial else "",
            _("crossed out") if cell in sheet.crossed else "",
        )
        return phrases.sentences(what, aloud.sentence(phrases.place(cell)) if placed else "")

    def grid(self) -> str:
        return aloud.rows(self._board.puzzle(), self._sheet().marks)

    def follow(self) -> None:
        """Say what has become of the cursor and the marks, whatever it was that changed them."""
        speech = self._game.speech
        if not speech.is_on:
            self._before = None
            return
        now = puzzle, cell, sheet = self._board.puzzle(), self._board.cursor, self._sheet()
        was_puzzle, was_at, was = self._before or now
        self._before = now
        changed = sheet.marks.rock ^ was.marks.rock | sheet.marks.cave ^ was.marks.cave
        if bool(sheet.checkpoint) != bool(was.checkpoint):
            speech.say(self._trial_begun() if sheet.checkpoint else _trial_ended(was, sheet))
        if changed:
            self._last_listed = frozenset()
        if cell != was_at:
            speech.say(self.square(placed=not speech.is_brief))
        elif changed == {cell} or cell in sheet.crossed ^ was.crossed:
            speech.say(self.square(placed=False))
        elif changed:
            self._last_listed = changed
            speech.say(aloud.marked(sheet.marks, changed))
        elif puzzle.clues.get(cell) != was_puzzle.clues.get(cell):
            speech.say(self.square(placed=False))

    def forget(self) -> None:
        """The screen will say for itself what it now shows."""
        self._before = None

    def _trial_begun(self) -> str:
        sentence = _(
            "Trial begun. Your earlier marks are locked. {retrace} keeps it, {restart} discards it."
        )
        return sentence.format_map(self._game.control_names())

    # Input.

    def press(self, press: Press) -> bool:
        """True for a direction that moves nothing: by ear, wrapping round loses the player."""
        if not (self._game.speech.is_on and press.action in DIRECTIONS):
            return False
        puzzle, (x, y) = self._board.puzzle(), self._board.cursor
        dx, dy = DIRECTIONS[press.action]
        if press.shift:
            way = Direction((dx, dy))
            self._game.speech.say(aloud.toward(puzzle, self._sheet().marks, (x, y), way))
        elif puzzle.contains((x + dx, y + dy)):
            return False
        else:
            self._game.audio.play("blocked")
            self._game.speech.say(aloud.sentence(_("edge")))
        return True

    def intercept_key(self, event: Event) -> bool:
        game = self._game
        if not game.speech.is_on or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return False
        said = self._answer(event)
        game.speech.say(said)
        return bool(said)

    def _answer(self, event: Event) -> str:
        puzzle, marks, (x, y) = self._board.puzzle(), self._sheet().marks, self._board.cursor
        shift = event.mod & pygame.KMOD_SHIFT
        action = self._game.keymap.bound_to(event.key, event.scancode)
        if action in FINDING:
            way = FINDING[action]
            return self._fault(way) if shift else self._number(way)
        if action is Action.HOME:
            return phrases.sentences(self.square(), self._progress())
        if action is Action.END:
            return aloud.column(puzzle, marks, x) if shift else aloud.row(puzzle, marks, y)
        return self._named() if action is Action.JUMP else ""

    def _number(self, way: int) -> str:
        puzzle = self._board.puzzle()
        counts = judge(puzzle, self._sheet().marks).numbers.items()
        cells = [c for c, count in counts if count is not Count.RIGHT]
        cells = [cell for cell in cells if puzzle.clues[cell] != QUESTION]
        return self._go(cells, way) if cells else _("No number is unfinished.")

    def _fault(self, way: int) -> str:
        faults = judge(self._board.puzzle(), self._sheet().marks).faults
        if not faults:
            return _("No rule is broken.")
        places = [in_reading_order(fault.cells)[0] for fault in faults]
        square = self._go(in_reading_order(set(places)), way)
        here = [f for f, at in zip(faults, places, strict=True) if at == self._board.cursor]
        self._last_listed = frozenset(cell for fault in here for cell in fault.cells)
        return phrases.sentences(*map(aloud.fault, here), square)

    def _named(self) -> str:
        slide = self._slide()
        signed = (slide.diagram.cells(sign) for sign in _NAMED) if slide else ()
        listed = set(filter(self._board.puzzle().contains, self._last_listed))
        if not (cells := in_reading_order(next(filter(None, signed), listed))):
            return _("No square has been named.")
        square = self._go(cells, 1)
        which = _("{number} of {count}").format(
            number=cells.index(self._board.cursor) + 1, count=len(cells)
        )
        return phrases.sentences(square, aloud.sentence(which) if len(cells) > 1 else "")

    def _go(self, cells: Sequence[Cell], way: int) -> str:
        """To the next of `cells`, which are in reading order, and after the last to the first."""
        x, y = self._board.cursor
        ahead = [c for c in cells[::way] if ((c[1] - y) or (c[0] - x)) * way > 0]
        self._board.cursor = (ahead or cells[::way])[0]
        self._board.reveal({self._board.cursor})
        self.forget()
        return self.square()
