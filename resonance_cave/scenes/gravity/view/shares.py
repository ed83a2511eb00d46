"""Shares a linked level's map out among its chambers, so that each can be drawn alone."""

import math

from resonance_cave.gravity.model import STEPS, Cell, Level
from resonance_cave.scenes.gravity.view.art.terrain import bounds_of, open_cells
from resonance_cave.shell.vector import Point


class Shares:
    """A sealed pocket with no miner goes with the nearest chamber."""

    def __init__(self, level: Level) -> None:
        self._owners = {cell: n for n, each in enumerate(level.chambers) for cell in each.cells}
        strays = open_cells(level) - self._owners.keys()
        while strays:
            pocket = [min(strays)]
            owner = self.owner_of(pocket[0])
            while pocket:
                if (cell := pocket.pop()) in strays:
                    strays.remove(cell)
                    self._owners[cell] = owner
                    pocket += (move.beyond(cell) for move in STEPS)
        self.cells: list[set[Cell]] = [set() for _chamber in level.chambers]
        for cell, owner in self._owners.items():
            self.cells[owner].add(cell)
        self.bounds = [bounds_of(cells) for cells in self.cells]

    def owner_of(self, place: Point) -> int:
        cell = round(place[0]), round(place[1])
        if cell not in self._owners:
            cell = min(self._owners, key=lambda known: math.dist(known, place))
        return self._owners[cell]
