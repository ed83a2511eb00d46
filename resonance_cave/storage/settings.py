"""The player's settings, and which values each may take."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Settings:
    save_progress: bool | None = None  # None until the player has been asked.
    volume: int = 70
    fullscreen: bool = False
    reduced_motion: bool = False
    animation_speed: int = 100
    text_size: int = 100
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    live_check: bool = False
    corral_width: int = 7
    corral_height: int = 7
    corral_difficulty: str = "easy"
    music_volume: int = 60
    language: str | None = None  # None follows the system.
    window_place: tuple[int, int, int, int] | None = None  # Left, top, width and height.
    maximised: bool = False
    corral_timer: bool = False
    corral_symmetric: bool = False
    speech: str = "automatic"
    brief_speech: bool = False
    high_contrast: bool = False
    mono: bool = False
    preview_toggles: bool = False
    key_repeat: str = "normal"
    pad_buttons: Mapping[str, str] = field(default_factory=dict)
    paper: str | None = None  # None follows the system's country.
    projects: tuple[str, ...] = ()  # The folders of the Tiled projects that the game has written.


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(text, str) for text in value)


def _between(low: int, high: int) -> Callable[[object], bool]:
    return lambda value: type(value) is int and low <= value <= high


def _is_place(value: object) -> bool:
    corner, side = _between(-(2**15), 2**15), _between(100, 2**14)
    match value:
        case [left, top, width, height]:
            return corner(left) and corner(top) and side(width) and side(height)
    return False


_ACCEPTS: dict[str, Callable[[object], bool]] = {
    "save_progress": lambda value: value is None or _is_flag(value),
    "volume": _between(0, 100),
    "music_volume": _between(0, 100),
    "language": lambda value: value is None or isinstance(value, str),
    "fullscreen": _is_flag,
    "window_place": _is_place,
    "maximised": _is_flag,
    "reduced_motion": _is_flag,
    "animation_speed": _between(50, 300),
    "text_size": _between(100, 200),
    "keys": lambda value: isinstance(value, Mapping),
    "live_check": _is_flag,
    "corral_timer": _is_flag,
    "corral_symmetric": _is_flag,
    "speech": lambda value: value in ("automatic", "reader", "system", "off"),
    "brief_speech": _is_flag,
    "high_contrast": _is_flag,
    "mono": _is_flag,
    "preview_toggles": _is_flag,
    "key_repeat": lambda value: value in ("normal", "slow", "off"),
    "pad_buttons": lambda value: isinstance(value, Mapping) and _is_texts([*value.values()]),
    "paper": lambda value: value in ("a4", "letter", "svg"),
    "projects": _is_texts,
    "corral_width": _between(3, 30),
    "corral_height": _between(3, 30),
    "corral_difficulty": lambda value: value in ("easy", "medium", "hard"),
}


def acceptable(values: Mapping[str, Any]) -> dict[str, Any]:
    """The known settings among `values` that have a good value."""
    good = {
        name: value for name, value in values.items() if name in _ACCEPTS and _ACCEPTS[name](value)
    }
    for name in good.keys() & {"window_place", "projects"}:
        good[name] = tuple(good[name])
    if "keys" in good:
        good["keys"] = {
            action: tuple(keys) for action, keys in good["keys"].items() if _is_texts(keys)
        }
    return good
