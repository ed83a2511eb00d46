"""Which key means which action.

A binding is `place:SCANCODE:LABEL`, a place on the keyboard whatever is printed there, or
`letter:L`, the key that types that letter. WASD is a shape, so it is bound by place; R for
restart is a mnemonic, so it is bound by letter. Where a layout puts both on one key, as Colemak
does, the letter has it and the direction moves to a key nearby.
"""

import sys
from collections.abc import Container, Iterable, Mapping

import pygame

from resonance_cave.shell.actions import Action
from resonance_cave.shell.layout import TYPING_PLACES, US_PLACES, Layout
from resonance_cave.words import _

Bindings = Mapping[str, tuple[str, ...]]

_ARROWS = {
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
}
# These give way to a binding.
_SPARE = {
    pygame.KSCAN_F1: Action.HELP,
    pygame.KSCAN_F2: Action.SPEECH,
    pygame.KSCAN_F3: Action.REPEAT,
    pygame.KSCAN_F4: Action.READ,
    pygame.KSCAN_KP_8: Action.UP,
    pygame.KSCAN_KP_2: Action.DOWN,
    pygame.KSCAN_KP_4: Action.LEFT,
    pygame.KSCAN_KP_6: Action.RIGHT,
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
    Action.LOOK: "letter:v",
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
    pygame.KSCAN_F7: Action.OTHER_WIN,
    pygame.KSCAN_F11: Action.FULLSCREEN,
}
_SHORTCUTS = {
    Action.UNDO: "letter:z",
    Action.REDO: "letter:y",
    Action.COPY: "letter:c",
    Action.PASTE: "letter:v",
    Action.QUIT: "letter:q",
}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
# Where a direction goes when a letter needs its place: close by, and on the same side.
_STAND_INS = {
    Action.UP: "eq",
    Action.LEFT: "qz",
    Action.DOWN: "xz",
    Action.RIGHT: "fce",
}


def _fixed_label(action: Action) -> str:
    on_a_mac = sys.platform == "darwin"
    return {
        Action.CONFIRM: _("Enter"),
        Action.BACK: _("Esc"),
        Action.MENU: _("Esc"),
        Action.NEXT: _("Tab"),
        Action.ERASE: _("Del"),
        Action.HELP: "F1",
        Action.SPEECH: "F2",
        Action.REPEAT: "F3",
        Action.READ: "F4",
        Action.SOLUTION: "F6",
        Action.OTHER_WIN: "F7",
        # macOS takes F11.
        Action.FULLSCREEN: _("Ctrl+Cmd+F") if on_a_mac else "F11",
    }.get(action, "")


def _asked_for(binding: str, layout: Layout) -> list[int]:
    """The places that a binding means on this layout. A damaged one means none."""
    match binding.split(":"):
        case ["letter", letter] if letter in US_PLACES:
            return layout.places_of(letter)
        case ["place", number, *_label] if number.isdecimal() and len(number) <= 3:
            return [int(number)] if _may_be_bound(int(number)) else []
    return []


def _may_be_bound(scancode: int) -> bool:
    return scancode > 0 and scancode not in _FIXED and scancode not in _MODIFIERS


def _share_out(
    bindings: Mapping[Action, str], layout: Layout, chosen: Container[Action] = ()
) -> dict[Action, int]:
    """A key for each action. The player's choices come first, then letters, then places."""
    places: dict[Action, int] = {}

    def give(action: Action, wanted: Iterable[int]) -> None:
        for place in wanted:
            if action not in places and place not in places.values():
                places[action] = place

    # Only a key that types something, and alone types it, can be named on the screen.
    named = [p for p in TYPING_PLACES if layout.places_of(layout.typed_at(p) or " ") == [p]]
    for action in sorted(bindings, key=lambda a: (a not in chosen, "place:" in bindings[a])):
        asked = _asked_for(bindings[action], layout)
        is_usual_place = action not in chosen and "place:" in bindings[action]
        give(action, [place for place in asked if place in named or not is_usual_place])
    for action, binding in bindings.items():
        letters = _STAND_INS.get(action, binding[-1:])
        near = [US_PLACES[letter] for letter in letters if letter in US_PLACES]
        give(action, [*(place for place in near if place in named), *named, *TYPING_PLACES])
    return places


class Keymap:
    def __init__(self, rebound: Bindings, layout: Layout | None = None) -> None:
        self._chosen = {action: keys[0] for action in REBINDABLE if (keys := rebound.get(action))}
        self._bindings = REBINDABLE | self._chosen
        self.use(layout or Layout.present())

    def use(self, layout: Layout) -> None:
        self._layout = layout
        self._places = _share_out(self._bindings, layout, self._chosen)
        self._shortcuts = _share_out(_SHORTCUTS, layout)

    def action_of(self, key: int, scancode: int, modifiers: int) -> Action | None:
        if modifiers & pygame.KMOD_ALT:
            return Action.FULLSCREEN if key in (pygame.K_RETURN, pygame.K_KP_ENTER) else None
        bound = self.bound_to(key, scancode)
        shortcut = next((a for a, place in self._shortcuts.items() if place == scancode), None)
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            redo = shortcut is Action.UNDO and modifiers & pygame.KMOD_SHIFT
            return Action.REDO if redo else shortcut
        # Many puzzle games undo with a plain Z, so players try it.
        undo = shortcut if shortcut is Action.UNDO else None
        return _FIXED.get(scancode) or bound or _SPARE.get(scancode) or undo

    def bound_to(self, key: int, scancode: int) -> Action | None:
        if (layout := self._layout.having(key, scancode)) is not self._layout:
            self.use(layout)
        return next((action for action, place in self._places.items() if place == scancode), None)

    def label(self, action: Action) -> str:
        if action in self._places:
            return self._name_of(self._places[action], self._bindings[action])
        return self.shortcut_label(action) if action in _SHORTCUTS else _fixed_label(action)

    def shortcut_label(self, action: Action) -> str:
        words = _("Cmd+{key}") if sys.platform == "darwin" else _("Ctrl+{key}")
        return words.format(key=self._layout.name_of(self._shortcuts[action]))

    def rebound(self, action: Action, key: int, scancode: int) -> Bindings | None:
        """The bindings with `action` on this key, or None if the key is not to be had.

        An action that had the key gets the old key of `action`, so that none is left without.
        """
        if not _may_be_bound(scancode):
            return None
        bindings = dict(self._bindings)
        if (displaced := self.bound_to(key, scancode)) is not None:
            bindings[displaced] = f"place:{self._places[action]}:{self.label(action)}"
        bindings[action] = f"place:{scancode}:{pygame.key.name(key, False) or scancode}"
        return {
            str(action): (binding,)
            for action, binding in bindings.items()
            if binding != REBINDABLE[action]
        }

    def _name_of(self, place: int, binding: str) -> str:
        """A key that types nothing goes by the name that it had when it was chosen."""
        return self._layout.name_of(place) or binding.split(":", 2)[-1]
