"""The rules, written once.

@a.#a.        .@a#..      A push moves a rock and its partner one cell. Then every rock
###::.   r    ###::a      with nothing solid beneath falls, and one that enters the
                          figure's cell, even in passing, ends the attempt.
"""

from collections.abc import Iterable

from resonance_cave.gravity.events import (
    Blocked,
    Collected,
    Crushed,
    Dug,
    Event,
    ExitLit,
    Fell,
    Pushed,
    Walked,
    Won,
)
from resonance_cave.gravity.model import Cell, Level, Move, Rock, State, Status

_Runes = dict[Cell, str]


def start(level: Level) -> State:
    """The position before the first move, with floating rocks settled."""
    runes = {rock.cell: rock.rune for rock in level.rocks}
    crushed = _crushes(_settle(level, level.earth, runes), level.player)
    status = Status.LOST if crushed else Status.PLAYING
    return State(level.player, _sorted_rocks(runes), level.crystals, level.earth, 0, status)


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
        gripped = Rock(*target, runes[target])
        partner = partner_of(state, gripped)
        moving = (gripped, partner) if partner else (gripped,)
        ends = [move.beyond(rock.cell) for rock in moving]
        obstacles = sorted(end for end in ends if _is_solid(level, earth, runes, end))
        if obstacles:
            return state, (Blocked(tuple(obstacles), moving),)
        for rock, end in zip(moving, ends, strict=True):
            runes[end] = runes.pop(rock.cell)
            events.append(Pushed(rock, end))
    elif target in earth:
        earth = earth - {target}
        events.append(Dug(target))
    rocks_may_fall = bool(events)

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
    elif rocks_may_fall:
        falls = _settle(level, earth, runes)
        events += falls
        if _crushes(falls, player):
            status = Status.LOST
            events.append(Crushed(player))
    rocks = _sorted_rocks(runes) if rocks_may_fall else state.rocks
    return State(player, rocks, crystals, earth, state.moves + 1, status), tuple(events)


def replay(level: Level, moves: Iterable[Move]) -> State:
    """The position after `moves`; invalid ones, and those after the end, are skipped."""
    state = start(level)
    for move in moves:
        state, _ = step(level, state, move)
    return state


def partner_of(state: State, rock: Rock) -> Rock | None:
    if not rock.rune:
        return None
    return next((other for other in state.rocks if other.rune == rock.rune and other != rock), None)


def _is_solid(level: Level, earth: frozenset[Cell], runes: _Runes, cell: Cell) -> bool:
    return cell in earth or cell in runes or level.is_wall(cell)


def _settle(level: Level, earth: frozenset[Cell], runes: _Runes) -> list[Fell]:
    """Drop every unsupported rock in `runes`, lowest first so that stacks keep their order."""
    falls = []
    for x, top in sorted(runes, reverse=True):
        y = top
        while not _is_solid(level, earth, runes, (x, y + 1)):
            y += 1
        if y != top:
            rune = runes[x, y] = runes.pop((x, top))
            falls.append(Fell(Rock(x, top, rune), (x, y)))
    return falls


def _crushes(falls: list[Fell], player: Cell) -> bool:
    x, y = player
    return any(fall.rock.x == x and fall.rock.y < y <= fall.end[1] for fall in falls)


def _sorted_rocks(runes: _Runes) -> tuple[Rock, ...]:
    return tuple(sorted(Rock(x, y, rune) for (x, y), rune in runes.items()))
