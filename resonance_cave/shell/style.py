"""What the player asks of all drawing. Like the language, it is one for the whole program."""

from resonance_cave.shell import vector
from resonance_cave.shell.theme import MIN_WINDOW, Metrics

USUAL = Metrics(MIN_WINDOW)
_in_use = USUAL


def use(ui: Metrics) -> None:
    global _in_use
    if ui != _in_use:
        _in_use = ui
        vector.forget_pictures()


def is_plain() -> bool:
    """High contrast is on: boards are flat, with no ornament."""
    return _in_use.high_contrast


def text_excess() -> float:
    return _in_use.text_excess
