"""Controls that each change one setting, and are named after it."""

from collections.abc import Iterable, Mapping
from typing import Any

from pygame import Rect

from resonance_cave.scenes.game import Game
from resonance_cave.shell.widgets import Stepper, Toggle
from resonance_cave.words import _


def switch(game: Game, box: Rect, label: str, name: str) -> Toggle:
    on = getattr(game.settings, name)
    return Toggle(box, label, on, lambda value: game.change_settings(**{name: value}), name=name)


def choice(game: Game, box: Rect, label: str, name: str, words: Mapping[Any, str]) -> Stepper:
    """`words` has the name of each value."""
    values, now = list(words), getattr(game.settings, name)
    if now not in values:
        now = min(values, key=lambda v: abs(v - now)) if isinstance(now, int) else values[0]

    def change(index: int) -> None:
        game.change_settings(**{name: values[index]})

    return Stepper(box, label, tuple(words.values()), values.index(now), change, name=name)


def percent(game: Game, box: Rect, label: str, name: str, values: Iterable[int]) -> Stepper:
    return choice(game, box, label, name, {value: _("{0}%").format(value) for value in values})
