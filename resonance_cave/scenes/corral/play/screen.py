"""Playing a puzzle: its commands, hints, the time and the win.

A press goes to the celebration if there is one, then to the reader, the pencil and the commands.
The pointer goes to the zoom's scroll bars, then to the pencil, then to the panel's buttons.
"""

from collections.abc import Callable
from functools import partial

from pygame.event import Event

from resonance_cave.corral.model import Cells, Mark, Marks, Position
from resonance_cave.corral.rules import Judgement, Sight, judge, sight
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral import keys, printing
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.pencil import Pencil, Stroke
from resonance_cave.scenes.corral.play import narration, panel
from resonance_cave.scenes.corral.play.menu import menu
from resonance_cave.scenes.corral.reader import Reader
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.days import note_win
from resonance_cave.scenes.corral.session.hand import PuzzleInHand
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.supply import prepare_puzzle, take_puzzle
from resonance_cave.scenes.corral.view.celebration import Celebration
from resonance_cave.scenes.corral.view.diagram import (
    Diagram,
    Layer,
    Sign,
    judgement_layers,
    sight_layers,
)
from resonance_cave.scenes.corral.zoom import Zoom
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import Action, Pointer, Press
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _

_SECONDS_BETWEEN_SAVES = 15


def start_new_puzzle(page: PuzzlePage) -> None:
    game = page.game
    if page.wait.busy:
        return

    def deal(position: Position) -> None:
        prepare_puzzle(game)
        play(game, position)

    game.shared(PuzzleInHand).ask_to_give_up(
        lambda: page.wait.begin(_("Making a puzzle"), take_puzzle(game), deal, _("No puzzle"))
    )


def play(game: Game, position: Position, unaided: bool = True) -> None:
    """Take `position` in hand, and play it straight above Cave Puzzle's first screen."""
    hand = game.shared(PuzzleInHand)
    if position is not hand.position:
        hand.take(position, unaided)
    above_home = next((s for s in game.scenes if isinstance(s, PuzzlePage) and s.board), None)
    if above_home:
        game.replace(above_home, Play(game, position))
    else:
        game.push(Play(game, position))


