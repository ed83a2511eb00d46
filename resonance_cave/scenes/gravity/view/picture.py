"""A still picture of a level, as the game draws it: thumbnails, illustrations and `show --png`."""

from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import HOME, Region
from resonance_cave.gravity.model import Level, State
from resonance_cave.gravity.rules import start
from resonance_cave.scenes.gravity.view.art.plain_terrain import terrain_for
from resonance_cave.scenes.gravity.view.art.terrain import open_bounds
from resonance_cave.scenes.gravity.view.shares import Shares
from resonance_cave.scenes.gravity.view.stage import Marker, Stage
from resonance_cave.shell.theme import WHITE
from resonance_cave.shell.vector import clear_surface, panel
from resonance_cave.storage import disk

_CELL = 64
_LONGEST_SIDE = 4096
_SMALL_CELL = 20
_MOST_CELLS = (28, 18)

# Given the size of a cell.
Markers = Callable[[int], Iterable[Marker]]


def _no_markers(cell: int) -> Iterable[Marker]:
    return ()


def draw_part(
    level: Level,
    state: State,
    cell: int,
    part: Rect,
    markers: Markers = _no_markers,
    region: Region = HOME,
    veiled: bool = False,
) -> Surface:
    """Of a `veiled` level, only the first chamber is drawn."""
    shares = Shares(level) if veiled else None
    picture = terrain_for(level, region, shares.cells[0] if shares else None).paint(
        cell, part, state.earth
    )
    stage = Stage(level, state, cell)
    stage.set_markers(list(markers(cell)))
    stage.show(0)
    stage.draw(
        picture, (-part.x, -part.y), (lambda at: shares.owner_of(at) == 0) if shares else None
    )
    return picture


def thumbnail(
    level: Level,
    size: tuple[int, int],
    state: State | None = None,
    markers: Markers = _no_markers,
    region: Region = HOME,
    veiled: bool = False,
) -> Surface:
    """The cave centred in stone, with round corners. Of a huge one, the part round the miner."""
    state = state or start(level)
    cells = Shares(level).bounds[0] if veiled else open_bounds(level)
    if cells.width > _MOST_CELLS[0] or cells.height > _MOST_CELLS[1]:
        cells = Rect((0, 0), _MOST_CELLS).move_to(center=state.player).clamp(cells).clip(cells)
    fit = min(size[0] / (cells.width + 0.6), size[1] / (cells.height + 0.6))
    # Small pictures are all drawn at one size and shrunk, so that they share their tiles.
    cell = max(_SMALL_CELL, int(fit))
    zoom = max(1, cell / fit)
    part = Rect(0, 0, size[0] * zoom, size[1] * zoom)
    part.center = Rect([side * cell for side in cells]).center
    picture = clear_surface(size)
    picture.blit(
        pygame.transform.smoothscale(
            draw_part(level, state, cell, part, markers, region, veiled), size
        )
    )
    corners = panel(size, WHITE, WHITE, min(size) // 16)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def save_picture(level: Level, path: Path) -> None:
    cell = min(_CELL, _LONGEST_SIDE // (max(level.width, level.height) + 1))
    part = Rect(0, 0, level.width * cell, level.height * cell).inflate(cell, cell)
    picture = draw_part(level, start(level), cell, part)
    pygame.image.save(picture, png := BytesIO(), "level.png")
    disk.save_as(path, png.getvalue())
