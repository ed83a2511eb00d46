"""The solver screen: type or bring in a puzzle, then have it solved or play it.

A key is first a digit, then a zoom key, and only then a press. The pointer goes to the zoom's
scroll bars, then to the grid, then to the panel's buttons.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from resonance_cave.corral import formats
from resonance_cave.corral.model import MAX_SIDE, MIN_SIDE, Cells, Marks, Position, Puzzle
from resonance_cave.corral.search import Verdict
from resonance_cave.jobs import TaskError
from resonance_cave.scenes.corral import keys, printing
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.reader import Reader
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.session.draft import (
    Digits,
    Draft,
    drafts,
    typed_character,
    write_draft,
)
from resonance_cave.scenes.corral.session.hand import caption
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.verdict import LiveVerdict
from resonance_cave.scenes.corral.solver.notes import (
    advice,
    fits_note,
    spoken_fits,
    verdict_layers,
    verdict_note,
    verdict_strip,
)
from resonance_cave.scenes.corral.solver.walkthrough import Walkthrough, play_instead
from resonance_cave.scenes.corral.view.chip import Chip
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.corral.view.note import Note, NotePlate, trouble
from resonance_cave.scenes.corral.zoom import Zoom
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import DIRECTIONS, Action, Device, Pointer, Press, Touch
from resonance_cave.shell.theme import Metrics, cut_bottom, cut_right, cut_top
from resonance_cave.shell.widgets import Button, Control, Stepper, Widget
from resonance_cave.storage import kept
from resonance_cave.tasks import corral as tasks
from resonance_cave.tasks.corral import Study
from resonance_cave.words import _
from resonance_cave.words import corral as words
from resonance_cave.words.corral import aloud
from resonance_cave.words.corral import keys as key_words

# Made by this game's generator: easy, medium and hard.
SAMPLES = (
    "cave/5/5/i2h4i5l648k",
    "cave/10/10/j3j2l88h4n7i4l2l55m6icdkaq3h5j6i6l5g",
    "cave/7/7/5p7m35g4g5j4g7m9i5j2",
)
GRID = "grid"
_KEYPAD = ("1234", "5678", "90?")
_SKIP_KEYS = (pygame.K_SPACE, pygame.K_PERIOD, pygame.K_KP_PERIOD)


@dataclass
class _Grid(Control):
    """Lets the board take the focus. The board draws itself."""

    def draw(self, surface: Surface, ui: Metrics) -> None:
        pass


class Solver(PuzzlePage):
    board: ScreenBoard
    reader: Reader

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._drafts = game.shared(drafts)
        self.board = ScreenBoard(game, lambda: self.puzzle, self.diagram)
        self.zoom = Zoom(game, self.board)
        self.reader = Reader(game, self.board, Sheet)
        self.parts = (self.zoom,)
        self.message: Note | None = None
        self._clash: Cells = frozenset()
        self._digits = Digits()
        self._samples_shown = 0
        self.live = LiveVerdict(game.worker)
        # None until the player says. A puzzle that was brought in may be for playing.
        self._shows_forced: bool | None = None

    @property
    def draft(self) -> Draft:
        return self._drafts.now

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    # Editing.

    def receive(self, position: Position) -> None:
        self._edit(Draft.of(position))
        self.reader.forget()
        said = _("Solve it, or play it. Undo brings back what was here before.")
        self.message = Note(caption(position), said, "tick", theme.GOOD)
        self.focus = "solve"
        self.refresh()

    def refuse(self, error: TaskError) -> None:
        self.game.audio.play("blocked")
        self.message = trouble(_("That cannot be read"), str(error))
        self.refresh()

    def _sample(self) -> None:
        self.receive(formats.read(SAMPLES[self._samples_shown % len(SAMPLES)]))
        self._samples_shown += 1
        self.focus = "sample"

    def _type(self, character: str) -> None:
        """An empty `character` rubs the square out."""
        clue = self._digits.clue_for(character, self.draft.most_seen)
        self._edit(self.draft.with_clue(self.board.cursor, clue))
        self.game.audio.play("mark" if clue else "unmark")
        if not self.pointing:
            self.board.reveal({self.board.cursor})
        self._digits.remember(clue)

    def _press_key(self, character: str) -> None:
        self._type(character)
        if not self.pointing and not self._digits.may_go_on(self.draft.most_seen):
            self._jump_to(GRID)

    def _jump_to(self, name: str) -> None:
        self.focus = name
        self._digits.forget()

    def _edit(self, draft: Draft) -> None:
        self._change(partial(self._drafts.add, draft))

    def _change(self, move: Callable[[], object]) -> None:
        before = self.draft
        move()
        self.game.store.keep(kept.DRAFT, write_draft(self.draft))
        self.wait.cancel()
        self.message, self._clash = None, frozenset()
        self._digits.forget()
        width, height = self.draft.width, self.draft.height
        if (width, height) != (before.width, before.height):
            x, y = self.board.cursor
            self.board.cursor = min(x, width - 1), min(y, height - 1)
            self.resize()

    # Solving.

    def _solve(self) -> None:
        self.live.give_way()
        job = self.game.worker.submit(tasks.study, self.puzzle)
        self.wait.begin(
            _("Solving"), job, partial(self._studied, self._walk_through), _("No verdict")
        )

    def _play(self) -> None:
        if not self.puzzle.clues:
            self.message = trouble(_("Nothing to play"), _("Enter some numbers, or press Sample."))
            return
        self.live.give_way()
        job = self.game.worker.submit(tasks.vet, self.puzzle)
        then = partial(play_instead, self.game, self.draft.position)
        self.wait.begin(
            _("Checking the puzzle"), job, partial(self._studied, then), _("No verdict")
        )

    def _walk_through(self, study: Study) -> None:
        self.game.push(Walkthrough(self.game, self.draft.position, study))

    def _studied(self, then: Callable[[Study], None], study: Study) -> None:
        if study.solution.answers:
            then(study)
            return
        self.game.audio.play("blocked")
        said = words.describe_verdict(study.puzzle, study.solution, study.clash)
        hopeless = study.solution.verdict is Verdict.NONE
        self.message = trouble(_("No answer") if hopeless else _("No verdict"), said)
        self._clash = study.clash
        self.refresh()

    # Input.

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._digits.tick(seconds)
        if self.wait.busy or self.game.scene is not self:
            self.live.give_way()
        elif self.live.tick(seconds):
            self.refresh()

    def tick_unseen(self, seconds: float) -> None:
        self.live.give_way()

    def leave(self) -> None:
        super().leave()
        self.live.give_way()

    def intercept_key(self, event: Event) -> bool:
        if character := typed_character(event):
            self.focus = GRID
            self._type(character)
            return True
        if event.key in _SKIP_KEYS and self.focus == GRID:
            cells = self.puzzle.cells
            self._put_cursor(cells[(cells.index(self.board.cursor) + 1) % len(cells)])
            self.board.reveal({self.board.cursor})
            return True
        return self.zoom.intercept_key(event) or self.reader.intercept_key(event)

    def press(self, press: Press) -> None:
        action, on_grid = keys.meaning(keys.TYPING, press).action, self.focus == GRID
        if action in (Action.UNDO, Action.REDO):
            self._change(self._drafts.undo if action is Action.UNDO else self._drafts.redo)
        elif action is Action.ERASE:
            self._type("")
        elif action is Action.ZOOM:
            self.zoom.cycle()
        elif action is Action.MENU:
            self.focus = "solve" if on_grid else GRID
        elif action is Action.BACK and not on_grid and self.game.device is Device.PAD:
            self._jump_to(GRID)
        elif on_grid and action is Action.CONFIRM:
            if self.game.device is Device.PAD:
                self._jump_to("6")
            else:
                self._solve()
        elif on_grid and self.reader.press(press):
            return
        elif on_grid and action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            cell = self.board.cursor[0] + dx, self.board.cursor[1] + dy
            if self.puzzle.contains(cell):
                self._put_cursor(cell)
                self.board.reveal({cell})
            elif dx > 0 and not press.repeat:
                self.focus = "5"
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> bool:
        if self.zoom.point(pointer):
            return True
        if (cell := self.board.cell_under(pointer.place)) is None:
            return super().point(pointer)
        self.focus = GRID
        if pointer.touch is Touch.DOWN:
            self._put_cursor(cell)
            if pointer.secondary:
                self._type("")
        return True

    def scroll(self, notches: int) -> None:
        if isinstance(stepper := self.control(self.focus), Stepper):
            stepper.adjust(-1 if notches > 0 else 1)
        else:
            self.zoom.scroll(notches)

    def _put_cursor(self, cell: tuple[int, int]) -> None:
        self.board.cursor, self.message = cell, None
        self._digits.forget()

    # What is said.

    def introduction(self) -> list[str]:
        return [] if self.game.speech.is_brief else [key_words.typing(self.game.control_names())]

    def spoken_messages(self) -> list[str]:
        note, survey = self.message or self._advice(), self.live.survey
        fits = spoken_fits(self.live.fits) if self.live.fits and self.focus == GRID else ""
        # A first glance is not worth saying, since a longer look follows it.
        is_sure = survey and survey.exact and survey.puzzle == self.puzzle
        verdict = verdict_note(survey, busy=False).spoken() if is_sure else ""
        return [note.spoken() if self.message or note.is_trouble else fits, verdict]

    def spoken_cursor(self) -> str:
        return self.reader.square() if self.focus == GRID else ""

    def spoken_keys(self) -> list[str]:
        if self.focus != GRID:
            return super().spoken_keys()
        names = self.game.control_names()
        return [key_words.typing(names), key_words.reading(names), key_words.whereabouts(names)]

    def spoken_text(self) -> list[str]:
        """What was typed comes first. The keypad's digits would only be noise."""
        shown, typed = self.diagram().marks, self.draft.position.marks
        forced = aloud.marked(shown, shown.rock | shown.cave) if shown != typed else ""
        rest = (text for text in super().spoken_text() if text not in set("".join(_KEYPAD)))
        forced = forced and _("Forced by the numbers. {marks}").format(marks=forced)
        return [self.reader.grid(), forced, *rest]

    # What is shown.

    def resize(self) -> None:
        # Its buttons must not slide from under the pointer while they resize the grid.
        self.board.lay_out(fixed_panel=True)
        self.zoom.restore()

    def refresh(self) -> None:
        self.live.watch(self.puzzle, self.board.cursor)
        super().refresh()

    @property
    def shows_forced(self) -> bool:
        is_as_brought = self.draft.position is self.draft.brought
        return not is_as_brought if self._shows_forced is None else self._shows_forced

    def _toggle_forced(self) -> None:
        self._shows_forced = not self.shows_forced

    def diagram(self) -> Diagram:
        cursor = Sign.CURSOR if self.focus == GRID or self.pointing else Sign.HOVER
        wrong = Layer(Sign.WRONG_NUMBER, self._clash | self._too_large())
        layers = *verdict_layers(self.live.survey), wrong, Layer(cursor, {self.board.cursor})
        marks, survey = self.draft.position.marks, self.live.survey
        if survey and self.shows_forced:
            numbers = self.puzzle.clues.keys()  # The survey may be of a moment ago.
            marks = Marks(
                survey.forced.rock.difference(numbers), survey.forced.cave.difference(numbers)
            )
        return Diagram(self.puzzle, marks, layers)

    def build(self) -> list[Widget]:
        px, area, draft = self.ui.px, self.board.panel.copy(), self.draft
        header = self.header(area, _("Solver"))

        spare = max(0, area.height - self.ui.font(512))

        def row(count: int) -> list[Rect]:
            return theme.columns(cut_top(area, px(37) + spare // 12, px(4)), count, px(4))

        across, down = row(2)
        cut_top(area, px(3) + spare // 12)
        squares = self.board.square((0, 0)).union(self.board.square(self.puzzle.cells[-1]))
        widgets: list[Widget] = [
            _Grid(
                squares.clip(self.board.lens.window), "", name=GRID, said=aloud.size(self.puzzle)
            ),
            self._side(across, "width", _("{side} wide"), draft.width),
            self._side(down, "height", _("{side} high"), draft.height),
        ]
        for characters in _KEYPAD:
            boxes = row(4)
            for box, key in zip(boxes, characters, strict=False):
                said = _("question mark") if key == "?" else ""
                press = partial(self._press_key, key)
                widgets.append(Chip(box, key, press, name=key, said=said, size=20))
        erase = partial(self._press_key, "")
        widgets.append(Button(boxes[-1], "", erase, "erase", name="erase", said=_("Rub out")))
        cut_top(area, px(3) + spare // 12)
        commands: dict[str, tuple[str, Callable[[], object]]] = {
            "sample": (_("Sample"), self._sample),
            "paste": (_("Paste"), self.paste),
            "share": (_("Share"), partial(printing.share, self, self.puzzle)),
            "undo": (_("Undo"), partial(self._change, self._drafts.undo)),
            "redo": (_("Redo"), partial(self._change, self._drafts.redo)),
            "clear": (_("Clear"), partial(self._edit, Draft(draft.width, draft.height, {}))),
        }
        for box, (name, (label, act)) in zip(row(3) + row(3), commands.items(), strict=True):
            widgets.append(Chip(box, label, act, name=name, size=15))
        cut_top(area, px(3) + spare // 12)
        solve, play = theme.columns(cut_bottom(area, px(48), px(6)), 2, px(5))
        note = self.message or self._advice()
        if self.puzzle.clues and not note.is_trouble:
            box = cut_top(area, self.ui.font(66 / self.ui.text_excess), px(6))
            eye, shown = cut_right(box, px(40), px(4)), self.shows_forced
            said = _("Hide the forced squares") if shown else _("Show the forced squares")
            widgets.append(
                Button(eye, "", self._toggle_forced, "eye", name="forced", primary=shown, said=said)
            )
            widgets += verdict_strip(self.ui, box, self.live.survey, self.live.busy)
        return [
            *widgets,
            Button(solve, _("Solve"), self._solve, "hint", name="solve", primary=True),
            Button(play, _("Play it"), self._play, "pencil", name="play-it"),
            NotePlate(area, note, 16).fitted(self.ui),
            *header,
        ]

    def _side(self, box: Rect, name: str, wording: str, side: int) -> Stepper:
        def change(index: int) -> None:
            sides = {"width": self.draft.width, "height": self.draft.height, name: MIN_SIDE + index}
            self._edit(replace(self.draft, width=sides["width"], height=sides["height"]))

        values = tuple(wording.format(side=n) for n in range(MIN_SIDE, MAX_SIDE + 1))
        said = _("Wide") if name == "width" else _("High")
        return Stepper(box, "", values, side - MIN_SIDE, change, str(side), name=name, said=said)

    def _too_large(self) -> Cells:
        most = self.draft.most_seen
        return frozenset(cell for cell, clue in self.puzzle.clues.items() if clue > most)

    def _advice(self) -> Note:
        if self._too_large():
            said = _("In a grid of this size, no square can see more than {most}.")
            return trouble(_("Too large"), said.format(most=self.draft.most_seen))
        if self.live.fits:
            return fits_note(self.live.fits)
        return advice(self.game, bool(self.puzzle.clues), bool(self.board.lens.closest))
