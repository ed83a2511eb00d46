"""Tiled files to levels and back. docs/level-format.md describes the format and its limits."""

from resonance_cave.tiled.errors import FaultyMap, MapError, UnreadableMap
from resonance_cave.tiled.folders import MAP_SUFFIXES, find_maps
from resonance_cave.tiled.loader import Reading, load_level, read_map
from resonance_cave.tiled.our_tileset import provide_tileset
from resonance_cave.tiled.rewriting import write_par
from resonance_cave.tiled.writer import write_map

__all__ = [
    "MAP_SUFFIXES",
    "FaultyMap",
    "MapError",
    "Reading",
    "UnreadableMap",
    "find_maps",
    "load_level",
    "provide_tileset",
    "read_map",
    "write_map",
    "write_par",
]
