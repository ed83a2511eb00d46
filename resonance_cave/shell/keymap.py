"""Which key means which action.

A binding is `place:SCANCODE:LABEL`, a place on the keyboard whatever is printed there, or
`letter:L`, the key that types that letter. WASD is a shape, so it is bound by place; R for
restart is a mnemonic, so it is bound by letter.
"""

from collections.abc import Mapping
from string import ascii_lowercase

import pygame

from resonance_cave.shell.actions import Action
from resonance_cave.words import _

Bindings = Mapping[str, tuple[str, ...]]

_ARROWS = {
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
}
REBINDABLE: dict[Action, str] = {
    Action.UP: f"place:{pygame.KSCAN_W}:W",
    Action.LEFT: f"place:{pygame.KSCAN_A}:A",
    Action.DOWN: f"place:{pygame.KSCAN_S}:S",
    Action.RIGHT: f"place:{pygame.KSCAN_D}:D",
    Action.DIG: "letter:g",
    Action.RESTART: "letter:r",
    Action.HINT: "letter:h",
    Action.PREVIEW: "letter:p",
    Action.RETRACE: "letter:t",
    Action.REVIEW: "letter:y",
    Action.UNDO: "letter:u",
}
# These cannot be rebound, so the menus can always be reached and worked.
_FIXED = _ARROWS | {
    pygame.KSCAN_RETURN: Action.CONFIRM,
    pygame.KSCAN_KP_ENTER: Action.CONFIRM,
    pygame.KSCAN_SPACE: Action.CONFIRM,
    pygame.KSCAN_ESCAPE: Action.BACK,
    pygame.KSCAN_TAB: Action.NEXT,
    pygame.KSCAN_BACKSPACE: Action.ERASE,
    pygame.KSCAN_DELETE: Action.ERASE,
    pygame.KSCAN_F6: Action.SOLUTION,
    pygame.KSCAN_F11: Action.FULLSCREEN,
}
_SHORTCUTS = {
    "z": Action.UNDO,
    "y": Action.REDO,
    "c": Action.COPY,
    "v": Action.PASTE,
    "q": Action.QUIT,
}
_FIXED_LABELS = {
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.MENU: "Esc",
    Action.NEXT: "Tab",
    Action.ERASE: "Del",
    Action.SOLUTION: "F6",
    Action.FULLSCREEN: "F11",
}
_FIRST_NON_LATIN = 0x250
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


def _letter(key: int, scancode: int) -> str:
    """The Latin letter on a key; on a layout of another script, the one in that place in the US."""
    if pygame.K_a <= key <= pygame.K_z:
        return chr(key)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and (key >= _FIRST_NON_LATIN or key == 0):
        return ascii_lowercase[scancode - pygame.KSCAN_A]
    return ""


def _letter_at(scancode: str) -> str:
    """The letter that the current layout types in this place, if there is one."""
    # Indexing a ScancodeWrapper by a key looks up that key's scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return next((c.upper() for c in ascii_lowercase if str(scancodes[ord(c)]) == scancode), "")


class Keymap:
    def __init__(self, rebound: Bindings) -> None:
        self._bindings = {
            action: (rebound.get(action) or (default,))[0] for action, default in REBINDABLE.items()
        }

    def action_of(self, key: int, scancode: int, modifiers: int) -> Action | None:
        letter = _letter(key, scancode)
        if modifiers & pygame.KMOD_ALT:
            return Action.FULLSCREEN if key in (pygame.K_RETURN, pygame.K_KP_ENTER) else None
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            redo = letter == "z" and modifiers & pygame.KMOD_SHIFT
            return Action.REDO if redo else _SHORTCUTS.get(letter)
        if scancode in _FIXED:
            return _FIXED[scancode]
        # Many puzzle games undo with Z, so players try it.
        return self.bound_to(key, scancode) or (Action.UNDO if letter == "z" else None)

    def bound_to(self, key: int, scancode: int) -> Action | None:
        letter = _letter(key, scancode)
        for wanted in (["place", str(scancode)], ["letter", letter]):
            for action, binding in self._bindings.items():
                if binding.split(":")[:2] == wanted:
                    return action
        return None

    def label(self, action: Action) -> str:
        if action not in self._bindings:
            shortcut = next((key for key, meaning in _SHORTCUTS.items() if meaning is action), "")
            return _FIXED_LABELS.get(action) or _("Ctrl+{key}").format(key=shortcut.upper())
        kind, _colon, rest = self._bindings[action].partition(":")
        scancode, _colon, label = rest.partition(":")
        return (_letter_at(scancode) or label) if kind == "place" else rest.upper()

    def rebound(self, action: Action, key: int, scancode: int) -> Bindings | None:
        """The bindings with `action` on this key, or None if the key is not to be had.

        An action that had the key gets the old key of `action`, so that none is left without.
        """
        if scancode in _FIXED or scancode in _MODIFIERS or not scancode:
            return None
        bindings = dict(self._bindings)
        if (displaced := self.bound_to(key, scancode)) is not None:
            bindings[displaced] = bindings[action]
        bindings[action] = f"place:{scancode}:{pygame.key.name(key, False) or scancode}"
        return {
            str(action): (binding,)
            for action, binding in bindings.items()
            if binding != REBINDABLE[action]
        }
