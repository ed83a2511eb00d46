"""A screen is made of parts, not of parents."""

import pkgutil
from importlib import import_module

from resonance_cave import scenes
from resonance_cave.shell.scene import Scene


def descendants(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in descendants(child))]


def test_no_screen_has_two_parents_or_more_than_five_classes_in_its_line():
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
    ours = [kind for kind in descendants(Scene) if kind.__module__.startswith("resonance_cave")]
    assert len(ours) > 20
    assert [kind for kind in ours if len(kind.__bases__) > 1 or len(kind.__mro__[:-1]) > 5] == []
