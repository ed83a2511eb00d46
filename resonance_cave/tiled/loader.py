"""A file to a level: the normaliser makes it plain, pytmx reads it, and a painting judges it."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled.errors import FaultyMap, Refusal, UnreadableMap
from resonance_cave.tiled.files import Files
from resonance_cave.tiled.limits import MAX_PROBLEMS_OF_A_KIND
from resonance_cave.tiled.normaliser import PlainMap, normalise
from resonance_cave.tiled.painting import CLAIM_CLASSES, CLASSES, Painting, Tile
from resonance_cave.tiled.texts import with_texts


@dataclass(frozen=True, slots=True)
class Reading:
    """A map that could be read.

    `level` is None if any problem is an error; `sketch` can always be drawn, with NOWHERE for a
    missing miner or exit. `sources` is every file that the map depends on, present or not.
    Adding `origin` to a cell gives Tiled's coordinates, which differ only in an infinite map.
    """

    level: Level | None
    problems: tuple[Problem, ...]
    sketch: Level
    sources: tuple[Path, ...]
    origin: Cell


def read_map(path: str | Path) -> Reading:
    """Raises only UnreadableMap. Errors come before warnings."""
    path = Path(path)
    files = Files(path)
    try:
        plain = normalise(path, files)
    except Refusal as refusal:
        raise UnreadableMap(path, (refusal.problem,), files.sources) from None
    tmx = _read_with_pytmx(plain.tree)
    cave, cave_problems = _paint(tmx).finish()
    cave_problems = [_with_hiding_place(problem, plain) for problem in cave_problems]
    sketch, text_problems = with_texts(cave, tmx.properties)
    problems = _shortlist([*plain.problems, *cave_problems, *text_problems])
    faulty = any(problem.severity is Severity.ERROR for problem in problems)
    return Reading(None if faulty else sketch, problems, sketch, files.sources, plain.origin)


def load_level(path: str | Path) -> Level:
    """Raises UnreadableMap or FaultyMap. Warnings are dropped."""
    reading = read_map(path)
    if reading.level is None:
        raise FaultyMap(Path(path), reading.problems, reading.sources)
    return reading.level


def _with_hiding_place(problem: Problem, plain: PlainMap) -> Problem:
    kind = {"no_figure": "player", "no_exit": "exit"}.get(problem.code)
    layer = plain.hiding_place(kind) if kind else None
    return problem if layer is None else replace(problem, details=(layer,))


def _read_with_pytmx(tree: Element) -> Any:
    # pytmx imports pygame, which is slow to load and greets on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    return pytmx.TiledMap(invert_y=False).parse_xml(tree)


def _tile(properties: dict[str, Any]) -> Tile:
    return Tile(*(properties.get(name) or "" for name in ("type", "rune", "mirror")))


def _paint(tmx: Any) -> Painting:
    painting = Painting(tmx.width, tmx.height)
    tiles = {gid: _tile(properties) for gid, properties in tmx.tile_properties.items()}
    for layer in sorted(tmx.layers, key=lambda layer: layer.id):
        if hasattr(layer, "data"):
            for x, y, gid in layer.iter_data():
                if gid:
                    painting.paint((x, y), tiles[gid])
            continue
        for thing in layer:
            cell, tile = (int(thing.x), int(thing.y)), _tile(thing.properties)
            if thing.type:
                painting.paint(cell, tile._replace(kind=thing.type))
            # Under a claim, or a class of the designer's own, it is still what its tile shows.
            is_another_claim = thing.type in CLAIM_CLASSES and tile.kind in CLAIM_CLASSES
            if thing.type not in CLASSES and not is_another_claim:
                painting.paint(cell, tile)
    return painting


def _shortlist(problems: list[Problem]) -> tuple[Problem, ...]:
    seen: Counter[str] = Counter()
    kept = []
    for problem in sorted(problems, key=lambda problem: problem.severity is not Severity.ERROR):
        seen[problem.code] += 1
        if seen[problem.code] <= MAX_PROBLEMS_OF_A_KIND:
            kept.append(problem)
    if len(kept) < len(problems):
        kept.append(Problem(Severity.NOTE, "more_problems", None, (MAX_PROBLEMS_OF_A_KIND,)))
    return tuple(kept)
