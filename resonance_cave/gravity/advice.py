"""A hint for the position on the board: whether it can be won, what matters next, the move."""

from dataclasses import dataclass, replace
from enum import StrEnum

from resonance_cave.gravity.events import Collected, Dug, Event, Fell, Pushed
from resonance_cave.gravity.model import Cell, Level, Move, State
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.solver import Budget, Moves, Verdict, Watch, solve

_ORDER_CHECK = Budget(work=30_000)


class Focus(StrEnum):
    ROCK = "rock"
    EARTH = "earth"
    CRYSTAL = "crystal"
    EXIT = "exit"


@dataclass(frozen=True, slots=True)
class Advice:
    """`plan` wins from `state`. `cell` is where the thing that matters next lies now."""

    state: State
    verdict: Verdict
    plan: Moves = ()
    focus: Focus | None = None
    cell: Cell | None = None

    @property
    def winnable(self) -> bool | None:
        """None when the search could not tell."""
        return None if self.verdict is Verdict.UNKNOWN else self.verdict is not Verdict.IMPOSSIBLE

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None


def advise(
    level: Level, state: State, earlier: Advice | None = None, watch: Watch | None = None
) -> Advice:
    """A position on the plan of `earlier` keeps that plan, at once.

    Without that, hints in a cave too large for an optimum could lead round in a circle.
    """
    if earlier and (rest := _rest_of_plan(level, earlier, state)):
        return Advice(state, earlier.verdict, rest, *_focus(level, state, rest))
    result = solve(level, state, budget=Budget(work=None), watch=watch)
    if not result.moves:
        return Advice(state, result.verdict)
    return Advice(state, result.verdict, result.moves, *_focus(level, state, result.moves))


def _rest_of_plan(level: Level, advice: Advice, state: State) -> Moves:
    position = advice.state
    rest: Moves = ()
    for index, move in enumerate(advice.plan):
        if replace(position, moves=state.moves) == state:
            rest = advice.plan[index:]
        position, _ = step(level, position, move)
    return rest


def _focus(level: Level, state: State, plan: Moves) -> tuple[Focus, Cell]:
    """The first push, or earth dug for a rock's sake; but a crystal if that would lose it."""
    history: list[tuple[State, tuple[Event, ...]]] = []
    position = state
    for move in plan:
        position, events = step(level, position, move)
        history.append((position, events))
    rock_paths = {cell for _, events in history for event in events for cell in _entered(event)}

    collected: list[Cell] = []
    for after, events in history:
        first = events[0]
        if isinstance(first, Pushed):
            found = Focus.ROCK, first.rock.cell
        elif isinstance(first, Dug) and first.cell in rock_paths:
            found = Focus.EARTH, first.cell
        else:
            collected += [event.cell for event in events if isinstance(event, Collected)]
            continue
        for crystal in collected:
            skipped = replace(after, crystals=after.crystals | {crystal})
            if not solve(level, skipped, shortest=False, budget=_ORDER_CHECK).solved:
                return Focus.CRYSTAL, crystal
        return found
    return (Focus.CRYSTAL, collected[0]) if collected else (Focus.EXIT, level.exit)


def _entered(event: Event) -> list[Cell]:
    if isinstance(event, Fell):
        return [(event.rock.x, y) for y in range(event.rock.y + 1, event.end[1] + 1)]
    return [event.end] if isinstance(event, Pushed) else []
