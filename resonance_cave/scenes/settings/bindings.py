"""What the pages for keys and for the pad share: the actions' names, and a list of them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.widgets import Button, Widget
from resonance_cave.words import _, pgettext

_ROWS = 6


def action_names() -> dict[Action, str]:
    return {
        Action.UP: _("Up"),
        Action.LEFT: pgettext("direction", "Left"),
        Action.DOWN: _("Down"),
        Action.RIGHT: _("Right"),
        Action.DIG: _("Dig"),
        Action.RESTART: _("Restart"),
        Action.HINT: _("Hint"),
        Action.PREVIEW: _("Preview"),
        Action.RETRACE: _("Retrace"),
        Action.REVIEW: _("Which move was too early?"),
        Action.UNDO: _("Undo, where allowed"),
        Action.LOOK: _("Look around, where allowed"),
        Action.CONFIRM: _("Choose"),
        Action.BACK: _("Back"),
        Action.MENU: _("Menu"),
        Action.NEXT: _("Next button"),
        Action.REPEAT: _("Last message"),
        Action.FULLSCREEN: _("Full screen"),
        Action.QUIT: _("Quit"),
        Action.ERASE: _("Rub out"),
        Action.REDO: _("Redo"),
        Action.COPY: _("Copy"),
        Action.PASTE: _("Paste"),
        Action.ZOOM_IN: _("Zoom in"),
        Action.ZOOM_OUT: _("Zoom out"),
        Action.SOLUTION: _("Playtest: the solution"),
        Action.OTHER_WIN: _("Playtest: the other win"),
        Action.SPEECH: _("Speech on or off"),
        Action.HELP: _("Help: list the keys"),
        Action.READ: _("Read the screen"),
        Action.CURSOR: _("Read cells; open a lesson"),
        Action.JUMP: _("Go to the named squares"),
        Action.FIND_NEXT: _("Find the next"),
        Action.FIND_PREVIOUS: _("Find the previous"),
        Action.HOME: _("Where am I?"),
        Action.END: _("Read the row"),
    }


class BindingList:
    """Two columns of actions. The one that was chosen is `asking`, until the focus leaves it."""

    def __init__(self, scene: Scene, label: Callable[[Action], str]) -> None:
        self._scene, self._label = scene, label
        self.asking: Action | None = None

    def widgets(self, area: Rect, actions: Sequence[Action], prompt: str) -> list[Widget]:
        if self._scene.focus != f"for-{self.asking}":
            self.asking = None
        gap, names = self._scene.ui.px(6), action_names()
        rows = -(-len(actions) // 2)
        keys = self._scene.game.control_names()
        cancel = _("{prompt}, or {back} to cancel").format(prompt=prompt, **keys)
        halves = theme.columns(area, 2, gap)
        places = [place for half in halves for place in theme.rows(half, _ROWS, gap)[:rows]]
        return [
            Button(
                place,
                names[action],
                partial(setattr, self, "asking", action),
                name=f"for-{action}",
                align="left",
                primary=action is self.asking,
                note=prompt if action is self.asking else self._label(action),
                said_note=cancel if action is self.asking else "",
            )
            for action, place in zip(actions, places, strict=False)
        ]

    def toast_room(self) -> Rect:
        """At the very foot of the page, where a message hides no button."""
        ui = self._scene.ui
        return ui.centred(760 * ui.text_excess, 68).move_to(bottom=ui.area.bottom - ui.px(8))

    def tell_of_move(self, action: Action) -> str:
        words = _("That was in use. “{action}” is now {key}.")
        return words.format(action=action_names()[action], key=self._label(action))
