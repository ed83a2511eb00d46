"""What is offered after an accident. It lies over the buttons, and hides no cell."""

from collections.abc import Callable, Sequence

from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.widgets import Plate, Widget
from resonance_cave.words import _


class CrushedCard(Dialog):
    dims = False

    def __init__(
        self, screen: CaveScreen, cause: str, choices: Sequence[Choice], on_undo: Callable[[], None]
    ) -> None:
        super().__init__(screen.game, _("Crushed"), cause, choices)
        self._screen, self._on_undo = screen, on_undo

    def press(self, press: Press) -> None:
        # Here above all, players reach for undo.
        if press.action is Action.UNDO and all(c.shortcut is not Action.UNDO for c in self.choices):
            self._on_undo()
        else:
            super().press(press)

    def spoken_text(self) -> list[str]:
        return [self.body, *super().spoken_text()]

    def build(self) -> list[Widget]:
        px, hud = self.ui.px, self._screen.hud
        row = hud.footer.inflate(
            min(0, self.ui.font(230) * len(self.choices) - hud.footer.width), 0
        )
        places = theme.columns(row, len(self.choices), px(6))
        return [
            Plate(hud.footer.inflate(px(12), px(10)), edge=theme.BAD),
            *map(self.button, places, self.choices),
        ]
