"""A file to a level."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled.errors import FaultyMap, UnreadableMap
from resonance_cave.tiled.painting import Painting, Tile


@dataclass(frozen=True, slots=True)
class Reading:
    """A map that could be read. `level` is None if any problem is an error."""

    level: Level | None
    problems: tuple[Problem, ...]
    sketch: Level
    sources: tuple[Path, ...]
    origin: Cell = (0, 0)


def read_map(path: str | Path) -> Reading:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    path = Path(path)
    try:
        tmx = pytmx.TiledMap(str(path))
    except Exception as error:
        cause = Problem(Severity.ERROR, "cannot_open", None, (str(error),))
        raise UnreadableMap(path, (cause,)) from error
    painting = Painting(tmx.width, tmx.height)
    for index in tmx.visible_tile_layers:
        for x, y, gid in tmx.layers[index].iter_data():
            if tile := tmx.get_tile_properties_by_gid(gid):
                painting.paint((x, y), Tile(tile.get("type", ""), tile.get("rune", "")))
    cave, problems = painting.finish()
    texts = tmx.properties
    sketch = replace(
        cave,
        **{name: texts.get(name) or "" for name in ("title", "goal", "tutorial", "id")},
        hints=tuple(texts[name] for name in ("hint1", "hint2", "hint3") if texts.get(name)),
        par=texts.get("par"),
    )
    faulty = any(problem.severity is Severity.ERROR for problem in problems)
    return Reading(None if faulty else sketch, tuple(problems), sketch, (path,))


def load_level(path: str | Path) -> Level:
    reading = read_map(path)
    if reading.level is None:
        raise FaultyMap(Path(path), reading.problems, reading.sources)
    return reading.level
