"""The rules, written once.

@a.#a.        .@a#..      A push moves a rock and its partners one cell, a mirrored one the other
###::.   r    ###::a      way. Then every heavy rock falls, and then all pumice rises. A rock that
                          enters the miner's cell, even in passing, ends the attempt.

@X#@.X   r    .X#@.X      On the lit exit of any chamber but the last, the miner leaves. Rocks
                          settle, and he arrives at the next start, unless one lies there.
"""

from collections.abc import Iterable, Sequence

from resonance_cave.gravity.events import (
    Arrived,
    Blocked,
    Collected,
    Crushed,
    Dug,
    Event,
    ExitLit,
    Fell,
    Left,
    Pushed,
    RockMoved,
    Rose,
    Walked,
    Won,
    cells_entered,
)
from resonance_cave.gravity.model import Cell, Level, Move, Rock, State, Status

_Rocks = dict[Cell, Rock]


def start(level: Level) -> State:
    """The position before the first move, with floating rocks and sunken pumice settled."""
    rocks = {rock.cell: rock for rock in level.rocks}
    drifts = _settle(level, level.earth, rocks)
    status = Status.LOST if _crushes(drifts, level.player) else Status.PLAYING
    return State(level.player, _in_order(rocks), level.crystals, level.earth, 0, status)


def step(level: Level, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Apply one move. An invalid move, or one after the end, returns `state` itself."""
    if state.status is not Status.PLAYING:
        return state, ()
    target = move.beyond(state.player)
    if move.digs and target not in state.earth:
        return state, (Blocked(()),)
    if level.is_wall(target):
        return state, (Blocked((target,)),)

    rocks = {(rock.x, rock.y): rock for rock in state.rocks}
    player, earth, crystals = state.player, state.earth, state.crystals
    events: list[Event] = []
    if target in rocks:
        if move.dy:
            return state, (Blocked((target,)),)
        push = push_of(state, rocks[target], move)
        if obstacles := _obstacles(level, earth, rocks, push):
            return state, (Blocked(obstacles, tuple(push)),)
        for rock, way in push.items():
            _carry(rocks, rock, end := way.beyond(rock.cell))
            events.append(Pushed(rock, end))
    elif target in earth:
        earth = earth - {target}
        events.append(Dug(target))
    rocks_may_move = bool(events)

    chamber = state.chamber
    way_out = level.linked[chamber].exit if level.linked else level.exit
    if not move.digs:
        events.append(Walked(player, target))
        player = target
        if target in crystals:
            crystals = crystals - {target}
            events.append(Collected(target))
            if _is_cleared(level, crystals, chamber):
                events.append(ExitLit(way_out))

    status = Status.PLAYING
    if player != way_out or not _is_cleared(level, crystals, chamber):
        if rocks_may_move:
            events += (drifts := _settle(level, earth, rocks))
            if _crushes(drifts, player):
                status = Status.LOST
                events.append(Crushed(player))
    elif player == level.exit:
        status = Status.WON
        events.append(Won(player))
    else:
        chamber += 1
        player = level.linked[chamber].start
        events += (Left(way_out), *_settle(level, earth, rocks), Arrived(player))
        if player in rocks:
            status = Status.LOST
            events.append(Crushed(player))
    moved = rocks_may_move and any(isinstance(event, RockMoved) for event in events)
    settled = _in_order(rocks) if moved else state.rocks
    return State(player, settled, crystals, earth, state.moves + 1, status, chamber), tuple(events)


def is_lit(level: Level, state: State, chamber: int) -> bool:
    """Whether the exit of the chamber with this index is lit: its own crystals are taken."""
    return _is_cleared(level, state.crystals, chamber)


def replay(level: Level, moves: Iterable[Move]) -> State:
    """The position after `moves`; invalid ones, and those after the end, are skipped."""
    state = start(level)
    for move in moves:
        state, _ = step(level, state, move)
    return state


def partners_of(state: State, rock: Rock) -> tuple[Rock, ...]:
    """The other rocks of its rune: one in a pair, two in a chord."""
    if not rock.rune:
        return ()
    return tuple(other for other in state.rocks if other.rune == rock.rune and other != rock)


def push_of(state: State, gripped: Rock, move: Move) -> dict[Rock, Move]:
    """The way that each rock of a push would go, the gripped one first."""
    push = {gripped: move}
    for partner in partners_of(state, gripped):
        push[partner] = move if partner.mirrored == gripped.mirrored else move.opposite
    return push


def _is_cleared(level: Level, crystals: frozenset[Cell], chamber: int) -> bool:
    return crystals.isdisjoint(level.linked[chamber].cells) if level.linked else not crystals


def _is_solid(level: Level, earth: frozenset[Cell], rocks: _Rocks, cell: Cell) -> bool:
    return cell in earth or cell in rocks or level.is_wall(cell)


def _obstacles(
    level: Level, earth: frozenset[Cell], rocks: _Rocks, push: dict[Rock, Move]
) -> tuple[Cell, ...]:
    """The cells that stop a push: those that are solid, and one that two rocks aim at."""
    ends = [way.beyond(rock.cell) for rock, way in push.items()]
    barred = {end for end in ends if ends.count(end) > 1 or _is_solid(level, earth, rocks, end)}
    return tuple(sorted(barred))


def _settle(level: Level, earth: frozenset[Cell], rocks: _Rocks) -> list[Fell | Rose]:
    """Drop the heavy rocks, then raise the pumice; in a stack, the foremost first."""

    def drift(drifters: list[Rock], event: type[Fell | Rose], dy: int) -> None:
        for rock in drifters:
            x, y = rock.x, rock.y
            while not _is_solid(level, earth, rocks, (x, y + dy)):
                y += dy
            if y != rock.y:
                _carry(rocks, rock, (x, y))
                drifts.append(event(rock, (x, y)))

    drifts: list[Fell | Rose] = []
    in_order = _in_order(rocks)
    drift([rock for rock in reversed(in_order) if not rock.rising], Fell, 1)
    drift([rock for rock in in_order if rock.rising], Rose, -1)
    return drifts


def _carry(rocks: _Rocks, rock: Rock, end: Cell) -> None:
    rocks[end] = rocks.pop(rock.cell).at(end)


def _crushes(drifts: Sequence[Fell | Rose], player: Cell) -> bool:
    return any(player in cells_entered(drift) for drift in drifts)


def _in_order(rocks: _Rocks) -> tuple[Rock, ...]:
    return tuple(sorted(rocks.values()))
