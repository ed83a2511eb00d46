"""Moves that cannot do harm by accident: a clicked walk, and a held key."""

from collections import deque

from resonance_cave.gravity.events import Blocked, RockMoved
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, State
from resonance_cave.gravity.rules import step


def walk_to(level: Level, state: State, goal: Cell) -> list[Move] | None:
    """A shortest walk through open tunnel only, or None if there is none."""
    closed = {rock.cell for rock in state.rocks} | state.earth
    if state.exit_lit and goal != level.exit:
        closed.add(level.exit)
    came_by: dict[Cell, tuple[Cell, Move] | None] = {state.player: None}
    frontier = deque([state.player])
    while frontier and goal not in came_by:
        here = frontier.popleft()
        for move in STEPS:
            there = move.beyond(here)
            if there not in came_by and there not in closed and not level.is_wall(there):
                came_by[there] = here, move
                frontier.append(there)
    if goal not in came_by:
        return None
    walk = []
    while link := came_by[goal]:
        goal, move = link
        walk.append(move)
    return walk[::-1]


def may_repeat(level: Level, state: State, move: Move) -> bool:
    """A held key walks on, but moves no rock and so never walks into the way of one."""
    _, events = step(level, state, move)
    return not move.digs and not any(isinstance(e, Blocked | RockMoved) for e in events)
