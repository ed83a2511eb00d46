"""The levels beyond the campaign. The tests state what of their ideas no claim can."""

from functools import cache

from resonance_cave import resources
from resonance_cave.tiled import load_level

CHAPTERS = {"side-caves": 6, "mirrors": 10, "chords": 8, "pumice": 10, "heart": 8}
FILES = {
    path.stem[3:]: path
    for chapter in CHAPTERS
    for path in sorted((resources.LEVELS / chapter).glob("*.tmx"))
}


@cache
def cave(name):
    """By its id, which is its file's name without the number."""
    return load_level(FILES[name])
