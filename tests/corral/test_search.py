import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from resonance_cave.corral import clauses, formats
from resonance_cave.corral.blame import clashing_numbers
from resonance_cave.corral.model import NO_MARKS, Puzzle, no_pulse
from resonance_cave.corral.rules import is_answer
from resonance_cave.corral.search import Verdict, solve
from tests.corral.helpers import (
    Cancelled,
    agrees,
    brute_force,
    cancel,
    made,
    small_positions,
    small_puzzles,
)

MOST_COUNTED = 40
DATA = Path(__file__).parent.parent / "data" / "cave-unfinished.jsonl"
UNFINISHED = [json.loads(line) for line in DATA.read_text(encoding="utf-8").splitlines()]
SPARSE = [formats.read(c["url"]).puzzle for c in UNFINISHED if c["kind"] == "large and sparse"]


@pytest.mark.parametrize("case", UNFINISHED, ids=lambda case: case["kind"])
def test_unfinished_puzzles_get_the_right_verdict(case):
    puzzle = formats.read(case["url"]).puzzle
    solution = solve(puzzle)
    assert solution.verdict == case["verdict"]
    assert all(is_answer(puzzle, rock) for rock in solution.answers)
    assert bool(solution.differences) == (case["verdict"] == "multiple")


@settings(max_examples=400)
@given(small_puzzles())
def test_the_verdict_matches_brute_force(puzzle):
    answers = brute_force(puzzle)
    solution = solve(puzzle)
    assert solution.verdict == ("none", "unique", "multiple")[min(len(answers), 2)]
    assert len(set(solution.answers) & set(answers)) == min(len(answers), 2)


@given(small_puzzles())
def test_the_learning_search_counts_as_brute_force_does(puzzle):
    answers, finished = clauses.find_answers(puzzle, NO_MARKS, MOST_COUNTED, 10**6, no_pulse)
    every = brute_force(puzzle)
    assert finished
    assert len(answers) == len(set(answers) & set(every)) == min(len(every), MOST_COUNTED)


@settings(max_examples=40)
@given(small_positions())
def test_the_learning_search_keeps_to_the_marks(position):
    puzzle, marks = position
    answers, _ = clauses.find_answers(puzzle, marks, MOST_COUNTED, 10**6, no_pulse)
    every = {rock for rock in brute_force(puzzle) if agrees(marks, rock)}
    assert len(answers) == len(set(answers) & every) == min(len(every), MOST_COUNTED)


def test_a_spent_budget_is_unknown_not_impossible():
    assert solve(SPARSE[-1], dead_ends=1).verdict is Verdict.UNKNOWN


def test_a_search_can_be_cancelled():
    with pytest.raises(Cancelled):
        solve(SPARSE[0], pulse=cancel)


@settings(max_examples=200)
@given(small_puzzles())
def test_a_clash_has_no_answer_and_no_number_to_spare(puzzle):
    if brute_force(puzzle):
        return
    clash = clashing_numbers(puzzle)
    alone = Puzzle.of(puzzle.width, puzzle.height, {cell: puzzle.clues[cell] for cell in clash})
    assert not brute_force(alone)
    assert all(brute_force(alone.with_clue(cell, None)) for cell in clash)


def test_a_clash_points_at_the_slip():
    puzzle = made(10, "easy").puzzle
    cell = list(puzzle.clues)[7]
    assert clashing_numbers(puzzle.with_clue(cell, 20)) == {cell}
