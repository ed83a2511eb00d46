"""Which key means which action.

A binding is `place:SCANCODE:LABEL`, a place on the keyboard whatever is printed there, or
`letter:L`, the key that types that letter. WASD is a shape, so it is bound by place; R for
restart is a mnemonic, so it is bound by letter. Where a layout puts both on one key, as Colemak
does, the letter has it and the direction moves to a key nearby.
"""

import sys
from collections.abc import Container, Iterable, Mapping

import pygame

from resonance_cave.shell.actions import DIRECTIONS, Action
from resonance_cave.shell.layout import TYPING_PLACES, US_PLACES, Layout
from resonance_cave.words import _, pgettext

Bindings = Mapping[str, tuple[str, ...]]

# These cannot be given away, so the menus can always be reached and worked.
_FIXED = {
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
    pygame.KSCAN_RETURN: Action.CONFIRM,
    pygame.KSCAN_ESCAPE: Action.BACK,
}
# Second keys, which give way to a binding.
_SPARE = {
    pygame.KSCAN_SPACE: Action.CONFIRM,
    pygame.KSCAN_KP_ENTER: Action.CONFIRM,
    pygame.KSCAN_BACKSPACE: Action.ERASE,
    pygame.KSCAN_KP_8: Action.UP,
    pygame.KSCAN_KP_2: Action.DOWN,
    pygame.KSCAN_KP_4: Action.LEFT,
    pygame.KSCAN_KP_6: Action.RIGHT,
}
PLAYING_KEYS: dict[Action, str] = {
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
# An action with no binding here has a fixed key or a shortcut, and may be given a key besides.
MENU_KEYS: dict[Action, str] = {
    Action.CONFIRM: "",
    Action.BACK: "",
    Action.NEXT: f"place:{pygame.KSCAN_TAB}:Tab",
    Action.REPEAT: f"place:{pygame.KSCAN_F3}:F3",
    Action.FULLSCREEN: f"place:{pygame.KSCAN_F11}:F11",
    Action.QUIT: "",
}
TOOL_KEYS: dict[Action, str] = {
    Action.ERASE: f"place:{pygame.KSCAN_DELETE}:Del",
    Action.REDO: "",
    Action.COPY: "",
    Action.PASTE: "",
    Action.ZOOM_IN: "",
    Action.ZOOM_OUT: "",
    Action.SOLUTION: f"place:{pygame.KSCAN_F6}:F6",
    Action.OTHER_WIN: f"place:{pygame.KSCAN_F7}:F7",
}
SPEECH_KEYS: dict[Action, str] = {
    Action.SPEECH: f"place:{pygame.KSCAN_F2}:F2",
    Action.HELP: f"place:{pygame.KSCAN_F1}:F1",
    Action.READ: f"place:{pygame.KSCAN_F4}:F4",
    Action.CURSOR: "letter:l",
    Action.JUMP: "letter:j",
    Action.FIND_NEXT: f"place:{pygame.KSCAN_PAGEDOWN}:PageDown",
    Action.FIND_PREVIOUS: f"place:{pygame.KSCAN_PAGEUP}:PageUp",
    Action.HOME: f"place:{pygame.KSCAN_HOME}:Home",
    Action.END: f"place:{pygame.KSCAN_END}:End",
}
_USUAL = PLAYING_KEYS | MENU_KEYS | TOOL_KEYS | SPEECH_KEYS
# These make no press. A screen that has a use for one asks `bound_to`.
_ON_REQUEST = {
    *(Action.CURSOR, Action.JUMP, Action.FIND_NEXT, Action.FIND_PREVIOUS),
    *(Action.ZOOM_IN, Action.ZOOM_OUT),
}
_LENT = {Action.MENU: Action.BACK, Action.LESSON: Action.CURSOR}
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
    Action.CURSOR: "k",
}


def _fixed_label(action: Action) -> str:
    return {
        Action.CONFIRM: _("Enter"),
        Action.BACK: _("Esc"),
        Action.ZOOM_IN: "+",
        Action.ZOOM_OUT: "−",
    }.get(action, "")


