"""`play LEVEL`: a designer's view of one map, reloaded whenever it is saved."""

from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from resonance_cave.gravity.checks import Inspection
from resonance_cave.gravity.model import Move
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.problems import Problem
from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.design.panel import (
    PANEL_WIDTH,
    SEVERITY_SIGNS,
    Panel,
    RemarkRow,
    remarks,
)
from resonance_cave.scenes.gravity.design.watched_map import WatchedMap
from resonance_cave.scenes.gravity.play.coach import Coach
from resonance_cave.scenes.gravity.play.hud import Command
from resonance_cave.scenes.gravity.play.playback import Playback
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.keeper import ForgetfulKeeper
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.widgets import Widget
from resonance_cave.storage import playtests
from resonance_cave.tasks import gravity as tasks
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import describe

_SECONDS_BETWEEN_LOOKS = 0.2
_NEED_A_LEVEL = (Action.HINT, Action.REVIEW, Action.PREVIEW, Action.DIG)


def _entry_of(watched: WatchedMap) -> Entry:
    return Entry(watched.level, "playtest", watched.level.title or watched.path.stem)


class Playtest(Play):
    """Undo works here, and nothing counts toward progress."""

    def __init__(self, game: Game, path: Path) -> None:
        self.map, self._panel = WatchedMap(path), Panel(game)
        super().__init__(
            game, _entry_of(self.map), ForgetfulKeeper(), lambda _play: self._choices()
        )
        self._until_next_look = 0.0
        self._job: Job[tasks.Report] | None = None
        self._answered = False
        self._inspect()

    @property
    def _inspection(self) -> Inspection | None:
        return self._job.result.inspection if self._job and self._job.result else None

    def make(self, move: Move) -> None:
        if not self.map.is_faulty:
            super().make(move)

    def undo(self) -> None:
        if self.run.moves:
            self.run.undo()
            self.show_afresh()

    def press(self, press: Press) -> None:
        if press.action in (Action.UNDO, Action.ERASE):
            self.undo()
        elif press.action is Action.SOLUTION:
            self._play_solution()
        elif not (self.map.is_faulty and press.action in _NEED_A_LEVEL):
            super().press(press)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._job and self._job.done and not self._answered:
            self._answered = True
            self.refresh()
        self.tick_unseen(seconds)

    def tick_unseen(self, seconds: float) -> None:
        self._until_next_look -= seconds
        if self._until_next_look <= 0:
            self._until_next_look = _SECONDS_BETWEEN_LOOKS
            if requested := playtests.take_request(self.game.store.where.data):
                self.game.window.come_forward(not self.game.visible)
            if requested and requested != self.map.path.absolute():
                self.map = WatchedMap(requested)
                self._show_map(earlier="")
            elif self.map.has_changed:
                self.map.read()
                self.run.restart()
                self._show_map(self.run.trail.letters)

    def scroll(self, notches: int) -> None:
        self._panel.scroll(notches)

    def intercept_key(self, event: Event) -> bool:
        self.scroll({pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key, 0))
        return False

    def viewport(self) -> Rect:
        view = self.hud.viewport
        return Rect(
            view.x, view.y, view.width - self.ui.font(PANEL_WIDTH) - self.ui.px(18), view.height
        )

    def build(self) -> list[Widget]:
        view, px = self.viewport(), self.ui.px
        box = Rect(
            view.right + px(4), view.y + px(2), self.ui.font(PANEL_WIDTH), view.height - px(4)
        )
        lines = list(remarks(self._all_problems(), self._job))
        can_solve = bool(self._job and self._job.error) or bool(
            self._inspection and self._inspection.result.solved
        )
        side = self._panel.widgets(box, lines, can_solve)
        return [*super().build(), *side]

    def left_commands(self) -> list[Command]:
        return [*super().left_commands()[:2], Command(Action.UNDO, _("Undo"), "undo")]

    def _choices(self) -> list[Choice]:
        undo = Choice(_("Undo"), self.undo, "undo", Action.UNDO, name="undo")
        label = _("Play the solution")
        solution = Choice(label, self._play_solution, "play", Action.SOLUTION, name="solution")
        is_solved = bool(self._inspection and self._inspection.result.solved)
        return [undo] * bool(self.run.moves) + [solution] * is_solved

    def markers(self) -> list[Marker]:
        shown = [] if self.map.is_faulty else super().markers()
        size = self.board.cell
        # Problems are about the map as painted, so they make way once it is being played.
        for problem in () if self.run.moves else self._all_problems():
            if problem.cell:
                symbol, colour = SEVERITY_SIGNS[problem.severity]
                corner = problem.cell[0] - 0.32, problem.cell[1] - 0.32
                shown.append(markers.outline(problem.cell, size, colour))
                shown.append(Marker(signs.badge(size * 9 // 20, symbol, colour), corner))
        for row in self.widgets:
            if isinstance(row, RemarkRow) and row.lit and (cell := row.remark.cell):
                shown += markers.spotlight(cell, size)
        return shown

    def message(self) -> Message | None:
        if self.map.is_faulty:
            words = _("{problem} Save the map again and it reloads.")
            return Message(
                words.format(problem=describe(self.map.problems[0])), "exclaim", theme.BAD
            )
        return super().message()

    def _all_problems(self) -> tuple[Problem, ...]:
        return self.map.problems + (self._inspection.problems if self._inspection else ())

    def _play_solution(self) -> None:
        if self._job and self._job.error:
            self._inspect()
        elif self._inspection and (moves := self._inspection.result.moves):
            self.game.push(
                Playback(self.game, self.entry, format_moves(moves), _("The solver's run"))
            )

    def _show_map(self, earlier: str) -> None:
        self.coach.forget_position()
        self.entry, self.run = _entry_of(self.map), Run(self.map.level, earlier=earlier)
        self.coach = Coach(self.game, self.entry)
        self._inspect()
        self.resize()
        self.game.pop_to(self)
        self.show_afresh()

    def _inspect(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._answered = None, False
        if not self.map.is_faulty:
            self._job = self.game.background_worker.submit(tasks.inspect_level, self.entry.level)
