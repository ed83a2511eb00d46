"""Moves that cannot do harm by accident: a clicked walk, and a held key."""

from collections import deque
from dataclasses import replace

from resonance_cave.gravity.events import Blocked, Left, RockMoved
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, State
from resonance_cave.gravity.rules import is_lit, step
from resonance_cave.gravity.story import tell


def walk_to(level: Level, state: State, goal: Cell) -> list[Move] | None:
    """A shortest walk through open tunnel only, or None if there is none.

    It takes no lit exit but its goal, and leaves no chamber by one that it lights on the way.
    """
    closed = {rock.cell for rock in state.rocks} | state.earth
    way_out = {level.exits[state.chamber]} - {goal}
    if is_lit(level, state, state.chamber):
        return _shortest_walk(level, state, goal, closed | way_out)
    walk = _shortest_walk(level, state, goal, closed)
    if walk and level.linked:
        story = tell(level, state, tuple(walk))
        if any(Left(cell) in beat.events for beat in story for cell in way_out):
            return _shortest_walk(level, state, goal, closed | way_out)
    return walk


def walk_near(
    level: Level, state: State, goal: Cell, through_earth: bool = False
) -> list[Move] | None:
    """Onto the cell. If it is solid: beside it or the earth that holds it, or else above or below.

    Even `through_earth`, it keeps out of the earth that holds a rock.
    """
    holders = {r.cell: (Move.UP if r.rising else Move.DOWN).beyond(r.cell) for r in state.rocks}
    choices, sides = [[goal]], (Move.LEFT, Move.RIGHT)
    if level.is_wall(goal) or goal in state.earth or goal in holders:
        choices = [[move.beyond(goal) for move in pair] for pair in (sides, (Move.UP, Move.DOWN))]
    if holders.get(goal) in state.earth:
        choices.insert(1, [move.beyond(holders[goal]) for move in sides])
    if through_earth:
        state = replace(state, earth=state.earth.intersection(holders.values()))
    for ends in choices:
        if walks := [walk for end in ends if (walk := walk_to(level, state, end)) is not None]:
            return min(walks, key=len)
    return None


def _shortest_walk(level: Level, state: State, goal: Cell, closed: set[Cell]) -> list[Move] | None:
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
    """A held key walks on, but moves no rock and so never walks into the way of one.

    It stops where the miner arrives in a later chamber.
    """
    if state.chamber and state.player == level.linked[state.chamber].start:
        return False
    _, events = step(level, state, move)
    return not move.digs and not any(isinstance(e, Blocked | RockMoved) for e in events)
