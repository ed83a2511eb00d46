"""Nested groups as one flat stack of layers."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from resonance_cave.tiled import fields
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_DEPTH, MAX_LAYERS
from resonance_cave.tiled.tilesets import Vector

_STACKED = ("group", "layer", "objectgroup")


class Layer(NamedTuple):
    """`offset` is in pixels. It and `seen` take in the groups round the layer."""

    element: Element
    offset: Vector
    seen: bool

    @property
    def name(self) -> str:
        return self.element.get("name", "")


def all_layers(root: Element) -> list[Layer]:
    """Groups, tile layers and object layers, from the bottom up."""
    layers = []
    for layer in _walk(Layer(root, (0, 0), True), 1):
        layers.append(layer)
        if len(layers) > MAX_LAYERS:
            raise Refusal("too_many_layers", MAX_LAYERS)
    return layers


def _walk(parent: Layer, depth: int) -> Iterator[Layer]:
    for element in parent.element:
        if element.tag not in _STACKED:
            continue
        x, y = fields.number(element, "offsetx", 0), fields.number(element, "offsety", 0)
        offset = parent.offset[0] + x, parent.offset[1] + y
        yield (layer := Layer(element, offset, parent.seen and fields.is_seen(element)))
        if element.tag == "group":
            if depth > MAX_DEPTH:
                raise Refusal("too_deep", MAX_DEPTH)
            yield from _walk(layer, depth + 1)
