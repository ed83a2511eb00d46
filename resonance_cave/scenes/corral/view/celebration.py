"""The win: lamplight runs through the cave from the last mark, and finds crystals in its nooks."""

from collections.abc import Set

from resonance_cave.corral.model import Cell, Marks, Puzzle
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.corral.view.art.signs import BRIGHTEST, SIDES
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign

_WAVE_SECONDS = 1.3
# The finished cave is left to be looked at before anything is asked.
_SECONDS = _WAVE_SECONDS + 0.6
_SPARKLING_SHARE = 0.4


def _beside(cell: Cell, cave: Set[Cell]) -> set[Cell]:
    return {near for dx, dy in SIDES if (near := (cell[0] + dx, cell[1] + dy)) in cave}


class Celebration:
    def __init__(self, puzzle: Puzzle, marks: Marks, last: Cell, animated: bool) -> None:
        self._puzzle, self._marks = puzzle, marks
        cave = set(puzzle.cells) - marks.rock
        self._nooks = {c for c in cave - puzzle.clues.keys() if len(_beside(c, cave)) == 1}
        ring = {min(cave, key=lambda c: (abs(c[0] - last[0]) + abs(c[1] - last[1]), c))}
        self._rings: list[set[Cell]] = []
        while ring:
            self._rings.append(ring)
            cave -= ring
            ring = {near for cell in ring for near in _beside(cell, cave)}
        self._elapsed = 0.0 if animated else _WAVE_SECONDS

    @property
    def over(self) -> bool:
        return self._elapsed >= _SECONDS

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds

    def skip(self) -> None:
        self._elapsed = _SECONDS

    def diagram(self) -> Diagram:
        tail = max(3, len(self._rings) // 3)
        front = min(1.0, self._elapsed / _WAVE_SECONDS) * (len(self._rings) + tail)
        lit: set[Cell] = set()
        layers = []
        for distance, ring in enumerate(self._rings[: int(front) + 1]):
            glow = max(0, round(BRIGHTEST * (1 - (front - distance) / tail)))
            layers.append(Layer(Sign.LAMPLIGHT, ring, glow))
            if glow:
                sparks = {cell for cell in ring if chance(*cell, 61) < _SPARKLING_SHARE}
                layers.append(Layer(Sign.SPARKLE, sparks, glow))
            lit |= ring
        layers += Layer(Sign.CRYSTAL, self._nooks & lit), Layer(Sign.RIGHT_NUMBER, lit)
        return Diagram(self._puzzle, Marks(self._marks.rock, self._marks.cave - lit), tuple(layers))
