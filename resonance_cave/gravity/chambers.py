"""Finds the chambers of a map with several miners, and what is wrong with them."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from resonance_cave.gravity.model import MAX_CHAMBERS, STEPS, Cell, Chamber, Level
from resonance_cave.gravity.problems import Problem, Severity


def link(
    level: Level, starts: Collection[Cell], exits: Collection[Cell]
) -> tuple[Level, list[Problem]]:
    """The level with a chamber for each miner. It can be played only if there is no problem."""
    chambers: list[Chamber] = []
    faults: list[tuple[str, Cell]] = []
    reached: set[Cell] = set()
    for start in sorted(starts):
        if start in reached:
            faults.append(("miner_shares_chamber", start))
            continue
        cells = frozenset(_space(level, start))
        reached |= cells
        if own := sorted(cells.intersection(exits)):
            chambers.append(Chamber(start, own[0], cells))
            faults += (("exit_shares_chamber", cell) for cell in own[1:])
        else:
            faults.append(("miner_without_exit", start))
    faults += (("too_many_chambers", extra.start) for extra in chambers[MAX_CHAMBERS:])
    if len(chambers) > 1:
        faults += (("exit_without_miner", cell) for cell in sorted(set(exits) - reached))
        faults += (("crystal_without_miner", cell) for cell in sorted(level.crystals - reached))
        level = replace(
            level, player=chambers[0].start, exit=chambers[-1].exit, linked=tuple(chambers)
        )
    return level, [Problem(Severity.ERROR, code, cell) for code, cell in faults]


def _space(level: Level, start: Cell) -> Iterator[Cell]:
    """Every cell that no wall parts from `start`."""
    seen, stack = {start}, [start]
    while stack:
        yield (here := stack.pop())
        for there in (move.beyond(here) for move in STEPS):
            if there not in seen and not level.is_wall(there):
                seen.add(there)
                stack.append(there)
