from itertools import combinations

import pytest
from hypothesis import given

from resonance_cave.corral.model import Mark, Marks, Puzzle
from resonance_cave.corral.rules import Broken, Count, faults, is_answer, judge, sight
from tests.corral.helpers import brute_force, grid, small_positions


@pytest.mark.parametrize(
    ("picture", "broken", "cells"),
    [
        ("2++ ... ...", Broken.SEES_TOO_MANY, {(0, 0)}),
        ("4#. ... ...", Broken.SEES_TOO_FEW, {(0, 0)}),
        ("+#.. .#.. .#.+", Broken.SPLIT_CAVE, {(0, 0)}),
        ("++++ +#.+ ++++", Broken.TRAPPED_ROCK, {(1, 1)}),
        ("### ### ###", Broken.NO_CAVE, {(x, y) for x in range(3) for y in range(3)}),
        (".... .#+. .+#. ....", Broken.CHECKERBOARD, {(1, 1), (2, 1), (1, 2), (2, 2)}),
        ("2.+ .#. +..", Broken.NO_SUM, {(0, 0)}),
    ],
)
def test_each_rule_has_a_grid_that_breaks_it(picture, broken, cells):
    assert [(fault.broken, fault.cells) for fault in faults(*grid(picture))] == [(broken, cells)]


def test_a_win_needs_no_dots():
    assert not judge(*grid("3.5 #.3 ##.")).won
    verdict = judge(*grid("3.5 ##3 ##."))
    assert (verdict.won, verdict.full) == (True, False)
    assert set(verdict.numbers.values()) == {Count.RIGHT}


def test_a_full_grid_says_which_numbers_are_wrong_and_where_the_cave_splits():
    verdict = judge(*grid("3+4 ### 2+#"))
    assert (verdict.won, verdict.full) == (False, True)
    assert verdict.numbers == {(0, 0): Count.RIGHT, (2, 0): Count.WRONG, (0, 2): Count.RIGHT}
    assert verdict.cells(Broken.SPLIT_CAVE) == {(0, 2), (1, 2)}


def test_a_number_is_open_until_its_view_is_closed():
    assert judge(*grid("2+. ... ...")).numbers == {(0, 0): Count.OPEN}


def test_sight_counts_the_least_and_the_most():
    view = sight(*grid("4+.+# ..... #...."), (0, 0))
    assert (view.least, view.most) == (2, 5)
    assert view.seen == {(0, 0), (1, 0)}
    assert view.stops == {(4, 0), (0, 2)}


def test_painting_skips_numbers_and_replaces_marks():
    puzzle, marks = grid("2+. ... ...")
    painted = marks.painted(puzzle, [(0, 0), (1, 0), (9, 9)], Mark.ROCK)
    assert painted == Marks(rock=frozenset({(1, 0)}))
    assert painted.painted(puzzle, [(1, 0)], Mark.CLEAR) == Marks()


@pytest.mark.parametrize("size", [(2, 5), (5, 31)])
def test_sizes_are_limited(size):
    with pytest.raises(ValueError, match="from 3 to 30"):
        Puzzle.of(*size, {})


@pytest.mark.parametrize("picture", ["... ... ...", "3.. .?. ...", "... .1. ..."])
def test_the_rules_accept_exactly_what_brute_force_does(picture):
    puzzle, _ = grid(picture)
    every = (frozenset(rock) for n in range(10) for rock in combinations(puzzle.cells, n))
    assert {rock for rock in every if is_answer(puzzle, rock)} == set(brute_force(puzzle))


@given(small_positions())
def test_marks_from_an_answer_are_never_faulted(position):
    assert not list(faults(*position))
