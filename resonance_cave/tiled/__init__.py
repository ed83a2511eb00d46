"""Tiled files to levels and back. docs/level-format.md describes the format and its limits."""

from resonance_cave.tiled.archives import is_archive, is_zip
from resonance_cave.tiled.errors import FaultyMap, MapError, UnreadableMap
from resonance_cave.tiled.folders import MAP_SUFFIXES, find_archives, find_maps
from resonance_cave.tiled.loader import Reading, load_level, read_map
from resonance_cave.tiled.our_tileset import provide_tileset
from resonance_cave.tiled.painting import NOWHERE
from resonance_cave.tiled.par import write_par
from resonance_cave.tiled.writer import write_map

__all__ = [
    "MAP_SUFFIXES",
    "NOWHERE",
    "FaultyMap",
    "MapError",
    "Reading",
    "UnreadableMap",
    "find_archives",
    "find_maps",
    "is_archive",
    "is_zip",
    "load_level",
    "provide_tileset",
    "read_map",
    "write_map",
    "write_par",
]
