"""Playing a puzzle: marks, trials, undo, hints, the time and the win."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame.event import Event

from resonance_cave.corral.model import Cell, Mark, Marks, Position, Puzzle
from resonance_cave.corral.rules import Judgement, Sight, judge, sight
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral import play_panel, printing
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.play_menu import menu
from resonance_cave.scenes.corral.screen import GridPage, PuzzlePage
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.hand import Hand
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.stroke import Stroke
from resonance_cave.scenes.corral.session.supply import prepare_puzzle, take_puzzle
from resonance_cave.scenes.corral.view.celebration import Celebration
from resonance_cave.scenes.corral.view.diagram import (
    Diagram,
    Layer,
    Sign,
    judgement_layers,
    sight_layers,
)
from resonance_cave.scenes.corral.zooming import ZoomPage
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import DIRECTIONS, Action, Pointer, Press, Touch
from resonance_cave.shell.layout import Layout
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _

# Which way each key turns a square through clear, rock and dot.
_TURNS = {Action.CONFIRM: 1, Action.DIG: -1, Action.ERASE: 0}
# While no chain has pages to turn, its two buttons have these jobs.
_SECOND_JOBS = {Action.PREVIEW: Action.ZOOM, Action.RETRACE: Action.TRIAL}
_SECONDS_BETWEEN_SAVES = 15


def start_new_puzzle(page: PuzzlePage) -> None:
    game = page.game
    if page.waiting:
        return

    def deal(position: Position) -> None:
        prepare_puzzle(game)
        play(game, position)

    game.shared(Hand).ask_to_give_up(
        lambda: page.wait(_("Making a puzzle"), take_puzzle(game), deal, _("No puzzle"))
    )


def play(game: Game, position: Position, unaided: bool = True) -> None:
    """Take `position` in hand, and play it straight above Cave Puzzle's first screen."""
    hand = game.shared(Hand)
    if position is not hand.position:
        hand.take(position, unaided)
    above_home = next((scene for scene in game.scenes if isinstance(scene, GridPage)), None)
    if above_home:
        game.replace(above_home, Play(game, position))
    else:
        game.push(Play(game, position))


