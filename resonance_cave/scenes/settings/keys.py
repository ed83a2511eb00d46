"""Choosing a key for any action."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.settings.bindings import BindingList
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.keymap import MENU_KEYS, PLAYING_KEYS, SPEECH_KEYS, TOOL_KEYS
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.words import _

_GROUPS = (PLAYING_KEYS, MENU_KEYS, TOOL_KEYS, SPEECH_KEYS)
# A listener who presses one of these at the prompt wants what it does, and not to give it away.
_LIFELINES = (Action.HELP, Action.REPEAT, Action.READ, Action.SPEECH)


class KeysPage(Page):
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._list = BindingList(self, lambda action: game.keymap.label(action))
        self._group = 0

    def intercept_key(self, event: Event) -> bool:
        if (action := self._list.asking) is None:
            return False
        keymap = self.game.keymap
        displaced = keymap.bound_to(event.key, event.scancode)
        if self.game.speech.is_on and displaced in _LIFELINES and displaced is not action:
            return False
        if (bindings := keymap.rebound(action, event.key, event.scancode)) is not None:
            self.game.change_settings(keys=bindings)
            if displaced and displaced is not action:
                self.game.toasts.add(self._list.tell_of_move(displaced))
        elif keymap.action_of(event.key, event.scancode, 0) is not Action.BACK:
            self.game.toasts.add(_("That key is kept for the menus. Choose another."))
            return True
        self._list.asking = None
        return True

    def spoken_keys(self) -> list[str]:
        return [self.spoken_focus()] if self._list.asking else super().spoken_keys()

    def _reset(self) -> None:
        self.game.change_settings(keys={})
        self.game.toasts.add(_("The usual keys are back."))

    def toast_room(self) -> Rect:
        return self._list.toast_room()

    def _show(self, group: int) -> None:
        self._group, self.focus = group, ""  # The focus goes to its first key.

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page(820)
        header = self.header(area, _("Keys"))
        titles = _("Playing"), _("Menus"), _("Tools"), _("Speech")
        boxes = theme.columns(cut_top(area, px(42), px(14)), len(titles), px(6))
        tabs = [
            Button(
                box,
                title,
                partial(self._show, index),
                name=f"group-{index}",
                primary=index == self._group,
                said=_("Group of keys: {group}").format(group=title),
                said_note=_("chosen") if index == self._group else "",
            )
            for index, (box, title) in enumerate(zip(boxes, titles, strict=True))
        ]
        room = cut_top(area, px(6 * 54), px(14))
        keys = self._list.widgets(room, list(_GROUPS[self._group]), _("press a key"))
        last = cut_top(area, px(48), px(12))
        fixed = _(
            "These always work: the arrow keys, Enter and Esc; Shift with a direction to dig; "
            "Alt+Enter for full screen."
        )
        return [
            *keys,
            Button(last, _("Use the usual keys"), self._reset, "restart", name="reset"),
            Label(area, fixed, 15, theme.MUTED, align="centre", top=True),
            *tabs,
            *header,
        ]
