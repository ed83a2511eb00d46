"""Caves to solve, and the comparison of the solver with plain search on a random one."""

import json
import random
from dataclasses import replace
from pathlib import Path

from resonance_cave.gravity.model import Move, Rock, Status
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import Budget, Restrictions, Verdict, solve


def bench(kind):
    """The benchmark's levels of one kind, each with its record."""
    lines = (Path(__file__).parents[2] / "data" / "solver-bench.jsonl").read_text("utf-8")
    cases = map(json.loads, lines.splitlines())
    return [(parse_picture(case["picture"]), case) for case in cases if case["kind"] == kind]


def _scatter(rng, things, cells, width):
    places = rng.sample(range(len(cells)), min(len(things), len(cells)))
    for place, thing in zip(places, things, strict=False):
        cells[place] = thing
    return parse_picture(["".join(cells[at : at + width]) for at in range(0, len(cells), width)])


def earth_filled(rng, width, height, crystals):
    cells = rng.choices(":#O.", (75, 8, 6, 6), k=width * height)
    return _scatter(rng, "@X" + "*" * crystals + "aabb", cells, width)


def random_cave(rng, widths=(3, 7), heights=(2, 5)):
    width, height = rng.randint(*widths), rng.randint(*heights)
    weights = [rng.uniform(0.5, 3), rng.uniform(0, 4), rng.uniform(2, 5)]
    cells = rng.choices("#:.", weights, k=width * height)
    things = ["@", rng.choice("XXXX&"), *rng.choices("**%", k=rng.randint(0, 3))]
    things += "O" * rng.randint(0, 2)
    for rune in "ab"[: rng.choice((0, 1, 1, 2))]:
        pair = [rune, rng.choice([rune, rune, rune.upper()])]
        things += pair if len(things) + 2 <= len(cells) else []
    return _scatter(rng, things, cells, width)


def random_restrictions(rng, state):
    rocks = [rock.cell for rock in state.rocks]
    return Restrictions(
        no_push=rng.random() < 0.1,
        no_dig=rng.random() < 0.3,
        no_resonance_push=rng.random() < 0.1,
        uncoupled=rng.random() < 0.15,
        unpushed=rng.choice(["", "", "", "a", "b"]),
        ungripped=tuple(rng.sample(rocks, min(len(rocks), rng.randint(0, 2)))),
        resonance_only=rng.choice([None, None, Move.LEFT, Move.RIGHT]),
    )


def compare(seed, work=400_000, **sizes):
    """Assert that both modes agree with plain search, and return its verdict."""
    rng = random.Random(seed)
    level = random_cave(rng, **sizes)
    state = start(level)
    for _ in range(rng.choice((0, 0, 6))):
        state, _ = step(level, state, rng.choice(list(Move)))
    restrictions = random_restrictions(rng, state) if rng.random() < 0.3 else Restrictions()
    plain = solve(
        level, state, restrictions=restrictions, forbid=lambda *_: False, budget=Budget(work)
    )
    story = (seed, picture(level, state), restrictions)
    for shortest in (True, False):
        result = solve(level, state, restrictions=restrictions, shortest=shortest)
        if plain.verdict is not Verdict.UNKNOWN:
            assert (result.solved, result.impossible) == (plain.solved, plain.impossible), story
        if shortest and plain.solved:
            assert (result.verdict, len(result.moves)) == (plain.verdict, len(plain.moves)), story
        if result.solved:
            end = state
            if restrictions.uncoupled:
                end = replace(state, rocks=tuple(Rock(x, y) for x, y, _ in state.rocks))
            for move in result.moves:
                end, _ = step(level, end, move)
            assert (end.status, end.moves) == (Status.WON, state.moves + len(result.moves)), story
    return plain.verdict
