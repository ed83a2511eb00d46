"""The solver's word on a cave that seems good enough. Nothing here is an estimate."""

from dataclasses import replace

from resonance_cave.gravity.checks import coupling_matters, idle_rocks, without_rocks
from resonance_cave.gravity.depth import depth_of
from resonance_cave.gravity.measures import scenery
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.solver import Restrictions
from resonance_cave.gravity.worth import Worth, appraise

_EARNED = (Worth.NEEDED, Worth.MATTERS)


def trimmed(level: Level, par: int, prober: Prober) -> Level | None:
    """The cave less an idle rock, or a cell of earth that is only scenery. None if it has none."""
    for rocks in idle_rocks(level, par, prober):
        return without_rocks(level, rocks)
    for cell in scenery(level, par, prober):
        return replace(level, earth=level.earth - {cell})
    return None


def runes_matter(level: Level, par: int, prober: Prober) -> bool:
    """A resonance push is needed, and so are the coupling and every part of each element."""
    return (
        prober.impossible(level, restrictions=Restrictions(no_resonance_push=True))
        and coupling_matters(level, par, prober) is True
        and all(worth in _EARNED for _, _, worth in appraise(level, par, prober))
    )


def defeats_a_wanderer(level: Level, most_wander: float | None) -> bool:
    if most_wander is None:
        return True
    depth = depth_of(level)
    return depth is not None and depth.wander <= most_wander


def cropped(level: Level) -> Level:
    """With one cell of wall all round."""
    grid = {(x, y) for x in range(level.width) for y in range(level.height)}
    columns, rows = zip(*grid - level.walls, strict=True)
    left, top = min(columns) - 1, min(rows) - 1
    width, height = max(columns) + 2 - left, max(rows) + 2 - top

    def moved(cell: Cell) -> Cell:
        return cell[0] - left, cell[1] - top

    return Level(
        width=width,
        height=height,
        walls=frozenset(
            (x, y) for x, y in map(moved, level.walls) if 0 <= x < width and 0 <= y < height
        ),
        earth=frozenset(map(moved, level.earth)),
        rocks=tuple(rock.at(moved(rock.cell)) for rock in level.rocks),
        crystals=frozenset(map(moved, level.crystals)),
        exit=moved(level.exit),
        player=moved(level.player),
    )
