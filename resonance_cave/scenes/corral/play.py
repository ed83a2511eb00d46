"""Playing a puzzle: marks, undo, hints and the win."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from resonance_cave.corral.model import NO_MARKS, Cell, Mark, Marks, Position, Puzzle
from resonance_cave.corral.rules import Judgement, Sight, judge, sight
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral import play_panel, printing
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.corral.screen import GridPage, PuzzlePage
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.hand import Hand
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
from resonance_cave.scenes.game import Game, Place
from resonance_cave.shell.actions import DIRECTIONS, Action, Pointer, Press, Touch
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.widgets import Button, Widget
from resonance_cave.words import _

# Which way each key turns a square through clear, rock and dot.
_TURNS = {Action.CONFIRM: 1, Action.DIG: -1, Action.ERASE: 0}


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


def play(game: Game, position: Position) -> None:
    """Take `position` in hand, and play it straight above Cave Puzzle's first screen."""
    hand = game.shared(Hand)
    if position is not hand.position:
        hand.take(position)
    above_home = next((scene for scene in game.scenes if isinstance(scene, GridPage)), None)
    if above_home:
        game.replace(above_home, Play(game, position))
    else:
        game.push(Play(game, position))


class Play(GridPage):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self.position = position
        self._hand = game.shared(Hand)
        self.history = self._hand.history
        self.coach = Coach(game, position.puzzle)
        self.celebration: Celebration | None = None
        self._stroke: Stroke | None = None
        self._over_board = False
        self._consent_due = False
        self._take_stock()

    @property
    def puzzle(self) -> Puzzle:
        return self.position.puzzle

    @property
    def marks(self) -> Marks:
        return self._stroke.marks if self._stroke else self.history.now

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
        self._set_marks(NO_MARKS, "unmark")

    def toggle_check(self) -> None:
        self.game.change_settings(live_check=not self.game.settings.live_check)

    def new_puzzle(self) -> None:
        start_new_puzzle(self)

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
        if self.celebration:
            return super().point(pointer)
        cell, button = self.board.cell_at(pointer.place), ("mouse", pointer.secondary)
        self._over_board = self.puzzle.contains(cell)
        if self._stroke is None:
            if self._over_board:
                self.cursor = cell
                if pointer.touch is Touch.DOWN:
                    self._begin_stroke(-1 if pointer.secondary else 1, button)
            return super().point(pointer)
        if not isinstance(self._stroke.held_by, Action):
            self._drag_to(cell)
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

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.coach.tick(seconds):
            self.refresh()
        if self.celebration and self._consent_due:
            self.celebration.tick(seconds)
            self.refresh()
            if self.celebration.over and self.game.scene is self:
                self._consent_due = False
                ask_once_to_save(self.game, lambda: None)

    def _command(self, press: Press) -> None:
        commands: dict[Action, Callable[[], None]] = {
            Action.UNDO: partial(self._travel, forward=False),
            Action.REDO: partial(self._travel, forward=True),
            Action.RESTART: self.restart,
            Action.HINT: self._hint,
            Action.PREVIEW: partial(self.coach.turn, -1),
            Action.RETRACE: partial(self.coach.turn, 1),
            Action.REVIEW: self.toggle_check,
        }
        if press.action in commands:
            commands[press.action]()
        elif press.action is Action.BACK and (self.coach.slide or self.coach.busy):
            self.coach.forget()
        elif press.action in (Action.BACK, Action.MENU):
            self.game.push(self._menu())
        else:
            super().press(press)

    def _hint(self) -> None:
        if self.coach.hint and self.coach.hint.can_be_applied:
            self._set_marks(self.coach.hint.applied_to(self.marks), "mark")
        elif not self.coach.busy:
            self.coach.ask(self.marks)

    # Marks.

    def _move_cursor(self, dx: int, dy: int) -> None:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        if self._stroke is None:
            self.cursor = cell[0] % self.puzzle.width, cell[1] % self.puzzle.height
        elif self.puzzle.contains(cell):
            self._drag_to(cell)

    def _begin_stroke(self, turn: int, held_by: Hashable) -> None:
        self._stroke = Stroke(self.puzzle, self.marks, self.cursor, turn, held_by)
        self._drag_to(self.cursor)

    def _drag_to(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cursor = cell
        if self._stroke and self._stroke.reach(cell):
            self.coach.forget()
            self.game.audio.play("unmark" if self._stroke.mark is Mark.CLEAR else "mark")

    def _end_stroke(self) -> None:
        if self._stroke:
            marks, self._stroke = self._stroke.marks, None
            self._set_marks(marks, "")

    def _set_marks(self, marks: Marks, sound: str) -> None:
        if marks != self.history.now:
            self.history.add(marks)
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
            self._hand.put_down()
            self.game.audio.play("win")
        else:
            self._hand.keep()

    # What is shown.

    def build(self) -> list[Widget]:
        playing = play_panel.Playing(
            self.game,
            replace(self.position, marks=self.marks),
            self.history,
            self.coach,
            self.cursor,
            self.check,
            self.pointed_at,
            won=self.celebration is not None,
        )
        area = self.panel.copy()
        widgets = play_panel.widgets(playing, area)
        return widgets + (self._onward(area) if self.celebration and self.celebration.over else [])

    def _onward(self, area: Rect) -> list[Widget]:
        row = partial(cut_top, area, self.ui.px(46), self.ui.px(8))
        share = partial(printing.share, self, self.puzzle)
        return [
            Button(
                row(),
                _("New Puzzle"),
                self.new_puzzle,
                "play",
                name="new-puzzle",
                primary=True,
                align="left",
            ),
            Button(row(), _("Share this one"), share, "copy", name="share", align="left"),
            Button(row(), _("Back"), self.back, "left", name="back", align="left"),
        ]

    def _menu(self) -> Dialog:
        game = self.game
        checking = _("Stop checking") if game.settings.live_check else _("Check while playing")
        choices = [
            Choice(_("Carry on"), name="carry-on", icon="play"),
            Choice(_("New Puzzle"), self.new_puzzle, "plus", name="new-puzzle"),
            Choice(_("Restart"), self.restart, "restart", Action.RESTART, name="restart"),
            Choice(checking, self.toggle_check, "tick", Action.REVIEW, name="check"),
            *printing.sharing_choices(self, self.puzzle),
            Choice(_("How to play"), partial(open_guide, game), "book", name="guide"),
            Choice(_("Settings"), partial(game.open, Place.SETTINGS), "settings", name="settings"),
            Choice(_("Leave this puzzle"), game.pop, "left", name="leave"),
        ]
        return Dialog(game, _("Paused"), "", choices)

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
        if not self.pointing:
            return diagram.under(Layer(Sign.CURSOR, {self.cursor}))
        return diagram.under(Layer(Sign.HOVER, {self.cursor})) if self._over_board else diagram
