"""Typed values from an element, whichever way a version of Tiled spells them."""

import math
from xml.etree.ElementTree import Element

from resonance_cave.tiled.errors import Refusal

# Past any pixel position or tile number, and small enough that sums and products stay finite.
_LARGEST = 2.0**53
_MOST_DIGITS = 64


def number(element: Element, name: str, default: float | None = None) -> float:
    text = element.get(name)
    if text is None:
        if default is None:
            raise Refusal("missing_field", element.tag, name)
        return default
    try:
        value = float(text) if len(text) <= _MOST_DIGITS else math.nan
    except ValueError:
        value = math.nan
    if not abs(value) < _LARGEST:
        raise Refusal("bad_value", element.tag, name, text)
    return value


def integer(element: Element, name: str, default: int | None = None, least: int | None = 0) -> int:
    value = number(element, name, default)
    if value != int(value) or (least is not None and value < least):
        raise Refusal("bad_value", element.tag, name, element.get(name, ""))
    return int(value)


def flag(element: Element, name: str, default: bool) -> bool:
    text = element.get(name)
    return default if text is None else text not in ("0", "false")


def folded(text: str) -> str:
    return text.strip().lower()


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class`; earlier and later versions write `type`."""
    return folded(element.get("class") or element.get("type", ""))


def traits(element: Element) -> dict[str, str]:
    """Those of a rock's own properties that are set here."""
    found = properties(element)
    return {name: folded(found[name]) for name in ("rune", "mirror") if name in found}


def properties(element: Element) -> dict[str, str]:
    """Custom properties by folded name. A class or a list has no text, and reads as empty."""
    found: dict[str, str] = {}
    for block in element.findall("properties"):
        for entry in block:
            name = entry.get("name", "")
            compound = entry.get("type") in ("class", "list")
            if name == folded(name) or folded(name) not in found:
                found[folded(name)] = "" if compound else entry.get("value") or entry.text or ""
    return found