class Play(PuzzlePage):
    board: ScreenBoard
    reader: Reader

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self._hand = game.shared(PuzzleInHand)
        self.position, self.puzzle = position, position.puzzle
        self.history, self.stopwatch = self._hand.history, self._hand.stopwatch
        self.coach = Coach(game, self.puzzle)
        self.board = ScreenBoard(game, lambda: self.puzzle, self.diagram)
        self.zoom = Zoom(game, self.board)
        self.pencil = Pencil(game, self.board, self, on_mark=self.coach.forget)
        progress = partial(narration.progress, self)
        self.reader = Reader(
            game, self.board, lambda: self.sheet, lambda: self.coach.slide, progress
        )
        self.parts = self.pencil, self.zoom
        self.celebration: Celebration | None = None
        self._consent_due = self.new_best = False
        self._take_stock()

    @property
    def sheet(self) -> Sheet:
        """With the marks of a stroke that is not over."""
        stroke = self.pencil.stroke
        return self.history.now.with_marks(stroke.marks) if stroke else self.history.now

    @property
    def marks(self) -> Marks:
        return self.sheet.marks

    @property
    def locked(self) -> Cells:
        return self.sheet.locked

    @property
    def check(self) -> Judgement | None:
        """The judgement, when the player is to see it."""
        wanted = self.game.settings.live_check or (self._judgement.full and not self.pencil.stroke)
        return self._judgement if wanted else None

    @property
    def pointed_at(self) -> Sight | None:
        on_number = self.board.cursor in self.puzzle.clues and self.pencil.on_board
        return sight(self.puzzle, self.marks, self.board.cursor) if on_number else None

    @property
    def key_table(self) -> keys.Keys:
        return keys.READING_A_LONG_HINT if len(self.coach.slides) > 1 else keys.PLAYING

    # Input.

    def intercept_key(self, event: Event) -> bool:
        action = self.game.keymap.bound_to(event.key, event.scancode)
        if self.coach.lesson and action is Action.CURSOR:
            self.press(Press(Action.LESSON))
            return True
        return self.zoom.intercept_key(event) or (
            not self.pencil.stroke and self.reader.intercept_key(event)
        )

    def press(self, press: Press) -> None:
        if self.celebration is None:
            press = keys.meaning(self.key_table, press)
            is_read = not self.pencil.stroke and self.reader.press(press)
            if not (is_read or self.pencil.press(press) or self._command(press)):
                super().press(press)
        elif self.celebration.over:
            super().press(press)
        elif press.action in (Action.BACK, Action.MENU):
            self.celebration.skip()

    def _command(self, press: Press) -> bool:
        """True if it was one."""
        commands: dict[Action, Callable[[], None]] = {
            Action.UNDO: self._undo,
            Action.REDO: self._redo,
            Action.RESTART: self._restart,
            Action.TRIAL: self._toggle_trial,
            Action.CHECK: self._toggle_check,
            Action.ZOOM: self.zoom.cycle,
            Action.HINT: self._hint,
            Action.LESSON: self._open_lesson,
            Action.PREVIOUS_PAGE: partial(self._turn_page, -1),
            Action.NEXT_PAGE: partial(self._turn_page, 1),
            Action.BACK: self._menu,
            Action.MENU: self._menu,
        }
        if press.action is Action.BACK and (self.coach.hint or self.coach.busy):
            self.coach.forget()
            self.game.speech.say(_("Hint closed."))
        # Trial's key repeats, since it also turns pages.
        elif press.action in commands and not (press.repeat and press.action is Action.TRIAL):
            commands[press.action]()
        return press.action in commands

    def release(self, action: Action) -> None:
        self.pencil.release(keys.PLAYING.get(action, action))

    def point(self, pointer: Pointer) -> bool:
        return (
            (not self.pencil.stroke and self.zoom.point(pointer))
            or (not self.celebration and self.pencil.point(pointer))
            or super().point(pointer)
        )

    def scroll(self, notches: int) -> None:
        if not self.pencil.stroke:
            self.zoom.scroll(notches)

    # Marks.

    def keep_stroke(self, stroke: Stroke) -> None:
        sheet = self.history.now.with_marks(stroke.marks)
        if stroke.first in self.puzzle.clues and not stroke.dragged:
            crossed = stroke.mark is not Mark.CLEAR and stroke.first not in sheet.crossed
            self._write(sheet.with_cross(stroke.first, crossed), "mark" if crossed else "unmark")
        else:
            self._write(sheet, "")

    def _restart(self) -> None:
        """During a trial, only from its checkpoint."""
        self._write(self.sheet.checkpoint or Sheet(), "unmark")

    def _toggle_trial(self) -> None:
        sheet = self.sheet
        self._write(sheet.keep_trial() if sheet.checkpoint else sheet.begin_trial(), "menu_select")

    def _write(self, sheet: Sheet, sound: str) -> None:
        if self.history.add(sheet):
            self._take_stock(sound)

    def _undo(self) -> None:
        if self.history.undo():
            self._take_stock("unmark")
        else:
            self.game.speech.say(_("Nothing to undo."))

    def _redo(self) -> None:
        if self.history.redo():
            self._take_stock("mark")
        else:
            self.game.speech.say(_("Nothing to redo."))

    def _take_stock(self, sound: str = "") -> None:
        """Every change of the sheet ends here. No stroke is under way, so none is cut by a win."""
        self.game.audio.play(sound)
        self.coach.forget()
        self._judgement = judge(self.puzzle, self.marks)
        if self._judgement.won:
            animated = not self.game.settings.reduced_motion
            self.celebration = Celebration(self.puzzle, self.marks, self.board.cursor, animated)
            self._consent_due = True
            self.new_best = self._hand.record_time()
            note_win(self.game.store, self.puzzle, self._hand.unaided)
            self._hand.put_down()
            self.game.audio.play("win")
        else:
            self._hand.keep()

    # Help.

    def _toggle_check(self) -> None:
        self.game.change_settings(live_check=not self.game.settings.live_check)
        on = self.game.settings.live_check
        self.game.speech.say(_("Checking is on.") if on else _("Checking is off."))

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
            self.board.reveal_slide(slide)

    def _open_lesson(self) -> None:
        if self.coach.lesson:
            open_lesson(self.game, self.coach.lesson)

    def _menu(self) -> None:
        self.game.push(
            menu(
                self,
                self.puzzle,
                partial(start_new_puzzle, self),
                bool(self.sheet.checkpoint),
                bool(self.coach.lesson),
            )
        )

    # Time.

    def leave(self) -> None:
        super().leave()
        self.coach.close()
        self.stopwatch.pause()
        self._hand.keep()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._keep_time()
        if self.coach.tick(seconds):
            self._show_hint()
            self.refresh()
        if self.celebration and self._consent_due:
            if self.zoom.level and not self.celebration.over:
                self.zoom.by(-self.zoom.level)
            self.celebration.tick(seconds)
            self.refresh()
            if self.celebration.over and self.game.scene is self:
                self._consent_due = False
                ask_once_to_save(self.game, lambda: None)

    def tick_unseen(self, seconds: float) -> None:
        self.stopwatch.pause()

    def _keep_time(self) -> None:
        """It runs even while the timer is off, or turning that on late would make a best time."""
        game, shown = self.game, int(self.stopwatch.seconds)
        in_sight = game.scene is self and game.visible and game.focused
        if in_sight and not self.celebration:
            self.stopwatch.run()
        else:
            self.stopwatch.pause()
        if game.settings.corral_timer and int(self.stopwatch.seconds) != shown:
            self.refresh()
            if int(self.stopwatch.seconds) % _SECONDS_BETWEEN_SAVES == 0:
                self._hand.keep()

    # What is said.

    def spoken_name(self) -> str:
        return narration.name(self)

    def introduction(self) -> list[str]:
        return narration.introduction(self)

    def spoken_messages(self) -> list[str]:
        return narration.messages(self)

    def spoken_keys(self) -> list[str]:
        return super().spoken_keys() if self.celebration else narration.keys(self)

    def spoken_text(self) -> list[str]:
        progress = "" if self.celebration else narration.progress(self)
        return [*self.spoken_messages(), progress, self.reader.grid()]

    # What is shown.

    def resize(self) -> None:
        self.board.lay_out(fixed_panel=False)
        self.zoom.restore()

    def build(self) -> list[Widget]:
        area = self.board.panel.copy()
        widgets = panel.widgets(self, area)
        if self.celebration and self.celebration.over:
            share = partial(printing.share, self, self.puzzle)
            widgets += panel.onward(
                self.ui, area, partial(start_new_puzzle, self), share, self.back
            )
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
        return self.pencil.with_cursor(diagram)
