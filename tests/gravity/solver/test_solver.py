import random
from collections import Counter

import pytest

from resonance_cave.gravity.events import Dug
from resonance_cave.gravity.model import Move, Status
from resonance_cave.gravity.notation import format_moves, parse_moves, parse_picture
from resonance_cave.gravity.rules import replay
from resonance_cave.gravity.solver import Budget, Limit, Restrictions, Verdict, solve
from resonance_cave.gravity.solver.bitboard import Bitboard
from tests.gravity.solver.caves import (
    TUNINGS,
    bench,
    cases,
    compare,
    deep_cave,
    earth_filled,
    marked,
    random_cave,
    tuned,
)


def wins(level, moves):
    end = replay(level, moves)
    return end.status is Status.WON and end.moves == len(moves)


@pytest.mark.parametrize(("level", "case"), bench("solvable"))
def test_the_benchmarks_optima(level, case):
    result = solve(level, budget=Budget(100_000))
    assert (result.verdict, result.length) == (Verdict.OPTIMAL, case["optimum"])
    assert wins(level, result.moves)


@pytest.mark.parametrize("shortest", [True, False])
@pytest.mark.parametrize(("level", "case"), bench("impossible"))
def test_the_benchmarks_impossible_levels(level, case, shortest):
    assert solve(level, shortest=shortest, budget=Budget(50_000)).impossible


@pytest.mark.parametrize(("level", "case"), bench("earth-filled"))
def test_earth_filled_levels_have_a_win_early(level, case):
    result = solve(level, budget=Budget(50_000))
    assert wins(level, result.moves)
    assert result.at_least <= result.length <= case["solvable_in"]


@pytest.mark.parametrize(("level", "case"), cases("deep-bench"))
def test_the_deep_benchmarks_verdicts_and_optima(level, case):
    result = solve(level, budget=Budget(100_000))
    assert (result.limit, result.length) == (None, case["optimum"])
    assert solve(level, shortest=False).impossible == (case["optimum"] is None)


@pytest.mark.parametrize("cave", [random_cave, deep_cave])
def test_it_agrees_with_plain_search_on_random_caves(cave):
    verdicts = Counter(compare(seed, 100_000, cave) for seed in range(350))
    assert min(verdicts[Verdict.OPTIMAL], verdicts[Verdict.IMPOSSIBLE]) > 70


def test_a_win_that_the_rules_do_not_bear_out_is_never_returned(monkeypatch):
    monkeypatch.setattr(Bitboard, "runes", lambda *_: [])
    monkeypatch.setattr(Bitboard, "_movers", lambda _board, _layout, grip, _way: (0, grip))
    with pytest.raises(AssertionError, match="do not win: rrr"):
        solve(parse_picture(["@a.X#a", "##.###"]))


@pytest.mark.parametrize("tuning", TUNINGS[1:])
def test_every_tuning_finds_the_benchmarks_optima(tuning):
    with tuned(tuning):
        for level, case in bench("solvable") + cases("deep-bench"):
            assert solve(level).length == case["optimum"], case["picture"]


@pytest.mark.parametrize("seed", range(40))
def test_the_horizon_loses_no_win_in_a_cave_too_large_for_plain_search(seed):
    rng = random.Random(seed)
    level = earth_filled(rng, 11, 7, crystals=4)
    runed = [rock.cell for rock in level.rocks if rock.rune]
    mirrored, rising = (rng.sample(runed, rng.randint(0, 1)) for _ in range(2))
    level = marked(level, mirrored, rising)
    with tuned({"shortest._MUCH_EARTH": 1000}):
        whole = solve(level, budget=Budget(100_000))
    with tuned(TUNINGS[-1]):
        narrowed = solve(level, budget=Budget(100_000))
    assert narrowed.impossible == whole.impossible
    if whole.solved and narrowed.solved:
        assert max(whole.at_least, narrowed.at_least) <= min(whole.length, narrowed.length)


def test_the_largest_cave():
    level = earth_filled(random.Random(3), 128, 128, crystals=30)
    assert wins(level, solve(level, shortest=False).moves)


def test_a_push_onto_the_exit_wins_before_anything_falls():
    level = parse_picture(["#O#", "@&."])
    for shortest in (True, False):
        assert format_moves(solve(level, shortest=shortest).moves) == "r"


