"""Nested groups as one flat stack of visible layers."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_DEPTH, MAX_LAYERS
from resonance_cave.tiled.tilesets import Vector

_STACKED = ("group", "layer", "objectgroup")


def visible_layers(root: Element) -> list[tuple[Element, Vector]]:
    """Tile and object layers from the bottom up, each with its whole offset in pixels."""
    layers = []
    for count, (layer, offset, visible) in enumerate(_walk(root, (0, 0), True, 1), 1):
        if count > MAX_LAYERS:
            raise Refusal("too_many_layers", MAX_LAYERS)
        if visible and layer.tag != "group":
            layers.append((layer, offset))
    return layers


def _walk(
    parent: Element, offset: Vector, visible: bool, depth: int
) -> Iterator[tuple[Element, Vector, bool]]:
    for layer in parent:
        if layer.tag not in _STACKED:
            continue
        shown = visible and fields.flag(layer, "visible", True)
        x, y = fields.number(layer, "offsetx", 0), fields.number(layer, "offsety", 0)
        moved = offset[0] + x, offset[1] + y
        yield layer, moved, shown
        if layer.tag == "group":
            if depth > MAX_DEPTH:
                raise Refusal("too_deep", MAX_DEPTH)
            yield from _walk(layer, moved, shown, depth + 1)