class Play(ZoomPage):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self.position = position
        self._hand = game.shared(Hand)
        self.history, self.watch = self._hand.history, self._hand.watch
        self.coach = Coach(game, position.puzzle)
        self.celebration: Celebration | None = None
        self._stroke: Stroke | None = None
        self._over_board = False
        self._consent_due = self._new_best = False
        self._take_stock()

    @property
    def puzzle(self) -> Puzzle:
        return self.position.puzzle

    @property
    def sheet(self) -> Sheet:
        return self.history.now.with_marks(self._stroke.marks) if self._stroke else self.history.now

    @property
    def marks(self) -> Marks:
        return self.sheet.marks

    @property
    def check(self) -> Judgement | None:
        """The judgement, when the player is to see it."""
        wanted = self.game.settings.live_check or (self._judgement.full and not self._stroke)
        return self._judgement if wanted else None

    @property
    def pointed_at(self) -> Sight | None:
        on_number = self.cursor in self.puzzle.clues and (self._over_board or not self.pointing)
        return sight(self.puzzle, self.marks, self.cursor) if on_number else None

    # What the player can ask for.

    def restart(self) -> None:
        """During a trial, only from its checkpoint."""
        self._write(self.sheet.checkpoint or Sheet(), "unmark")

    def toggle_trial(self) -> None:
        sheet = self.sheet
        self._write(sheet.keep_trial() if sheet.checkpoint else sheet.begin_trial(), "menu_select")

    def toggle_check(self) -> None:
        self.game.change_settings(live_check=not self.game.settings.live_check)

    def new_puzzle(self) -> None:
        start_new_puzzle(self)

    def intercept_key(self, event: Event) -> bool:
        is_l = self.coach.lesson and Layout.present().typed_at(event.scancode) == "l"
        if is_l and not self.game.keymap.bound_to(event.key, event.scancode):
            self.press(Press(Action.LESSON))
            return True
        return super().intercept_key(event)

    def scroll(self, notches: int) -> None:
        if not self._stroke:
            super().scroll(notches)

    def press(self, press: Press) -> None:
        action = press.action
        if self.celebration:
            if self.celebration.over:
                super().press(press)
            elif action in (Action.BACK, Action.MENU):
                self.celebration.skip()
        elif action in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[action])
        elif self._stroke:
            return
        elif action in _TURNS:
            self._begin_stroke(_TURNS[action] * (-1 if press.shift else 1), action)
        else:
            self._command(press)

    def release(self, action: Action) -> None:
        if self._stroke and self._stroke.held_by is action:
            self._end_stroke()

    def point(self, pointer: Pointer) -> bool:
        if self._stroke is None and self.pans(pointer):
            return True
        if self.celebration:
            return super().point(pointer)
        cell, button = self.cell_under(pointer.place), ("mouse", pointer.secondary)
        self._over_board = cell is not None
        if self._stroke is None:
            if cell:
                self.cursor = cell
                if pointer.touch is Touch.DOWN:
                    self._begin_stroke(-1 if pointer.secondary else 1, button)
            return super().point(pointer)
        if not isinstance(self._stroke.held_by, Action):
            # A drag must not mark what has been scrolled out of sight.
            place = self.lens.nearest_in_view(pointer.place) if self.lens.level else pointer.place
            self._drag_to(self.board.cell_at(place))
            if pointer.touch is Touch.UP and self._stroke.held_by == button:
                self._end_stroke()
        return True

    def regain_focus(self) -> None:
        # The button may have been let go over another window.
        self._end_stroke()

    def resume(self) -> None:
        super().resume()
        self._end_stroke()

    def leave(self) -> None:
        super().leave()
        self.coach.close()
        self.watch.pause()
        self._hand.keep()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._keep_time()
        if self.coach.tick(seconds):
            self._show_hint()
            self.refresh()
        if self.celebration and self._consent_due:
            if self.lens.level and not self.celebration.over:
                self.zoom_to(0)
            self.celebration.tick(seconds)
            self.refresh()
            if self.celebration.over and self.game.scene is self:
                self._consent_due = False
                ask_once_to_save(self.game, lambda: None)

    def tick_unseen(self, seconds: float) -> None:
        self.watch.pause()

    def _keep_time(self) -> None:
        """It runs even while the timer is off, or turning that on late would make a best time."""
        game, shown = self.game, int(self.watch.seconds)
        in_sight = game.scene is self and game.visible and game.focused
        self.watch.run() if in_sight and not self.celebration else self.watch.pause()
        if game.settings.corral_timer and int(self.watch.seconds) != shown:
            self.refresh()
            if int(self.watch.seconds) % _SECONDS_BETWEEN_SAVES == 0:
                self._hand.keep()

    def _command(self, press: Press) -> None:
        action = press.action
        if action in _SECOND_JOBS and len(self.coach.slides) < 2:
            if press.repeat:
                return
            action = _SECOND_JOBS[action]
        commands: dict[Action, Callable[[], None]] = {
            Action.UNDO: partial(self._travel, forward=False),
            Action.REDO: partial(self._travel, forward=True),
            Action.RESTART: self.restart,
            Action.TRIAL: self.toggle_trial,
            Action.ZOOM: self.zoom_round,
            Action.HINT: self._hint,
            Action.LESSON: self._open_lesson,
            Action.PREVIEW: partial(self._turn_page, -1),
            Action.RETRACE: partial(self._turn_page, 1),
            Action.REVIEW: self.toggle_check,
        }
        if action in commands:
            commands[action]()
        elif action is Action.BACK and (self.coach.hint or self.coach.busy):
            self.coach.forget()
        elif action in (Action.BACK, Action.MENU):
            on_trial, lesson = bool(self.sheet.checkpoint), bool(self.coach.lesson)
            self.game.push(menu(self, self.new_puzzle, on_trial, lesson))
        else:
            super().press(press)

    # Hints.

    def _hint(self) -> None:
        coach = self.coach
        if coach.has_more:
            coach.tell_more()
            self._show_hint()
        elif coach.hint and coach.hint.can_be_applied:
            self._write(self.sheet.with_marks(coach.hint.applied_to(self.marks)), "mark")
        elif not coach.busy:
            coach.ask(self.marks)

    def _turn_page(self, pages: int) -> None:
        self.coach.turn(pages)
        self._show_hint()

    def _show_hint(self) -> None:
        if slide := self.coach.slide:
            self._hand.unaided = False
            self.reveal_slide(slide)

    def _open_lesson(self) -> None:
        if self.coach.lesson:
            open_lesson(self.game, self.coach.lesson)

    # Marks.

    def _move_cursor(self, dx: int, dy: int) -> None:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        if self._stroke is None:
            self.cursor = cell[0] % self.puzzle.width, cell[1] % self.puzzle.height
        elif self.puzzle.contains(cell):
            self._drag_to(cell)
        self.reveal({self.cursor})

    def _begin_stroke(self, turn: int, held_by: Hashable) -> None:
        locked = self.sheet.locked
        if isinstance(held_by, Action):
            self.reveal({self.cursor})
        if self.cursor in locked:
            self.game.audio.play("blocked")
        self._stroke = Stroke(self.puzzle, self.marks, self.cursor, turn, held_by, locked)
        self._drag_to(self.cursor)

    def _drag_to(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cursor = cell
        if self._stroke and self._stroke.reach(cell):
            self.coach.forget()
            self.game.audio.play("unmark" if self._stroke.mark is Mark.CLEAR else "mark")

    def _end_stroke(self) -> None:
        if self._stroke is None:
            return
        stroke, sheet, self._stroke = self._stroke, self.sheet, None
        if stroke.first in self.puzzle.clues and not stroke.dragged:
            crossed = stroke.mark is not Mark.CLEAR and stroke.first not in sheet.crossed
            self._write(sheet.with_cross(stroke.first, crossed), "mark" if crossed else "unmark")
        else:
            self._write(sheet, "")

    def _write(self, sheet: Sheet, sound: str) -> None:
        if sheet != self.history.now:
            self.history.add(sheet)
            self.game.audio.play(sound)
            self._take_stock()

    def _travel(self, forward: bool) -> None:
        if self.history.can_redo if forward else self.history.can_undo:
            self.history.redo() if forward else self.history.undo()
            self.game.audio.play("mark" if forward else "unmark")
            self._take_stock()

    def _take_stock(self) -> None:
        """Judged only between strokes, so that a win never comes in the middle of one."""
        self.coach.forget()
        self._judgement = judge(self.puzzle, self.marks)
        if self._judgement.won:
            animated = not self.game.settings.reduced_motion
            self.celebration = Celebration(self.puzzle, self.marks, self.cursor, animated)
            self._consent_due = True
            self._new_best = self._hand.record_time()
            self._hand.put_down()
            self.game.audio.play("win")
        else:
            self._hand.keep()

    # What is shown.

    def build(self) -> list[Widget]:
        playing = play_panel.Playing(
            self.game,
            replace(self.position, marks=self.marks),
            self.sheet,
            self.history,
            self.coach,
            self.cursor,
            self.check,
            self.pointed_at,
            self.lens,
            self.watch.seconds if self.game.settings.corral_timer else None,
            won=self.celebration is not None,
            new_best=self._new_best,
        )
        area = self.panel.copy()
        widgets = play_panel.widgets(playing, area)
        if self.celebration and self.celebration.over:
            share = partial(printing.share, self, self.puzzle)
            widgets += play_panel.onward(self.ui, area, self.new_puzzle, share, self.back)
        return widgets

    def diagram(self) -> Diagram:
        if self.celebration:
            return self.celebration.diagram()
        if slide := self.coach.slide:
            diagram = slide.diagram
        else:
            diagram = Diagram(self.puzzle, self.marks)
            if self.check:
                diagram = diagram.under(*judgement_layers(self.check))
            if view := self.pointed_at:
                diagram = diagram.under(*sight_layers(view))
        diagram = diagram.trying(self.sheet.on_trial).under(Layer(Sign.CROSSED, self.sheet.crossed))
        if not self.pointing:
            return diagram.under(Layer(Sign.CURSOR, {self.cursor}))
        return diagram.under(Layer(Sign.HOVER, {self.cursor})) if self._over_board else diagram