@pytest.mark.parametrize(
    ("rows", "solvable"),
    [
        ([".&*", ".#@", "*::", "#.#"], True),
        ([".a@", ":X.", "::*", ":*a"], True),
        ([":@X:", ":%..", "::::", "A.a:"], False),
        ([".a#.", ".:a*", "::Xb", "b@*O"], False),
    ],
)
def test_caves_whose_first_plan_needs_earth_both_dug_and_whole(rows, solvable):
    level = parse_picture(rows)
    result = solve(level, shortest=False)
    assert solve(level, forbid=lambda *_: False).solved == solvable
    assert wins(level, result.moves) if solvable else result.impossible


def test_from_a_position_in_play_and_from_the_end():
    level = parse_picture(["@O.X", "##.#"])
    assert format_moves(solve(level, replay(level, parse_moves("r"))).moves) == "rr"
    assert solve(level, replay(level, parse_moves("rrr"))).moves == ()
    fatal = parse_picture(["#O#", "@:X"])
    assert solve(fatal, replay(fatal, parse_moves("r"))).impossible


PAIR = ["@a.X#a.", "##.####"]


@pytest.mark.parametrize(
    ("rows", "restrictions", "solvable"),
    [
        (["@O.X", "##.#"], Restrictions(no_push=True), False),
        (["@O.X", "##.#"], Restrictions(no_resonance_push=True, no_dig=True), True),
        ([".OX", "@:#"], Restrictions(), True),
        ([".OX", "@:#"], Restrictions(no_dig=True), False),
        (PAIR, Restrictions(no_resonance_push=True), False),
        (PAIR, Restrictions(unpushed="a"), False),
        (PAIR, Restrictions(unpushed="b"), True),
        (PAIR, Restrictions(ungripped=((1, 0),)), False),
        (PAIR, Restrictions(ungripped=((5, 0),)), True),
        (PAIR, Restrictions(resonance_only=Move.LEFT), False),
        (PAIR, Restrictions(resonance_only=Move.RIGHT), True),
        (["@a.X#a", "##.###"], Restrictions(), False),
        (["@a.X#a", "##.###"], Restrictions(uncoupled=True), True),
        (["#O###", "@:..X", "###.#"], Restrictions(), True),
        (["#O###", "@:..X", "###.#"], Restrictions(ungripped=((1, 0),)), False),
    ],
)
@pytest.mark.parametrize("options", [{}, {"shortest": False}, {"forbid": lambda *_: False}])
def test_restrictions(rows, restrictions, solvable, options):
    result = solve(parse_picture(rows), restrictions=restrictions, **options)
    assert (result.solved, result.impossible) == (solvable, not solvable)


def test_forbidden_moves_are_gone_round():
    def digs(_before, _move, _after, events):
        return isinstance(events[0], Dug)

    assert format_moves(solve(parse_picture(["@:X", "..."]), forbid=digs).moves) == "drru"
    assert solve(parse_picture(["@:X"]), forbid=digs).impossible


@pytest.mark.parametrize(
    ("budget", "limit"), [(Budget(20_000), Limit.WORK), (Budget(None, 5_000_000), Limit.MEMORY)]
)
def test_a_spent_budget_gives_the_best_so_far_and_the_same_each_time(budget, limit):
    level, _ = bench("earth-filled")[-1]
    result = solve(level, budget=budget)
    assert (result.verdict, result.limit) == (Verdict.SOLVABLE, limit)
    assert result == solve(level, budget=budget)


def test_a_stopped_search_never_says_impossible():
    level, _ = bench("impossible")[2]
    stopped = solve(level, watch=lambda _progress: True)
    assert (stopped.verdict, stopped.limit) == (Verdict.UNKNOWN, Limit.STOPPED)
    assert solve(level).limit is None
    assert solve(level, budget=Budget(work=1)).verdict is Verdict.UNKNOWN


def test_progress_closes_in_on_the_optimum():
    level, case = bench("solvable")[0]
    seen = []
    with tuned({"_HEAD_START": 0, "_TURN": 200}):
        solve(level, watch=seen.append)
    assert [progress.at_least for progress in seen] == sorted(p.at_least for p in seen)
    assert seen[-1].at_least <= case["optimum"] <= seen[-1].best
