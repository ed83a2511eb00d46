"""The rules, written once.

@a.#a.        .@a#..      A push moves a rock and its partners one cell, a mirrored one the other
###::.   r    ###::a      way. Then every heavy rock falls, and then all pumice rises. A rock that
                          enters the miner's cell, even in passing, ends the attempt.
"""

from collections.abc import Iterable, Sequence

from resonance_cave.gravity.events import (
    Blocked,
    Collected,
    Crushed,
    Dug,
    Event,
    ExitLit,
    Fell,
    Pushed,
    RockMoved,
    Rose,
    Walked,
    Won,
    cells_entered,
)
from resonance_cave.gravity.model import Cell, Level, Move, Rock, State, Status

_Runes = dict[Cell, str]


def start(level: Level) -> State:
    """The position before the first move, with floating rocks and sunken pumice settled."""
    runes = {rock.cell: rock.rune for rock in level.rocks}
    mirrored, rising = level.mirrored.intersection(runes), level.rising.intersection(runes)
    drifts = _settle(level, level.earth, runes, rising)
    status = Status.LOST if _crushes(drifts, level.player) else Status.PLAYING
    mirrored, rising = follow(mirrored, drifts), follow(rising, drifts)
    rocks = _sorted_rocks(runes)
    return State(level.player, rocks, level.crystals, level.earth, 0, status, mirrored, rising)


def step(level: Level, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Apply one move. An invalid move, or one after the end, returns `state` itself."""
    if state.status is not Status.PLAYING:
        return state, ()
    target = move.beyond(state.player)
    if move.digs and target not in state.earth:
        return state, (Blocked(()),)
    if level.is_wall(target):
        return state, (Blocked((target,)),)

    runes = {(x, y): rune for x, y, rune in state.rocks}
    player, earth, crystals = state.player, state.earth, state.crystals
    events: list[Event] = []
    if target in runes:
        if move.dy:
            return state, (Blocked((target,)),)
        push = push_of(state, Rock(*target, runes[target]), move)
        if obstacles := _obstacles(level, earth, runes, push):
            return state, (Blocked(obstacles, tuple(push)),)
        for rock, way in push.items():
            runes[end := way.beyond(rock.cell)] = runes.pop(rock.cell)
            events.append(Pushed(rock, end))
    elif target in earth:
        earth = earth - {target}
        events.append(Dug(target))
    rocks_may_move = bool(events)

    if not move.digs:
        events.append(Walked(player, target))
        player = target
        if target in crystals:
            crystals = crystals - {target}
            events.append(Collected(target))
            if not crystals:
                events.append(ExitLit(level.exit))

    status = Status.PLAYING
    if player == level.exit and not crystals:
        status = Status.WON
        events.append(Won(player))
    elif rocks_may_move:
        drifts = _settle(level, earth, runes, follow(state.rising, events))
        events += drifts
        if _crushes(drifts, player):
            status = Status.LOST
            events.append(Crushed(player))
    rocks, mirrored, rising = state.rocks, state.mirrored, state.rising
    if rocks_may_move and any(isinstance(event, RockMoved) for event in events):
        rocks = _sorted_rocks(runes)
        mirrored, rising = follow(mirrored, events), follow(rising, events)
    after = State(player, rocks, crystals, earth, state.moves + 1, status, mirrored, rising)
    return after, tuple(events)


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


def partner_of(state: State, rock: Rock) -> Rock | None:
    return next(iter(partners_of(state, rock)), None)


def push_of(state: State, gripped: Rock, move: Move) -> dict[Rock, Move]:
    """The way that each rock of a push would go, the gripped one first."""
    push = {gripped: move}
    for partner in partners_of(state, gripped):
        alike = (partner.cell in state.mirrored) == (gripped.cell in state.mirrored)
        push[partner] = move if alike else move.opposite
    return push


def follow(cells: frozenset[Cell], events: Iterable[Event]) -> frozenset[Cell]:
    """Where the rocks that stood in `cells` are after `events`."""
    if cells:
        for event in events:
            if isinstance(event, RockMoved) and event.rock.cell in cells:
                cells = cells - {event.rock.cell} | {event.end}
    return cells


def _is_solid(level: Level, earth: frozenset[Cell], runes: _Runes, cell: Cell) -> bool:
    return cell in earth or cell in runes or level.is_wall(cell)


def _obstacles(
    level: Level, earth: frozenset[Cell], runes: _Runes, push: dict[Rock, Move]
) -> tuple[Cell, ...]:
    """The cells that stop a push: those that are solid, and one that two rocks aim at."""
    ends = [way.beyond(rock.cell) for rock, way in push.items()]
    barred = {end for end in ends if ends.count(end) > 1 or _is_solid(level, earth, runes, end)}
    return tuple(sorted(barred))


def _settle(
    level: Level, earth: frozenset[Cell], runes: _Runes, rising: frozenset[Cell]
) -> list[Fell | Rose]:
    """Drop the heavy rocks in `runes`, then raise the pumice; in a stack, the foremost first."""

    def drift(cells: Iterable[Cell], event: type[Fell | Rose], dy: int) -> None:
        for x, first in cells:
            y = first
            while not _is_solid(level, earth, runes, (x, y + dy)):
                y += dy
            if y != first:
                rune = runes[x, y] = runes.pop((x, first))
                drifts.append(event(Rock(x, first, rune), (x, y)))

    drifts: list[Fell | Rose] = []
    drift(sorted(runes.keys() - rising, reverse=True), Fell, 1)
    drift(sorted(runes.keys() & rising), Rose, -1)
    return drifts


def _crushes(drifts: Sequence[Fell | Rose], player: Cell) -> bool:
    return any(player in cells_entered(drift) for drift in drifts)


def _sorted_rocks(runes: _Runes) -> tuple[Rock, ...]:
    return tuple(sorted(Rock(x, y, rune) for (x, y), rune in runes.items()))