def _word_for(place: int) -> str:
    return {
        pygame.KSCAN_TAB: _("Tab"),
        pygame.KSCAN_DELETE: _("Del"),
        pygame.KSCAN_SPACE: pgettext("key", "Space"),
        pygame.KSCAN_PAGEDOWN: pgettext("key", "Page Down"),
        pygame.KSCAN_PAGEUP: pgettext("key", "Page Up"),
        pygame.KSCAN_HOME: pgettext("key", "Home"),
        pygame.KSCAN_END: pgettext("key", "End"),
    }.get(place, "")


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
    """A key for each action. The player's choices come first, then letters, then places.

    A usual key for playing comes before any other usual key.
    """
    places: dict[Action, int] = {}

    def give(action: Action, wanted: Iterable[int]) -> None:
        for place in wanted:
            if action not in places and place not in places.values():
                places[action] = place

    # Only a key that types something, and alone types it, can be named on the screen.
    named = [p for p in TYPING_PLACES if layout.places_of(layout.typed_at(p) or " ") == [p]]
    first = [action for action in bindings if action in chosen or action in PLAYING_KEYS]
    for actions in (first, [action for action in bindings if action not in first]):
        for action in sorted(actions, key=lambda a: (a not in chosen, "place:" in bindings[a])):
            asked = _asked_for(bindings[action], layout)
            must_be_named = action not in chosen and action in DIRECTIONS
            give(action, [place for place in asked if place in named or not must_be_named])
        for action in actions:
            letters = _STAND_INS.get(action, bindings[action][-1:])
            near = [US_PLACES[letter] for letter in letters if letter in US_PLACES]
            give(action, [*(place for place in near if place in named), *named, *TYPING_PLACES])
    return places


class Keymap:
    def __init__(self, rebound: Bindings, layout: Layout | None = None) -> None:
        self._chosen = {action: keys[0] for action in _USUAL if (keys := rebound.get(action))}
        self._bindings = {action: key for action, key in _USUAL.items() if key} | self._chosen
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
        if bound in _ON_REQUEST:
            return None
        return _FIXED.get(scancode) or bound or _SPARE.get(scancode) or undo

    def bound_to(self, key: int, scancode: int) -> Action | None:
        if (layout := self._layout.having(key, scancode)) is not self._layout:
            self.use(layout)
        return next((action for action, place in self._places.items() if place == scancode), None)

    def label(self, action: Action) -> str:
        action = _LENT.get(action, action)
        if sys.platform == "darwin" and action is Action.FULLSCREEN and action not in self._chosen:
            return _("Ctrl+Cmd+F")  # macOS takes F11.
        if action in self._places:
            return self._name_of(self._places[action], self._bindings[action])
        return self.shortcut_label(action) if action in _SHORTCUTS else _fixed_label(action)

    def space_label(self) -> str:
        """Space, which is the handiest key to mark with, unless it has been given away."""
        holder = self.bound_to(pygame.K_SPACE, pygame.KSCAN_SPACE)
        return self.label(Action.CONFIRM) if holder else _word_for(pygame.KSCAN_SPACE)

    def shortcut_label(self, action: Action) -> str:
        words = _("Cmd+{key}") if sys.platform == "darwin" else _("Ctrl+{key}")
        return words.format(key=self._layout.name_of(self._shortcuts[action]))

    def rebound(self, action: Action, key: int, scancode: int) -> Bindings | None:
        """The bindings with `action` on this key, or None if the key is not to be had.

        An action that had the key gets the old key of `action`, or if that had none, its
        own usual key or a free one. So none is left without.
        """
        if not _may_be_bound(scancode):
            return None
        bindings = dict(self._chosen)
        if (displaced := self.bound_to(key, scancode)) is not None:
            bindings.pop(displaced, None)
            if place := self._places.get(action):
                name = self._name_of(place, self._bindings[action])
                bindings[displaced] = f"place:{place}:{name}"
        bindings[action] = f"place:{scancode}:{pygame.key.name(key, False) or scancode}"
        return {
            str(action): (binding,)
            for action, binding in bindings.items()
            if binding != _USUAL[action]
        }

    def _name_of(self, place: int, binding: str) -> str:
        """A key that types nothing goes by the name that it had when it was chosen."""
        return self._layout.name_of(place) or _word_for(place) or binding.split(":", 2)[-1]
