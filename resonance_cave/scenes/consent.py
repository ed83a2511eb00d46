"""Asking, once, whether progress may be saved; and offering to delete it."""

from collections.abc import Callable

from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Press
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _

_TIME_TO_NOTICE = 0.5


class _Question(Dialog):
    """A key that was meant for the screen before must not answer it."""

    _age = 0.0

    def tick(self, seconds: float) -> None:
        self._age += seconds

    def press(self, press: Press) -> None:
        if self._age >= _TIME_TO_NOTICE:
            super().press(press)


def ask_once_to_save(game: Game, then: Callable[[], object]) -> None:
    """Call after a win. `then` follows the answer, or comes at once if there has been one."""
    if game.settings.save_progress is not None:
        then()
        return

    def answer(agreed: bool) -> None:
        game.change_settings(save_progress=agreed)
        then()

    body = _(
        "The game can remember your finished levels, best scores and the puzzle in hand, in a "
        "file on this computer. Nothing is sent anywhere. You can change this in Settings."
    )
    choices = (
        Choice(_("Save progress"), lambda: answer(True), name="save-progress"),
        Choice(_("Do not save"), lambda: answer(False), name="do-not-save"),
    )
    game.push(
        _Question(
            game,
            _("Save your progress?"),
            body,
            choices,
            emblem=("folder", theme.GOLD),
            on_back=lambda: answer(False),
            width=460,
        )
    )


def set_saving(game: Game, on: bool) -> None:
    game.change_settings(save_progress=on)
    if on or not game.store.has_stored_progress():
        return
    body = _("Nothing more will be written. What was saved before is still on this computer.")
    choices = (
        Choice(_("Keep it"), name="keep-it"),
        Choice(_("Delete it"), game.store.delete_stored_progress, name="delete-it"),
    )
    game.push(Dialog(game, _("Delete saved progress?"), body, choices, width=440))
