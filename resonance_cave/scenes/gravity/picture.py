"""A still picture of a level, as the game draws it: thumbnails, illustrations and `show --png`."""

from pathlib import Path

import pygame
from pygame import Rect, Surface

from resonance_cave.gravity.model import Level, State
from resonance_cave.gravity.rules import start
from resonance_cave.scenes.gravity.art.terrain import Terrain
from resonance_cave.scenes.gravity.stage import Stage

_CELL = 64
_LONGEST_SIDE = 4096


def draw_region(level: Level, state: State, cell: int, region: Rect) -> Surface:
    picture = Terrain(level).paint(cell, region, state.earth)
    Stage(level, state, cell).draw(picture, (-region.x, -region.y))
    return picture


def thumbnail(level: Level, size: tuple[int, int], state: State | None = None) -> Surface:
    """The whole cave, centred in stone."""
    cells = Terrain(level).bounds()
    cell = int(min(size[0] / (cells.width + 0.7), size[1] / (cells.height + 0.7)))
    # Art has no shape left below a few pixels, so a huge cave is drawn larger and shrunk.
    zoom = 1 if cell >= 6 else 6 / min(size[0] / (cells.width + 1), size[1] / (cells.height + 1))
    cell = max(cell, 6)
    region = Rect(0, 0, size[0] * zoom, size[1] * zoom)
    region.center = Rect([side * cell for side in cells]).center
    return pygame.transform.smoothscale(
        draw_region(level, state or start(level), cell, region), size
    )


def save_picture(level: Level, path: Path) -> None:
    cell = min(_CELL, _LONGEST_SIDE // (max(level.width, level.height) + 1))
    region = Rect(0, 0, level.width * cell, level.height * cell).inflate(cell, cell)
    picture = draw_region(level, start(level), cell, region)
    with path.open("wb") as file:
        pygame.image.save(picture, file, "level.png")
