"""What is marked on the board: partners, earth to dig, moves, and previews of their outcome."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from resonance_cave.gravity.events import (
    Blocked,
    Crushed,
    Event,
    Pushed,
    RockMoved,
    cells_entered,
    fatal_drift,
)
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, Rock, State, Status
from resonance_cave.gravity.rules import partners_of, push_of, step
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS, Look, draw_rock
from resonance_cave.scenes.gravity.view.stage import Marker, look_of
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Colour
from resonance_cave.shell.vector import Point, cached, clear_surface


def outline(cell: Cell, size: int, colour: Colour) -> Marker:
    return Marker(signs.brackets(size, colour), cell, colour)


def spotlight(cell: Cell, size: int) -> Iterator[Marker]:
    yield outline(cell, size, theme.WHITE)
    yield Marker(signs.arrow(size * 3 // 4, Move.DOWN, theme.WHITE), _toward(cell, Move.UP, 0.9))


def partners(state: State, size: int) -> Iterator[Marker]:
    """Standing by a resonance rock marks the others, and beside a mirror, which way each goes."""
    beside = {move.beyond(state.player): move for move in STEPS}
    for rock in state.rocks:
        if rock.rune and (move := beside.get(rock.cell)):
            colour, push = RUNE_COLOURS[rock.rune], push_of(state, rock, move)
            for partner in partners_of(state, rock):
                yield outline(partner.cell, size, colour)
                if move.dx and move.opposite in push.values():
                    arrow = signs.arrow(size * 2 // 5, push[partner], colour)
                    yield Marker(arrow, _toward(partner.cell, push[partner], 0.74))


def kin(state: State, cell: Cell, size: int) -> Iterator[Marker]:
    """The resonance rock in `cell`, with its partners."""
    if rune := next((rock.rune for rock in state.rocks if rock.cell == cell), ""):
        for rock in state.rocks:
            if rock.rune == rune:
                yield outline(rock.cell, size, RUNE_COLOURS[rune])


def route(start: Cell, moves: Sequence[Move], size: int) -> Iterator[Marker]:
    """A dot for each step of a walk, and a larger one at its end."""
    for left, move in zip(range(len(moves), 0, -1), moves, strict=True):
        start = move.beyond(start)
        yield Marker(signs.speck(size // (9 if left > 1 else 4), theme.MUTED), start)


def diggable(state: State, size: int) -> Iterator[Marker]:
    yield outline(state.player, size, theme.GOLD)
    for cell in (move.beyond(state.player) for move in STEPS):
        if cell in state.earth:
            yield Marker(signs.badge(size * 3 // 5, "pick", theme.GOLD), cell)


def _toward(start: Cell, move: Move, share: float) -> Point:
    return start[0] + move.dx * share, start[1] + move.dy * share


def a_move(start: Cell, move: Move, size: int, colour: Colour) -> Iterator[Marker]:
    """An arrow from `start`, and a pick where the move is a dig."""
    yield Marker(signs.arrow(size * 11 // 20, move, colour), _toward(start, move, 0.55))
    if move.digs:
        yield Marker(signs.badge(size // 2, "pick", colour), _toward(start, move, 1.08))


def stopped(state: State, move: Move, blocked: Blocked) -> dict[Cell, Cell]:
    """Each rock of a blocked push that has no room, and the cell that it aims at."""
    push = push_of(state, blocked.rocks[0], move)
    aims = {rock.cell: way.beyond(rock.cell) for rock, way in push.items()}
    return {rock: aim for rock, aim in aims.items() if aim in blocked.obstacles}


def obstacles(level: Level, state: State, move: Move, blocked: Blocked) -> list[tuple[Cell, Cell]]:
    """Each with a rock that it stops. One wall may stop rocks in two chambers."""
    aims = stopped(state, move, blocked).items()
    return sorted({(aim, level.chamber_at(rock)): (aim, rock) for rock, aim in aims}.values())


def _rocks_moved(events: tuple[Event, ...]) -> dict[Cell, Rock]:
    """Where each rock that moved ends up, and where it began."""
    moved: dict[Cell, Rock] = {}
    for event in events:
        if isinstance(event, RockMoved):
            moved[event.end] = moved.pop(event.rock.cell, event.rock)
    return moved


@cached(24)
def _ghost(size: int, look: Look, symbol: str, colour: Colour) -> Surface:
    """A rock that is not there yet, labelled with the move that would bring it."""
    ghost = clear_surface((size, size))
    ghost.blit(signs.faded(draw_rock(size, look), 0.5))
    ghost.blit(signs.brackets(size, colour))
    ghost.blit(signs.badge(size * 2 // 5, symbol, colour))
    return ghost


def preview(level: Level, state: State, size: int) -> Iterator[Marker]:
    """Where each push or dig from here would leave the rocks, and which moves would be fatal."""
    for move in Move:
        after, events = step(level, state, move)
        fatal, moved = after.status is Status.LOST, _rocks_moved(events)
        if isinstance(blocked := events[0], Blocked) and blocked.rocks:
            for cell, anchor in obstacles(level, state, move, blocked):
                yield Marker(signs.obstacle(size), cell, theme.BAD, anchor)
        if not moved:
            continue
        symbol = move.name.removeprefix("DIG_").lower()
        colour = theme.BAD if fatal else theme.GOLD if move.digs else theme.TEXT
        # Walking into earth frees the same rocks as digging it, which shows them.
        if move.digs or isinstance(events[0], Pushed):
            for end, rock in moved.items():
                yield Marker(_ghost(size, look_of(state, rock), symbol, colour), end, colour)
        place = _toward(state.player, move, 1.15 if move.digs else 0.55)
        sign = "exclaim" if fatal else "pick" if move.digs else symbol
        yield Marker(signs.badge(size * 9 // 20, sign, colour), place)


def accident(events: Sequence[Event], size: int) -> Iterator[Marker]:
    """Where the fatal rock came from, and the way that it took."""
    if drift := fatal_drift(events):
        way = Move.DOWN if drift.end[1] > drift.rock.y else Move.UP
        yield outline(drift.rock.cell, size, theme.BAD)
        for cell in (drift.rock.cell, *cells_entered(drift)[:-1]):
            yield from a_move(cell, way, size, theme.BAD)
    if events and isinstance(crush := events[-1], Crushed):
        yield outline(crush.cell, size, theme.BAD)
