"""Finds the chambers of a map with several miners, and what is wrong with them."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from resonance_cave.gravity.model import MAX_CHAMBERS, STEPS, Cell, Chamber, Level
from resonance_cave.gravity.problems import Problem, Severity


def link(level: Level, starts: Set[Cell], exits: Set[Cell]) -> tuple[Level, list[Problem]]:
    """The level with a chamber for each miner. It can be played only if there is no problem."""
    chambers: list[Chamber] = []
    problems: list[Problem] = []
    spaces = 0
    reached: set[Cell] = set()
    for start in sorted(starts):
        if start in reached:
            continue
        cells = frozenset(_space(level, start))
        reached |= cells
        spaces += 1
        miners, own = cells & starts, cells & exits
        if len(miners) > 1:
            problems += _errors("several_figures", miners, len(miners))
        if len(own) > 1:
            problems += _errors("exits_in_one_chamber", own, len(own))
        if spaces > MAX_CHAMBERS:
            problems += _errors("too_many_chambers", [start], MAX_CHAMBERS)
        elif own:
            chambers.append(Chamber(start, min(own), cells))
        else:
            problems += _errors("miner_without_exit", [start])
    if spaces > 1:
        problems += _errors("exit_without_miner", exits - reached)
        problems += _errors("crystal_without_miner", level.crystals - reached)
    if len(chambers) > 1:
        level = replace(
            level, player=chambers[0].start, exit=chambers[-1].exit, linked=tuple(chambers)
        )
    return level, problems


def _errors(code: str, cells: Iterable[Cell], *details: int) -> list[Problem]:
    return [Problem(Severity.ERROR, code, cell, details) for cell in sorted(cells)]


def _space(level: Level, start: Cell) -> Iterator[Cell]:
    """Every cell that no wall parts from `start`."""
    seen, stack = {start}, [start]
    while stack:
        yield (here := stack.pop())
        for there in (move.beyond(here) for move in STEPS):
            if there not in seen and not level.is_wall(there):
                seen.add(there)
                stack.append(there)
