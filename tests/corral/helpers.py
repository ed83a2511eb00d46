"""Grids from pictures, and a brute-force judge that shares no code with the engine."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from resonance_cave.corral.generator import generate
from resonance_cave.corral.model import QUESTION, Difficulty, Marks, Puzzle

WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def grid(picture):
    """Rows parted by spaces: digits and `?` are clues, `#` is rock and `+` is a dot."""
    rows = picture.split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    clues = {c: QUESTION if s == "?" else int(s) for c, s in signs.items() if s not in ".#+"}
    rock, cave = (frozenset(c for c, s in signs.items() if s == sign) for sign in "#+")
    return Puzzle.of(len(rows[0]), len(rows), clues), Marks(rock, cave)


@cache
def made(side, difficulty, seed=1):
    return generate(side, side, Difficulty(difficulty), seed)


def _is_one_area(cells):
    reached, stack = set(), list(cells)[:1]
    while stack:
        x, y = cell = stack.pop()
        if cell in cells and cell not in reached:
            reached.add(cell)
            stack += [(x + dx, y + dy) for dx, dy in WAYS]
    return bool(cells) and reached == cells


def _seen(cave, x, y):
    count = 1
    for dx, dy in WAYS:
        distance = 1
        while (x + dx * distance, y + dy * distance) in cave:
            distance += 1
        count += distance - 1
    return count


@cache
def every_cave(width, height):
    """Each legal shape, as its rock and what every cave square sees."""
    cells = list(product(range(width), range(height)))
    with_ring = set(product(range(-1, width + 1), range(-1, height + 1)))
    shapes = []
    for choice in product((False, True), repeat=len(cells)):
        cave = {cell for cell, is_cave in zip(cells, choice, strict=True) if is_cave}
        if _is_one_area(cave) and _is_one_area(with_ring - cave):
            shapes.append((frozenset(cells) - cave, {c: _seen(cave, *c) for c in sorted(cave)}))
    return shapes


def brute_force(puzzle):
    return [
        rock
        for rock, counts in every_cave(puzzle.width, puzzle.height)
        if all(c in counts and n in (QUESTION, counts[c]) for c, n in puzzle.clues.items())
    ]


@st.composite
def small_puzzles(draw, slips=True):
    """Some numbers of a real cave, now and then with a `?` or a mistyped one."""
    width, height = draw(st.sampled_from([(4, 4), (3, 5), (4, 3), (3, 3)]))
    random = draw(st.randoms(use_true_random=True))
    _, counts = random.choice(every_cave(width, height))
    cells = random.sample(sorted(counts), min(len(counts), random.randint(0, 6)))
    clues = {cell: QUESTION if random.random() < 0.1 else counts[cell] for cell in cells}
    if slips and random.random() < 0.3:
        clues[random.randrange(width), random.randrange(height)] = random.randint(0, 8)
    return Puzzle.of(width, height, clues)


@st.composite
def small_positions(draw):
    """A puzzle that has an answer, and marks taken from one."""
    puzzle = draw(small_puzzles(slips=False))
    random = draw(st.randoms(use_true_random=True))
    full = Marks.of_answer(puzzle, random.choice(brute_force(puzzle)))
    share = random.random() * 0.7
    some = {cell for cell in puzzle.cells if random.random() < share}
    return puzzle, Marks(full.rock & some, full.cave & some)


def agrees(marks, rock):
    return marks.rock <= rock and not marks.cave & rock


class Cancelled(Exception):
    pass


def cancel(progress=None):
    raise Cancelled
