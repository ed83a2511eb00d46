import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings

from resonance_cave.corral import formats
from resonance_cave.corral.explain import Advice, Toolkit, explain, grade, hint
from resonance_cave.corral.model import NO_MARKS, Difficulty, Mark, Marks, Puzzle, no_pulse
from resonance_cave.corral.patterns import MOST_RULED_OUT
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import Broken, faults, judge
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.corral.steps import Technique
from resonance_cave.corral.techniques import DIRECT, PATTERNS, TECHNIQUES, Situation, direct_steps
from resonance_cave.words import corral as words
from tests.corral.helpers import agrees, brute_force, grid, made, small_positions, small_puzzles


def test_the_table_is_in_order_of_ease():
    assert [*DIRECT, Technique.WHAT_IF, Technique.SEARCH] == list(Technique)


@settings(max_examples=250)
@given(small_positions())
def test_no_technique_contradicts_an_answer(position):
    puzzle, marks = position
    answers = [rock for rock in brute_force(puzzle) if agrees(marks, rock)]
    advice = hint(puzzle, marks)
    assert not advice.wrong
    for step in filter(None, [*direct_steps(Situation.of(puzzle, marks)), advice.step]):
        assert step.settled
        assert step.settled.isdisjoint(marks.rock | marks.cave | set(puzzle.clues))
        assert all(agrees(step.applied_to(marks), rock) for rock in answers)
        assert words.describe_step(step).endswith(".")


@settings(max_examples=200)
@given(small_positions())
@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_fast_path_ends_where_the_techniques_do(difficulty, position):
    now = Situation.of(*position)
    toolkit = replace(Toolkit.of(difficulty), supposes=False)
    fast = toolkit.settle(Logic.of(now.puzzle, toolkit.number), now.state, now.state, no_pulse)
    grades = list(Difficulty)[: list(Difficulty).index(difficulty) + 1]
    allowed = [name for name in DIRECT if TECHNIQUES[name].grade in grades]
    while (step := next(direct_steps(now), None)) and step.technique in allowed:
        now = now.after(step)
    assert now.state == fast


@settings(max_examples=200)
@given(small_puzzles())
def test_steps_hold_in_every_answer_and_finish_a_unique_one(puzzle):
    answers = brute_force(puzzle)
    marks = NO_MARKS
    for step in explain(puzzle, solve(puzzle)):
        marks = step.applied_to(marks)
    assert all(agrees(marks, rock) for rock in answers)
    if len(answers) == 1:
        assert marks == Marks.of_answer(puzzle, answers[0])


def test_every_pattern_holds_in_the_answer_and_shows_its_working():
    used = set()
    for game in (made(8, "hard", seed) for seed in range(12)):
        now = Situation.of(game.puzzle, NO_MARKS)
        while steps := list(direct_steps(now)):
            for step in steps:
                assert agrees(step.applied_to(now.marks), game.answer)
                if step.technique in PATTERNS:
                    used.add(step.technique)
                    check_working(step, now)
            now = now.after(steps[0])
    assert used == set(PATTERNS)


def check_working(step, now):
    paired = step.technique in (Technique.SHARED_LINE, Technique.CROSSING_NUMBERS)
    assert len(step.numbers & set(now.puzzle.clues)) == 1 + paired
    assert not step.chain
    assert words.describe_step(step).count(".") == 2
    assert bool(step.ways) != (step.technique is Technique.SHARED_LINE)
    assert len(step.ways) <= MOST_RULED_OUT
    for way in step.ways:
        assert 1 + sum(way.lengths) == step.sight.number
        assert way.marks.rock | way.marks.cave <= step.sight.room
        tried = Marks(now.marks.rock | way.marks.rock, now.marks.cave | way.marks.cave)
        assert way.fault in faults(now.puzzle, tried)


@pytest.mark.parametrize(
    "body", ["5p7m35g4g5j4g7m9i5j2", "j6g434l44o3r7h6j3g", "2h5g3j3j4j4k5g8r24i2h"]
)
def test_each_link_of_a_what_if_follows_from_those_before(body):
    puzzle = formats.read(f"cave/7/7/{body}").puzzle
    assert grade(puzzle) is Difficulty.HARD
    marks, chains = NO_MARKS, 0
    for step in explain(puzzle, solve(puzzle)):
        assert step.basis <= marks.rock | marks.cave | set(puzzle.clues) or not step.chain
        if step.technique is Technique.WHAT_IF:
            chains += 1
            assert not list(direct_steps(Situation.of(puzzle, marks)))
            trial = Marks(marks.rock | step.supposed.rock, marks.cave | step.supposed.cave)
            for link in step.chain:
                assert not list(faults(puzzle, trial))
                assert link in direct_steps(Situation.of(puzzle, trial))
                trial = link.applied_to(trial)
            assert step.fault in faults(puzzle, trial)
            assert len(words.describe_chain(step)) == len(step.chain) + 2
            assert pickle.loads(pickle.dumps(step)) == step
        marks = step.applied_to(marks)
    assert chains


def test_hints_alone_win_from_wrong_marks():
    game = made(7, "hard")
    puzzle = game.puzzle
    marks = NO_MARKS.painted(puzzle, puzzle.cells[:14], Mark.ROCK)
    wrong = marks.rock - game.answer
    advice = []
    while (tip := hint(puzzle, marks)).can_be_applied:
        advice.append(tip.advice)
        marks = tip.applied_to(marks)
    assert advice[: len(wrong) + 1] == [Advice.WRONG_MARK] * len(wrong) + [Advice.STEP]
    assert tip.advice is Advice.SOLVED
    assert judge(puzzle, marks).won


def test_a_wrong_mark_comes_with_the_harm_it_does():
    puzzle, marks = grid("5#. .5. ..5")
    tip = hint(puzzle, marks)
    assert (tip.wrong, tip.fault.broken) == ({(1, 0)}, Broken.SEES_TOO_FEW)
    assert words.describe_hint(tip, marks) == (
        "This square should not be rock. The 5 has room to see only 3 squares."
    )


@pytest.mark.parametrize(
    ("picture", "advice"),
    [
        ("... .9. ...", Advice.NO_ANSWER),
        (".... .3.. .... ....", Advice.FREE_CHOICE),
        ("2++. .... .... ....", Advice.CLASHING_MARKS),
        ("5.. .5. ..5", Advice.SOLVED),
    ],
)
def test_hints_on_odd_puzzles(picture, advice):
    puzzle, marks = grid(picture)
    tip = hint(puzzle, marks)
    assert tip.advice is advice
    assert words.describe_hint(tip, marks).endswith(".")


def test_a_square_is_read_off_the_answer_only_when_nothing_else_works():
    puzzle, marks = grid(".... .3.. .... ....")
    told = Solution(Verdict.UNIQUE, solve(puzzle).answers[:1])
    assert hint(puzzle, marks, told).step.technique is Technique.SEARCH


def test_only_a_puzzle_that_the_techniques_finish_has_a_grade():
    assert grade(Puzzle.of(5, 5, {})) is None
    assert grade(grid("... .9. ...")[0]) is None
    assert grade(grid("... .1. ...")[0]) == "easy"


@pytest.mark.parametrize("technique", [Technique.ARM_LENGTHS, Technique.SHARED_LINE, "what if"])
def test_the_grader_reads_each_grade_from_the_table(monkeypatch, technique):
    before = Toolkit.of(Difficulty.EASY)
    easier = replace(TECHNIQUES[technique], grade=Difficulty.EASY)
    monkeypatch.setitem(TECHNIQUES, technique, easier)
    assert Toolkit.of(Difficulty.EASY) != before
