"""Breadth-first search over `step` itself, for questions that the fast searches cannot ask."""

from collections import deque

from resonance_cave.gravity.events import Event, Pushed, RockMoved
from resonance_cave.gravity.model import Cell, Level, Move, State, Status
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.solver.bitboard import ungripped_cells
from resonance_cave.gravity.solver.terms import Forbid, Meter, Restrictions, Search

_MOVES = tuple(Move)


def stepwise_win(
    level: Level, state: State, restrictions: Restrictions, forbid: Forbid | None, meter: Meter
) -> Search:
    """A shortest win. It prunes nothing, since `forbid` may care about anything."""
    ungripped = ungripped_cells(state, restrictions)
    state = restrictions.applied_to(state)
    moves = [move for move in _MOVES if not (move.digs and restrictions.no_dig)]
    effort = 40 + 3 * len(state.rocks) + len(state.earth) // 8
    state_bytes = 500 + 30 * len(state.rocks) + 20 * (len(state.earth) + len(state.crystals))
    seen = {_key(state, ungripped)}
    queue = deque([(state, ungripped, "")])
    while queue:
        if meter.work >= meter.pause:
            yield
        before, ungripped, letters = queue.popleft()
        meter.work += effort
        meter.at_least = len(letters) + 1
        for move in moves:
            after, events = step(level, before, move)
            if after is before or after.status is Status.LOST:
                continue
            if isinstance(push := events[0], Pushed) and (
                push.rock.cell in ungripped
                or (push.rock.rune and restrictions.resonance_only not in (None, move))
            ):
                continue
            if _disturbs(restrictions, after, events):
                continue
            if forbid and forbid(before, move, after, events):
                continue
            if after.status is Status.WON:
                return tuple(map(Move, letters + move.letter))
            still_ungripped = _after_moving(ungripped, events)
            key = _key(after, still_ungripped)
            if key not in seen:
                seen.add(key)
                queue.append((after, still_ungripped, letters + move.letter))
                meter.memory += state_bytes
    return None


def _disturbs(restrictions: Restrictions, after: State, events: tuple[Event, ...]) -> bool:
    """Whether a move shifts an `unmoved` rock, or brings one to rest in an `unfilled` cell."""
    if not (restrictions.unmoved or restrictions.unfilled):
        return False
    shifts = [event for event in events if isinstance(event, RockMoved)]
    filled = {shift.end for shift in shifts} & {rock.cell for rock in after.rocks}
    return any(shift.rock.cell in restrictions.unmoved for shift in shifts) or (
        after.status is Status.PLAYING and not filled.isdisjoint(restrictions.unfilled)
    )


def _key(state: State, ungripped: frozenset[Cell]) -> tuple[object, ...]:
    """Everything but the count of moves."""
    return state.player, state.rocks, state.crystals, state.earth, ungripped


def _after_moving(cells: frozenset[Cell], events: tuple[Event, ...]) -> frozenset[Cell]:
    """Where the rocks that stood in `cells` are now."""
    for event in events if cells else ():
        if isinstance(event, RockMoved) and event.rock.cell in cells:
            cells = cells - {event.rock.cell} | {event.end}
    return cells
