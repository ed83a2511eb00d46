"""The map's properties: a level's words, its par and its designer's win."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from xml.etree.ElementTree import Element

from resonance_cave.gravity.model import Level
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_TEXT
from resonance_cave.tiled.slips import meant

_HINTS = ("hint1", "hint2", "hint3")
_NAMES = ("title", "goal", "tutorial", *_HINTS, "par", "id")
WIN = "playtest_win"  # The game writes it, so nobody misspells it.
_PLAIN_WIN = fields.property_name(WIN)

_MOST_NAMES_COMPARED = 200
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,9})(\.0*)?")
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    """Text that XML can hold and a font can be asked to draw."""
    return _NOT_TEXT.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def wanted(properties: Mapping[str, str]) -> dict[str, str]:
    """The properties that the game reads. A blank one counts as absent."""
    names = (*_NAMES, _PLAIN_WIN)
    texts = {name: properties[name] for name in names if properties.get(name, "").strip()}
    for name, text in texts.items():
        if len(text) > MAX_TEXT:
            raise Refusal("text_too_long", name, MAX_TEXT)
    return {name: clean(text) for name, text in texts.items()}


def unread_properties(root: Element, layers: Iterable[Element]) -> Iterator[Problem]:
    """Those that were plainly meant for the game: misspelt, not text, or set on a layer."""
    found = fields.properties(root)
    for name in islice(found, _MOST_NAMES_COMPARED):
        right = meant(name, _NAMES)
        if right in _HINTS:
            yield Problem(Severity.WARNING, "odd_hint", None, (name,))
        elif right and right not in found:
            yield Problem(Severity.WARNING, "misspelt_property", None, (name, right))
    for name in fields.compound_properties(root):
        if name in _NAMES:
            yield Problem(Severity.WARNING, "property_not_text", None, (name,))
    for layer in layers:
        for name in sorted((fields.properties(layer).keys() & _NAMES) - {"id", *found}):
            yield Problem(
                Severity.WARNING, "property_on_layer", None, (name, layer.get("name", ""))
            )


def with_texts(cave: Level, texts: Mapping[str, str]) -> tuple[Level, list[Problem]]:
    par = _WHOLE_NUMBER.fullmatch(texts.get("par", "0").strip())
    level = replace(
        cave,
        title=texts.get("title", ""),
        goal=texts.get("goal", ""),
        tutorial=texts.get("tutorial", ""),
        hints=tuple(texts[name] for name in _HINTS if name in texts),
        # Tiled gives a new int property the value 0, and no level takes 0 moves.
        par=(int(par[1]) or None) if par else None,
        id=texts.get("id", ""),
        win=texts.get(_PLAIN_WIN, ""),
    )
    return level, [] if par else [Problem(Severity.WARNING, "bad_par", None, (texts["par"],))]
