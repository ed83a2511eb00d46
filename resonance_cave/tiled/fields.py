"""Typed values from an element, whichever way a version of Tiled spells them."""

import math
from xml.etree.ElementTree import Element

from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.slips import meant

# Past any pixel position or tile number, and small enough that sums and products stay finite.
_LARGEST = 2.0**53
_MOST_DIGITS = 64
_SPACERS = str.maketrans("", "", " \t_-")
TRAITS = ("rune", "mirror")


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


def property_name(name: str) -> str:
    """
    >>> property_name(" Hint_1")
    'hint1'
    """
    return name.lower().translate(_SPACERS)


def is_seen(element: Element) -> bool:
    """Whether Tiled draws this layer, group or object."""
    return flag(element, "visible", True) and not is_transparent(element)


def is_transparent(element: Element) -> bool:
    return number(element, "opacity", 1) <= 0


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class`; earlier and later versions write `type`."""
    return folded(element.get("class") or element.get("type", ""))


def traits(element: Element) -> dict[str, str]:
    """Those of a rock's own properties that are set here."""
    found = properties(element)
    return {name: folded(found[name]) for name in TRAITS if name in found}


def misspelt_trait(element: Element) -> str:
    return next((name for name in properties(element) if meant(name, TRAITS)), "")


def compound_properties(element: Element) -> list[str]:
    entries = element.iterfind("properties/property")
    return [property_name(e.get("name", "")) for e in entries if e.get("type") in ("class", "list")]


def properties(element: Element) -> dict[str, str]:
    """Custom properties by plain name. A class or a list has no text, and reads as empty."""
    found: dict[str, str] = {}
    for block in element.findall("properties"):
        for entry in block:
            name = entry.get("name", "")
            compound = entry.get("type") in ("class", "list")
            if name == property_name(name) or property_name(name) not in found:
                found[property_name(name)] = (
                    "" if compound else entry.get("value") or entry.text or ""
                )
    return found
