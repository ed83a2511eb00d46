"""Which of a pad's buttons means which action.

Buttons only ever change places, so every action has one, whatever is chosen or stored.
"""

from collections.abc import Mapping

from resonance_cave.shell.actions import Action
from resonance_cave.shell.pad_names import BUTTONS

USUAL = {
    Action.CONFIRM: "a",
    Action.BACK: "b",
    Action.DIG: "x",
    Action.HINT: "y",
    Action.RESTART: "back",
    Action.MENU: "start",
    Action.PREVIEW: "lb",
    Action.RETRACE: "rb",
    Action.UNDO: "lt",
    Action.REDO: "rt",
    Action.READ: "ls",
    Action.REPEAT: "rs",
}


def _with(buttons: Mapping[Action, str], action: Action, button: str) -> dict[Action, str]:
    exchange = {button: buttons[action], buttons[action]: button}
    return {each: exchange.get(own, own) for each, own in buttons.items()}


class Padmap:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        self._buttons = USUAL
        for action in USUAL:
            if chosen.get(action) in BUTTONS:
                self._buttons = _with(self._buttons, action, chosen[action])

    def action_of(self, button: str) -> Action | None:
        return next((action for action, own in self._buttons.items() if own == button), None)

    def button_of(self, action: Action) -> str:
        # In a cave, the button that would redo looks around.
        return self._buttons.get(Action.REDO if action is Action.LOOK else action, "")

    def exchanged(self, action: Action, other: Action) -> dict[str, str]:
        """The setting in which these two have each other's buttons."""
        buttons = _with(self._buttons, action, self._buttons[other])
        return {str(each): button for each, button in buttons.items() if button != USUAL[each]}
