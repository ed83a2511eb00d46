"""Choosing a pad's button for any action."""

from pygame import Rect

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.settings.bindings import BindingList
from resonance_cave.shell import padmap, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.words import _


class PadPage(Page):
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._list = BindingList(self, game.pads.label)

    def intercept_button(self, action: Action) -> bool:
        """Each button has one action, so that tells which was pressed."""
        asking = self._list.asking
        if asking is None or action not in padmap.USUAL:
            return False
        self._list.asking = None
        self.game.held.stop_repeating()
        if action is not asking:
            self.game.change_settings(pad_buttons=self.game.pads.map.exchanged(asking, action))
            self.game.toasts.add(self._list.tell_of_move(action))
        return True

    def _reset(self) -> None:
        self.game.change_settings(pad_buttons={})
        self.game.toasts.add(_("The usual buttons are back."))

    def toast_room(self) -> Rect:
        return self._list.toast_room()

    def back(self) -> None:
        if self._list.asking:
            self._list.asking = None
        else:
            super().back()

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page(820)
        header = self.header(area, _("Gamepad"))
        room = cut_top(area, px(6 * 58), px(14))
        buttons = self._list.widgets(room, list(padmap.USUAL), _("press a button"))
        last = cut_top(area, px(52), px(12))
        fixed = _(
            "The D-pad and the left stick always steer. In a cave, the button for Redo looks "
            "around."
        )
        return [
            *buttons,
            Button(last, _("Use the usual buttons"), self._reset, "restart", name="reset"),
            Label(area, fixed, 15, theme.MUTED, align="centre", top=True),
            *header,
        ]
