import random

import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import ALL_RULES, Budget, Limit, Verdict, solve
from resonance_cave.gravity.solver.beam import better_win
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.known import checked_win
from resonance_cave.gravity.solver.terms import Meter
from tests.gravity.solver.caves import cases, deep_cave, earth_filled, random_restrictions, tuned

LARGE = [case for _, case in cases("solver-large") if case["best_known"]]


def improved(level, win, restrictions=ALL_RULES, memory=10**9, until=0):
    """The beam alone, until it ends or has a win of at most `until` moves."""
    meter = Meter()
    meter.best = win
    search = better_win(Bitboard(level, start(level), restrictions), meter, memory)
    try:
        while len(meter.best) > until:
            meter.pause = meter.work + 2000
            next(search)
    except StopIteration as end:
        meter.best = end.value
    return meter


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("case", LARGE, ids=lambda case: case["best_known"])
def test_it_comes_within_a_twentieth_of_the_best_known_win(case, way):
    level, close = parse_picture([row[::way] for row in case["picture"]]), case["best_known"] * 1.05
    meter = improved(level, solve(level, shortest=False).moves, until=close)
    assert len(meter.best) <= close
    assert meter.work < 4_000_000
    assert checked_win(level, start(level), meter.best, ALL_RULES, None) == meter.best


def test_solve_gives_its_win_when_the_work_ends():
    result = solve(parse_picture(LARGE[0]["picture"]), budget=Budget(1_000_000))
    assert (result.verdict, result.limit) == (Verdict.SOLVABLE, Limit.WORK)
    assert result.length <= LARGE[0]["best_known"] * 1.05


def test_it_gives_up_when_memory_is_short():
    level = parse_picture(LARGE[0]["picture"])
    win = solve(level, shortest=False).moves
    assert improved(level, win, memory=1000).best == win


def test_it_copes_with_more_crystals_than_it_can_put_in_order():
    level = earth_filled(random.Random(13), 20, 12, crystals=14)
    win = solve(level, shortest=False).moves
    assert len(improved(level, win, until=len(win) * 0.8).best) <= len(win) * 0.8


def test_its_wins_keep_to_the_rules_and_restrictions_and_are_mostly_shortest():
    tried = shortest = 0
    for seed in range(600):
        rng = random.Random(seed)
        level = deep_cave(rng)
        restrictions = random_restrictions(rng, start(level)) if seed % 2 else ALL_RULES
        optimum = solve(level, restrictions=restrictions).moves
        if optimum:
            padded = optimum + optimum[-1:] * 20
            with tuned({"beam._ROUNDS": ((1500, (250,)),)}):
                win = improved(level, padded, restrictions).best
            if win != padded:
                assert checked_win(level, start(level), win, restrictions, None) == win, seed
            tried, shortest = tried + 1, shortest + (len(win) == len(optimum))
    assert shortest > 0.9 * tried > 90
