"""Caves to solve, and the comparison of the solver with plain search on a random one.

python -m tests.gravity.solver.caves COUNT [FIRST_SEED]    until plain search has settled that many
"""

import json
import random
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from resonance_cave.gravity.events import Pushed, RockMoved
from resonance_cave.gravity.model import Move, Status
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import Budget, Restrictions, Verdict, solve

# Settings that bring into a small cave what the solver otherwise keeps for large ones.
_IN_SHORT_TURNS = {"_HEAD_START": 0, "_TURN": 20}
TUNINGS = [
    {},
    {"outlook._PATIENCE": 0},
    {"outlook._PATIENCE": 3, "tour._MOST_CRYSTALS": 1, **_IN_SHORT_TURNS},
    {"shortest._MUCH_EARTH": 0, "shortest._MUCH_WORK": 0, **_IN_SHORT_TURNS},
]


def cases(name):
    """The levels of a data file, each with its record."""
    lines = (Path(__file__).parents[2] / "data" / f"{name}.jsonl").read_text("utf-8")
    return [
        (parse_picture(case["picture"], case.get("mirrored", ()), case.get("rising", ())), case)
        for case in map(json.loads, lines.splitlines())
    ]


def bench(kind):
    return [(level, case) for level, case in cases("solver-bench") if case["kind"] == kind]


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


def marked(level, mirrored, rising):
    return parse_picture(picture(level), mirrored, rising)


def deep_cave(rng):
    """Pairs, chords, mirrors and pumice in any mix. Rocks often start on the exit or a crystal."""
    width, height = rng.randint(4, 8), rng.randint(3, 5)
    weights = [rng.uniform(0.3, 2.5), rng.uniform(0, 3), rng.uniform(3, 6)]
    cells = rng.choices("#:.", weights, k=width * height)
    things = "@X" + "*" * rng.randint(0, 3) + "O" * rng.randint(0, 2)
    things += rng.choice(["aa", "aa", "aaa", "aaa", "aabb", "aaabb"])
    level = _scatter(rng, things, cells, width)
    mirrors, pumice = rng.choice((0, 0.4, 0.4)), rng.choice((0, 0.3, 0.6))
    level = marked(
        level,
        mirrored=[rock.cell for rock in level.rocks if rock.rune and rng.random() < mirrors],
        rising=[rock.cell for rock in level.rocks if rng.random() < pumice],
    )
    first, second = rng.sample([rock.cell for rock in start(level).rocks], 2)
    if rng.random() < 0.4:
        level = replace(level, exit=first, crystals=level.crystals - {first})
    if rng.random() < 0.4 and second != level.exit:
        level = replace(level, crystals=level.crystals | {second})
    return level if start(level).status is Status.PLAYING else deep_cave(rng)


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


def keeps_to(restrictions, level, state, moves):
    """Whether `moves` win without doing what `restrictions` rule out."""
    runes = "abcdef" if restrictions.no_resonance_push else restrictions.unpushed
    barred = {rock.cell for rock in state.rocks if rock.rune and rock.rune in runes}
    barred, state = {*barred, *restrictions.ungripped}, restrictions.applied_to(state)
    for move in moves:
        state, events = step(level, state, move)
        if isinstance(push := events[0], Pushed):
            wrong_way = push.rock.rune and restrictions.resonance_only not in (None, move)
            if wrong_way or restrictions.no_push or push.rock.cell in barred:
                return False
        for event in events:
            if isinstance(event, RockMoved) and event.rock.cell in barred:
                barred = barred - {event.rock.cell} | {event.end}
    return state.status is Status.WON and not (restrictions.no_dig and any(m.digs for m in moves))


@contextmanager
def tuned(settings):
    with ExitStack() as stack:
        for name, value in settings.items():
            stack.enter_context(patch(f"resonance_cave.gravity.solver.{name}", value))
        yield


def compare(seed, work=150_000, cave=deep_cave, restrict=random_restrictions):
    """Assert that both modes, in every tuning, agree with plain search, and return its verdict."""
    rng = random.Random(seed)
    level = cave(rng)
    state = start(level)
    for _ in range(rng.choice((0, 0, 6))):
        after, _ = step(level, state, rng.choice(list(Move)))
        state = after if after.status is Status.PLAYING else state
    restrictions = restrict(rng, state) if rng.random() < 0.4 else Restrictions()
    plain = solve(
        level, state, restrictions=restrictions, forbid=lambda *_: False, budget=Budget(work)
    )
    story = (seed, picture(level, state), state.rocks, restrictions)
    for shortest, tuning in [
        *((True, tuning) for tuning in TUNINGS),
        (False, {}),
        (False, TUNINGS[1]),
    ]:
        with tuned(tuning):
            result = solve(level, state, restrictions=restrictions, shortest=shortest)
        assert result.limit is None, story
        if plain.verdict is not Verdict.UNKNOWN:
            assert (result.solved, result.impossible) == (plain.solved, plain.impossible), story
        if shortest and plain.solved:
            assert (result.verdict, result.length) == (plain.verdict, plain.length), story
        if result.solved:
            assert keeps_to(restrictions, level, state, result.moves), story
            assert result.length >= plain.at_least, story
    return plain.verdict


if __name__ == "__main__":
    count, first_seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    verdicts, seed = Counter(), first_seed
    while verdicts["optimal"] + verdicts["impossible"] < count:
        verdicts[compare(seed).value] += 1
        seed += 1
        if seed % 2000 == 0:
            print("seed", seed, dict(verdicts), flush=True)
    print("The solver agreed with plain search, whose verdicts were", dict(verdicts))
