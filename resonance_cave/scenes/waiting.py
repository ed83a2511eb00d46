"""A wait for the worker that shows progress and can be cancelled."""

from collections.abc import Callable
from typing import Generic, TypeVar

from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Plate, ProgressBar, Widget
from resonance_cave.words import _

_T = TypeVar("_T")


def failure_of(job: Job[_T]) -> str:
    """A job's error may be a whole traceback, whose last line is the cause."""
    cause = (job.error or "").strip().rpartition("\n")[2]
    return _("That did not work. {cause}").format(cause=cause)


def wait_for(game: Game, heading: str, job: Job[_T], then: Callable[[_T], object]) -> None:
    """Hand the job's result to `then`: at once if it is ready, otherwise after a visible wait."""
    if not job.done:
        game.push(_Waiting(game, heading, job, then))
    elif job.result is not None:
        then(job.result)
    else:
        game.toasts.add(failure_of(job))


class _Waiting(Screen, Generic[_T]):
    overlay = True

    def __init__(self, app: Game, heading: str, job: Job[_T], then: Callable[[_T], object]) -> None:
        super().__init__(app)
        self._heading, self._job, self._then = heading, job, then
        self._waited = 0.0

    def tick(self, seconds: float) -> None:
        self._waited += seconds
        self.refresh()
        if self._job.done:
            self.app.pop()
            wait_for(self.app, self._heading, self._job, self._then)

    def leave(self) -> None:
        if not self._job.done:
            self._job.cancel()

    def build(self) -> list[Widget]:
        px = self.ui.px
        box = self.ui.centred(420, 206)
        inside = box.inflate(-px(48), -px(44))
        seconds = _("{seconds} s").format(seconds=int(self._waited))
        return [
            Plate(box, edge=theme.EDGE),
            Label(cut_top(inside, px(36), px(14)), self._heading, 22, bold=True, align="centre"),
            ProgressBar(cut_top(inside, px(14), px(4)), round(self._job.progress or 0, 2)),
            Button(cut_bottom(inside, px(42), px(6)), _("Cancel"), self.back),
            Label(inside, seconds, 14, theme.MUTED, align="centre"),
        ]
