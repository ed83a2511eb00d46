"""Playing a puzzle: its commands, hints, the time and the win."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame.event import Event

from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.corral.rules import Judgement, Sight, judge, sight
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral import play_panel, printing
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.marking import MarkingPage
from resonance_cave.scenes.corral.play_menu import menu
from resonance_cave.scenes.corral.screen import GridPage, PuzzlePage
from resonance_cave.scenes.corral.session.coach import Coach
from resonance_cave.scenes.corral.session.days import note_win
from resonance_cave.scenes.corral.session.hand import Hand
from resonance_cave.scenes.corral.session.supply import prepare_puzzle, take_puzzle
from resonance_cave.scenes.corral.view.celebration import Celebration
from resonance_cave.scenes.corral.view.diagram import (
    Diagram,
    judgement_layers,
    sight_layers,
)
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.layout import Layout
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _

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


class Play(MarkingPage):
    def __init__(self, game: Game, position: Position) -> None:
        self._hand = game.shared(Hand)
        super().__init__(game, self._hand.history)
        self.position, self.watch = position, self._hand.watch
        self.coach = Coach(game, position.puzzle)
        self.celebration: Celebration | None = None
        self._consent_due = self._new_best = False
        self._take_stock()

    @property
    def puzzle(self) -> Puzzle:
        return self.position.puzzle

    @property
    def is_solved(self) -> bool:
        return self.celebration is not None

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

    def press(self, press: Press) -> None:
        action = press.action
        if self.celebration:
            if self.celebration.over:
                super().press(press)
            elif action in (Action.BACK, Action.MENU):
                self.celebration.skip()
        elif not self.draws(press):
            self._command(press)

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
        if in_sight and not self.celebration:
            self.watch.run()
        else:
            self.watch.pause()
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
            Action.UNDO: self._undo,
            Action.REDO: self._redo,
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

    # After each mark.

    def _marks_moved(self) -> None:
        self.coach.forget()

    def _take_stock(self) -> None:
        """Judged only between strokes, so that a win never comes in the middle of one."""
        self.coach.forget()
        self._judgement = judge(self.puzzle, self.marks)
        if self._judgement.won:
            animated = not self.game.settings.reduced_motion
            self.celebration = Celebration(self.puzzle, self.marks, self.cursor, animated)
            self._consent_due = True
            self._new_best = self._hand.record_time()
            note_win(self.game.store, self.puzzle, self._hand.unaided)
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
            won=self.is_solved,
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
        return self.pencilled(diagram)
