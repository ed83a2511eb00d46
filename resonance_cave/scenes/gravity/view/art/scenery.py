"""Where a region's landmark and relics lie in a cave. It depends on the walls alone."""

from collections.abc import Container, Iterator, Set

from pygame import Rect

from resonance_cave.gravity.model import Cell
from resonance_cave.scenes.art.chance import chance, pick
from resonance_cave.scenes.gravity.view.art import landmarks, relics

_TALLEST, _SHORTEST = 7, 4
_TRIES = 16  # each way
_PLOT = 3  # Each square of so many cells may hold one relic.


def landmark_site(air: Set[Cell], bounds: Rect) -> Rect:
    """The cells of the back wall where most of it can be seen."""

    def merit(site: Rect) -> tuple[float, float]:
        core = site.inflate(-2 * (site.width // 5), 0)
        seen = sum(
            (x, y) in air for x in range(core.x, core.right) for y in range(core.y, core.bottom)
        )
        # Larger is better only while little of it is hidden.
        return seen * (seen / (core.width * core.height)) ** 2, -abs(site.centerx - bounds.centerx)

    sites = (
        Rect(0, 0, round(height * landmarks.WIDTH / landmarks.HEIGHT), height).move_to(
            midbottom=(x, y)
        )
        for height in range(_SHORTEST, _TALLEST + 1)
        for x in range(bounds.x, bounds.right + 1, 1 + bounds.width // _TRIES)
        for y in range(bounds.bottom, bounds.y, -1 - bounds.height // _TRIES)
    )
    return max(sites, key=merit)


def relic_sites(cells: Rect, exposed: Container[Cell], salt: int) -> Iterator[tuple[Cell, int]]:
    """The corner and the variant of each relic that may reach into `cells`."""
    for column in range(cells.left // _PLOT, cells.right // _PLOT + 1):
        for row in range(cells.top // _PLOT, cells.bottom // _PLOT + 1):
            x = column * _PLOT + pick(2, column, row, salt + 1)
            y = row * _PLOT + pick(2, column, row, salt + 2)
            under = ((x + i, y + j) for i in range(relics.CELLS) for j in range(relics.CELLS))
            if chance(column, row, salt) < 0.5 and not any(cell in exposed for cell in under):
                yield (x, y), pick(relics.VARIANTS, column, row, salt + 3)
