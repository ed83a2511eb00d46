"""What a stack of tiles means: the cave, and what is wrong with it.

A later tile replaces an earlier one, except that a rock shares its cell with a crystal or the exit.
A claim lies over whatever is there.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from resonance_cave.gravity.chambers import link
from resonance_cave.gravity.elements import CHORD_SIZE, rune_groups
from resonance_cave.gravity.model import RUNES, Cell, Claim, ClaimKind, Level, Rock, Status
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.rules import start

NOWHERE: Cell = (-1, -1)
CLASSES = ("wall", "earth", "rock", "pumice", "crystal", "exit", "player")
CLAIM_CLASSES = tuple(kind.value for kind in ClaimKind)
_ROCKS = ("rock", "pumice")
_GROUND = ("wall", "earth")
_FITS_UNDER_A_ROCK = ("crystal", "exit")
_MISSING = {"player": "no_figure", "exit": "no_exit"}
# A bool property, or what a designer may type into a string or an int.
_YES, _NO = ("true", "1", "yes"), ("false", "0", "no", "")


class Tile(NamedTuple):
    """`kind` is the class in lower case, and is empty for decoration."""

    kind: str
    rune: str = ""
    mirror: str = ""


class Painting:
    """Takes tiles from the bottom layer to the top."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._kinds: dict[Cell, str] = {}
        self._rocks: dict[Cell, Tile] = {}
        self._claims: set[Claim] = set()
        self._problems: list[Problem] = []
        self._unknown_classes: set[str] = set()
        self._covered: dict[tuple[Cell, str], None] = {}

    def paint(self, cell: Cell, tile: Tile) -> None:
        kind = tile.kind
        if kind in CLAIM_CLASSES:
            self._claims.add(Claim(ClaimKind(kind), cell))
            return
        if kind not in CLASSES:
            if kind and kind not in self._unknown_classes:
                self._unknown_classes.add(kind)
                self._problems.append(Problem(Severity.WARNING, "unknown_class", cell, (kind,)))
            return
        if cell in self._rocks and kind not in _FITS_UNDER_A_ROCK:
            del self._rocks[cell]
            self._painted_over(cell, "rock")
        if cell in self._kinds and not (kind in _ROCKS and self._kinds[cell] in _FITS_UNDER_A_ROCK):
            self._painted_over(cell, self._kinds.pop(cell))
        if kind in _ROCKS:
            self._rocks[cell] = tile
        else:
            self._kinds[cell] = kind

    def finish(self) -> tuple[Level, list[Problem]]:
        """The cave, with NOWHERE for a missing miner or exit."""
        cells: defaultdict[str, list[Cell]] = defaultdict(list)
        for cell, kind in self._kinds.items():
            cells[kind].append(cell)
        level = Level(
            width=self._width,
            height=self._height,
            walls=frozenset(cells["wall"]),
            earth=frozenset(cells["earth"]),
            rocks=tuple(sorted(_rock(cell, tile) for cell, tile in self._rocks.items())),
            crystals=frozenset(cells["crystal"]),
            exit=min(cells["exit"], default=NOWHERE),
            player=min(cells["player"], default=NOWHERE),
            claims=tuple(sorted(self._claims, key=lambda claim: (claim.cell, claim.kind))),
        )
        if len(cells["player"]) > 1:
            level, problems = link(level, set(cells["player"]), set(cells["exit"]))
        else:
            problems = [*_too_many_exits(cells["exit"])]
        return level, [
            *(Problem(Severity.ERROR, code) for kind, code in _MISSING.items() if not cells[kind]),
            *problems,
            *self._rune_problems(),
            *self._mirror_problems(level),
            *_falls(level),
            *(Problem(Severity.WARNING, f"{kind}_painted_over", at) for at, kind in self._covered),
            *self._problems,
        ]

    def _painted_over(self, cell: Cell, kind: str) -> None:
        if kind not in _GROUND:
            self._covered[cell, kind] = None

    def _rune_problems(self) -> Iterator[Problem]:
        counts = Counter(tile.rune for tile in self._rocks.values())
        for cell, (_, rune, _) in self._rocks.items():
            if not rune:
                continue
            if not _is_rune(rune):
                yield Problem(Severity.ERROR, "unknown_rune", cell, (rune,))
            elif counts[rune] == 1:
                yield Problem(Severity.ERROR, "lone_rune", cell, (rune,))
            elif counts[rune] > CHORD_SIZE:
                yield Problem(Severity.ERROR, "crowded_rune", cell, (rune, counts[rune]))

    def _mirror_problems(self, level: Level) -> Iterator[Problem]:
        for cell, (_, rune, mirror) in self._rocks.items():
            if mirror not in _YES + _NO:
                yield Problem(Severity.ERROR, "bad_mirror", cell, (mirror,))
            elif mirror in _YES and not rune:
                yield Problem(Severity.ERROR, "mirror_without_rune", cell)
        for first, *others in rune_groups(level.rocks):
            if others and all(rock.mirrored for rock in (first, *others)):
                yield Problem(Severity.WARNING, "all_mirrored", first.cell, (first.rune,))


def _rock(cell: Cell, tile: Tile) -> Rock:
    rock = Rock(*cell, tile.rune, tile.mirror in _YES, tile.kind == "pumice")
    return rock if _is_rune(tile.rune) else rock.without_rune()


def _falls(level: Level) -> Iterator[Problem]:
    state = start(level)
    if state.status is Status.LOST:
        yield Problem(Severity.ERROR, "crushed_at_start", level.player)
    # Rocks keep their order within a column, so the sorted lists match one to one.
    for painted, settled in zip(level.rocks, state.rocks, strict=True):
        if painted != settled:
            code = "sunken_pumice" if painted.rising else "floating_rock"
            yield Problem(Severity.WARNING, code, painted.cell)


def _is_rune(text: str) -> bool:
    return len(text) == 1 and text in RUNES


def _too_many_exits(cells: list[Cell]) -> Iterator[Problem]:
    if len(cells) > 1:
        for cell in cells:
            yield Problem(Severity.ERROR, "several_exits", cell, (len(cells),))
