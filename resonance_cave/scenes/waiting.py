"""A wait for the worker that shows progress and can be cancelled."""

from collections.abc import Callable
from typing import Any, TypeVar

from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Plate, ProgressBar, Widget
from resonance_cave.words import _

_T = TypeVar("_T")


def explain_failure(game: Game, heading: str, reason: object, width: int = 480) -> None:
    emblem, choices = ("exclaim", theme.BAD), [Choice(_("Close"), name="close")]
    game.audio.play("blocked")
    game.push(Dialog(game, heading, str(reason), choices, emblem=emblem, width=width))


def wait_for(
    game: Game, heading: str, job: Job[_T], then: Callable[[_T], object], failure: str
) -> None:
    """Hand the job's result to `then`: at once if it is ready, otherwise after a visible wait.

    If the job fails, its error is shown under the heading `failure`.
    """
    if not job.done:
        game.push(_Waiting(game, heading, job, lambda: wait_for(game, heading, job, then, failure)))
    elif job.result is not None:
        then(job.result)
    else:
        explain_failure(game, failure, job.error)


class _Waiting(Screen):
    overlay = True

    def __init__(self, game: Game, heading: str, job: Job[Any], then: Callable[[], None]) -> None:
        super().__init__(game)
        self._heading, self._job, self._then = heading, job, then
        self._waited = 0.0

    def tick(self, seconds: float) -> None:
        self._waited += seconds
        self.refresh()
        if self._job.done:
            self.game.pop()
            self._then()

    def leave(self) -> None:
        if not self._job.done:
            self._job.cancel()

    def spoken_focus(self) -> str:
        """The button's one word would sound as if the work had been cancelled."""
        return _("{key} cancels.").format(key=self.game.key_label(Action.BACK))

    def spoken_messages(self) -> list[str]:
        quarters = int((self._job.progress or 0) * 4)
        return [_("{0}%").format(25 * quarters)] if quarters else []

    def build(self) -> list[Widget]:
        px = self.ui.px
        box = self.ui.centred(420, 206)
        inside = box.inflate(-px(48), -px(44))
        seconds = _("{seconds} s").format(seconds=int(self._waited))
        return [
            Plate(box, edge=theme.EDGE),
            Label(cut_top(inside, px(36), px(14)), self._heading, 22, bold=True, align="centre"),
            ProgressBar(cut_top(inside, px(14), px(4)), round(self._job.progress or 0, 2)),
            Button(cut_bottom(inside, px(42), px(6)), _("Cancel"), self.back, name="cancel"),
            Label(inside, seconds, 14, theme.MUTED, align="centre"),
        ]
