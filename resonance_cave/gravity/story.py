"""A win told move by move: where the miner and the rocks went."""

from typing import NamedTuple

from resonance_cave.gravity.events import Event, Pushed, RockMoved, cells_entered
from resonance_cave.gravity.model import Cell, Level, Move, Rock, State
from resonance_cave.gravity.rules import step


class Beat(NamedTuple):
    """One valid move."""

    before: State
    move: Move
    after: State
    events: tuple[Event, ...]


def tell(level: Level, state: State, moves: tuple[Move, ...]) -> list[Beat]:
    story = []
    for move in moves:
        story.append(beat := Beat(state, move, *step(level, state, move)))
        state = beat.after
    return story


def rock_paths(story: list[Beat]) -> set[Cell]:
    """Every cell that a rock entered."""
    moved = (event for beat in story for event in beat.events if isinstance(event, RockMoved))
    return {cell for event in moved for cell in cells_entered(event)}


def grips(story: list[Beat]) -> list[tuple[Rock, Move]]:
    """Each push: the rock that was gripped, as it lay when the story began, and the direction."""
    origins: dict[Cell, Rock] = {}
    pushes = []
    for _, move, _, events in story:
        if isinstance(push := events[0], Pushed):
            pushes.append((origins.get(push.rock.cell, push.rock), move))
        for event in events:
            if isinstance(event, RockMoved):
                origins[event.end] = origins.pop(event.rock.cell, event.rock)
    return pushes
