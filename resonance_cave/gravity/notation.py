"""Levels as rows of characters, and moves as letters.

#  wall     :  earth    .  tunnel    @  miner     *  crystal    X  exit
O  rock     %  rock on a crystal     &  rock on the exit
a-f  resonance rock     A-F  one on a crystal     1-6  one on the exit

A picture does not show which rocks are mirrored or pumice: their cells are listed beside it.
A linked level has a miner and an exit in each chamber.
"""

import hashlib
from collections.abc import Iterable, Sequence

from resonance_cave.gravity.chambers import link
from resonance_cave.gravity.model import (
    RUNES,
    Cell,
    Level,
    Move,
    Rock,
    State,
    mirrored_cells,
    rising_cells,
)

# A rock's symbol: alone, on a crystal, on the exit.
_ROCK_SYMBOLS = {"": "O%&"} | {
    rune: f"{rune}{rune.upper()}{number}" for number, rune in enumerate(RUNES, 1)
}
_ROCKS = {
    symbol: (rune, beneath)
    for rune, symbols in _ROCK_SYMBOLS.items()
    for symbol, beneath in zip(symbols, ".*X", strict=True)
}


class NotationError(ValueError):
    """A picture or a string of moves that cannot be read."""


def parse_picture(
    rows: Sequence[str],
    mirrored: Iterable[Sequence[int]] = (),
    rising: Iterable[Sequence[int]] = (),
) -> Level:
    """The cells of `mirrored` and `rising` may be the lists that JSON gives.

    >>> parse_picture(["@O.X"]).rocks
    (Rock(x=1, y=0, rune='', mirrored=False, rising=False),)
    """
    if not rows or len({len(row) for row in rows}) != 1:
        raise NotationError("the rows of a picture must be equally long")
    cells: dict[str, list[Cell]] = {symbol: [] for symbol in "#:.@*X"}
    mirrors, pumice = {tuple(cell) for cell in mirrored}, {tuple(cell) for cell in rising}
    rocks = []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol in _ROCKS:
                rune, symbol = _ROCKS[symbol]
                rocks.append(Rock(x, y, rune, (x, y) in mirrors, (x, y) in pumice))
            if symbol not in cells:
                raise NotationError(f"unknown symbol {symbol!r} at [{x}, {y}]")
            cells[symbol].append((x, y))
    if not cells["@"] or len(cells["@"]) != len(cells["X"]):
        raise NotationError("a picture needs exactly one miner and one exit in each chamber")
    if strays := mirrors - {rock.cell for rock in rocks if rock.rune}:
        raise NotationError(f"{list(min(strays))} does not hold a resonance rock")
    if strays := pumice - {rock.cell for rock in rocks}:
        raise NotationError(f"{list(min(strays))} does not hold a rock")
    level = Level(
        width=len(rows[0]),
        height=len(rows),
        walls=frozenset(cells["#"]),
        earth=frozenset(cells[":"]),
        rocks=tuple(sorted(rocks)),
        crystals=frozenset(cells["*"]),
        exit=cells["X"][0],
        player=cells["@"][0],
    )
    if len(cells["@"]) > 1:
        level, problems = link(level, set(cells["@"]), set(cells["X"]))
        if problems:
            fault, cell = problems[0].code.replace("_", " "), list(problems[0].cell or ())
            raise NotationError(f"{fault} at {cell}")
    return level


def picture(level: Level, state: State | None = None) -> list[str]:
    """The rows of `state`, with the miner where he is, or of the level as painted."""
    things, exits = state or level, level.exits
    symbols = dict.fromkeys(level.walls, "#") | dict.fromkeys(things.earth, ":")
    symbols |= dict.fromkeys(things.crystals, "*") | dict.fromkeys(exits, "X")
    symbols |= dict.fromkeys([state.player] if state else level.starts, "@")
    for rock in things.rocks:
        beneath = 1 if rock.cell in things.crystals else 2 if rock.cell in exits else 0
        symbols[rock.cell] = _ROCK_SYMBOLS[rock.rune][beneath]
    return [
        "".join(symbols.get((x, y), ".") for x in range(level.width)) for y in range(level.height)
    ]


def beside_picture(level: Level) -> tuple[str, str]:
    """The cells of the mirrored rocks, and those of the pumice.

    >>> beside_picture(parse_picture(["@aOaX"], rising=[(3, 0), (2, 0)]))
    ('', '2,0 3,0')
    """
    return _format_cells(mirrored_cells(level.rocks)), _format_cells(rising_cells(level.rocks))


def _format_cells(cells: Iterable[Cell]) -> str:
    return " ".join(f"{x},{y}" for x, y in cells)


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read `udlr` (step or push) and `UDLR` (dig); spaces and commas are ignored."""
    moves = []
    for position, letter in enumerate(text, 1):
        if letter in "udlrUDLR":
            moves.append(Move(letter))
        elif not letter.isspace() and letter != ",":
            raise NotationError(
                f"{letter!r} at position {position} is not a move: use u d l r, or U D L R to dig"
            )
    return tuple(moves)


def format_moves(moves: Iterable[Move]) -> str:
    return "".join(move.letter for move in moves)


def fingerprint(level: Level) -> str:
    """Changes with the cave, but not with its words. Stored scores rely on it."""
    lines = picture(level)
    if any(beside := beside_picture(level)):
        lines += beside
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
