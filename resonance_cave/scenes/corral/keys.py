"""What the keys mean on each of Cave Puzzle's screens.

Both games share one set of keys and pad buttons, which the settings name after their jobs in the
gravity game. A key that is not in a screen's table keeps its own meaning there.
"""

from collections.abc import Mapping
from dataclasses import replace

from resonance_cave.shell.actions import Action, Press

Keys = Mapping[Action, Action]

_PENCIL = {Action.CONFIRM: Action.TURN, Action.DIG: Action.TURN_BACK}
_PAGES = {Action.PREVIEW: Action.PREVIOUS_PAGE, Action.RETRACE: Action.NEXT_PAGE}

PLAYING = _PENCIL | {
    Action.REVIEW: Action.CHECK,
    Action.PREVIEW: Action.ZOOM,
    Action.RETRACE: Action.TRIAL,
}
READING_A_LONG_HINT = PLAYING | _PAGES
LEARNING = _PENCIL | _PAGES
TYPING = {Action.DIG: Action.ERASE, Action.PREVIEW: Action.ZOOM}
STEPPING = {Action.PREVIEW: Action.FIRST_STEP, Action.RETRACE: Action.LAST_STEP}


def meaning(keys: Keys, press: Press) -> Press:
    return replace(press, action=keys.get(press.action, press.action))


def key_for(keys: Keys, action: Action) -> Action:
    """The action whose key does `action`, for `Game.key_label`."""
    return next((key for key, meant in keys.items() if meant is action), action)
