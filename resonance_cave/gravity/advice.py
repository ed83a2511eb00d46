"""A hint for the position on the board: whether it can be won, what matters next, the move."""

from dataclasses import dataclass, replace
from enum import StrEnum

from resonance_cave.gravity.events import Collected, Dug, Pushed
from resonance_cave.gravity.model import Cell, Level, Move, State
from resonance_cave.gravity.solver import Budget, Limit, Moves, Verdict, Watch, solve
from resonance_cave.gravity.story import rock_paths, tell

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
    limit: Limit | None = None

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
        return Advice(state, result.verdict, limit=result.limit)
    return Advice(state, result.verdict, result.moves, *_focus(level, state, result.moves))


def _rest_of_plan(level: Level, advice: Advice, state: State) -> Moves:
    story = tell(level, advice.state, advice.plan)
    for index in reversed(range(len(story))):
        if replace(story[index].before, moves=state.moves) == state:
            return advice.plan[index:]
    return ()


def _focus(level: Level, state: State, plan: Moves) -> tuple[Focus, Cell]:
    """The first push, or earth dug for a rock's sake; but a crystal if that would lose it.

    It looks no farther than the miner's chamber.
    """
    story = tell(level, state, plan)
    paths = rock_paths(story)
    collected: list[Cell] = []
    for before, _, after, events in story:
        if before.chamber != state.chamber:
            break
        first = events[0]
        if isinstance(first, Pushed):
            found = Focus.ROCK, first.rock.cell
        elif isinstance(first, Dug) and first.cell in paths:
            found = Focus.EARTH, first.cell
        else:
            collected += [event.cell for event in events if isinstance(event, Collected)]
            continue
        for crystal in collected:
            skipped = replace(after, crystals=after.crystals | {crystal})
            if not solve(level, skipped, shortest=False, budget=_ORDER_CHECK).solved:
                return Focus.CRYSTAL, crystal
        return found
    return (Focus.CRYSTAL, collected[0]) if collected else (Focus.EXIT, level.exits[state.chamber])
