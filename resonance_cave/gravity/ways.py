"""The different ways to win a level, for a designer who is looking for a shortcut."""

from collections.abc import Iterator
from itertools import islice

from resonance_cave.gravity.depth import says_stop, survey_to_exit
from resonance_cave.gravity.model import Level, Move, Rock
from resonance_cave.gravity.rules import replay
from resonance_cave.gravity.solver import Budget, Moves, Watch, solve
from resonance_cave.gravity.solver.masks import Mask, Spot, spots
from resonance_cave.gravity.survey import Position, Survey

MOST_WAYS = 5
_TO_SOLVE = Budget(work=2_000_000)
_MOST_PLACES = 500_000
_PLACES_A_TURN = 1000  # between two questions of whether to stop

# Walks count here, so it matters where the miner stands, and which crystals he has yet to fetch.
_Place = tuple[Position, Spot, Mask]


def other_ways(level: Level, watch: Watch | None = None) -> tuple[Moves, ...]:
    """Wins that each leave the rocks in other places, shortest first.

    Past the budget, or when `watch` says stop, they are those found so far.
    """
    best = solve(level, budget=_TO_SOLVE, watch=watch)
    if best.impossible:
        return ()
    # A survey ends where the exit is a walk away, and the shortest win may cut that walk short.
    wins = [best.moves] if best.moves else []
    with survey_to_exit(level, watch, patient=True) as survey:
        wins += islice(_wins(survey, watch), MOST_WAYS)
    ways: dict[tuple[Rock, ...], Moves] = {}
    for win in sorted(wins, key=len):
        ways.setdefault(replay(level, win).rocks, win)
    return tuple(ways.values())[:MOST_WAYS]


def _wins(survey: Survey, watch: Watch | None) -> Iterator[Moves]:
    """The shortest for each layout: breadth first, through the positions that have a win."""
    board, winnable = survey.board, survey.acts_to(survey.wins)
    layouts = {position.layout for position in survey.wins}
    queue: list[_Place] = [(survey.start, board.miner, board.crystals)]
    came_by: dict[_Place, tuple[_Place, Move] | None] = {queue[0]: None}
    most_places = _MOST_PLACES // board.effort
    for done, place in enumerate(queue):
        if not layouts or len(queue) > most_places:
            return
        if done % _PLACES_A_TURN == 0 and says_stop(watch, done):
            return
        position, miner, crystals = place
        if miner == board.exit and not crystals:
            if position.layout in layouts:
                layouts.remove(position.layout)
                yield _moves_to(place, came_by)
            continue
        for after, end, target in _moves_from(position, miner, board.around(miner) & board.open):
            if after in winnable and (onward := (after, end, crystals & ~end)) not in came_by:
                move = board.dig_between if end == miner else board.step_between
                came_by[onward] = place, move(miner, target)
                queue.append(onward)


def _moves_from(
    position: Position, miner: Spot, near: Mask
) -> Iterator[tuple[Position, Spot, Spot]]:
    """The position after each move, where the miner ends, and the cell that he aimed at."""
    for target in spots(near & position.region):
        yield position, target, target
    if not near & ~position.region:
        return
    for act, after in position.ways_out:
        if not act.target & near:
            continue
        # A survey lists what moves no rock from one side only.
        if not act.moves_a_rock and act.target & position.earth:
            yield after, act.target, act.target
            yield after, miner, act.target
        elif not act.moves_a_rock or act.stand == miner:
            yield after, act.miner, act.target


def _moves_to(place: _Place, came_by: dict[_Place, tuple[_Place, Move] | None]) -> Moves:
    moves = []
    while link := came_by[place]:
        place, move = link
        moves.append(move)
    return tuple(moves[::-1])
