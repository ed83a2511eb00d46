import pytest

from resonance_cave.corral.exercises import fresh_exercise
from resonance_cave.corral.explain import hint
from resonance_cave.corral.search import solve
from resonance_cave.corral.steps import Technique

TAUGHT = [technique for technique in Technique if technique is not Technique.SEARCH]


def assert_is_the_way_on(exercise, technique):
    """A hint gives the easiest deduction, so nothing easier is to be had."""
    assert list(solve(exercise.puzzle).answers) == [exercise.answer]
    assert hint(exercise.puzzle, exercise.marks).step == exercise.steps[0]
    for step in exercise.steps:
        assert step.technique is technique
        assert step.settled and step.settled.isdisjoint(exercise.marks.rock | exercise.marks.cave)
        assert step.rock <= exercise.answer and step.cave.isdisjoint(exercise.answer)


@pytest.mark.parametrize("technique", TAUGHT)
def test_in_a_fresh_exercise_the_technique_is_the_way_on(technique):
    assert_is_the_way_on(fresh_exercise(technique, 1), technique)


def test_the_seed_decides_the_exercise():
    first, again, other = (fresh_exercise(Technique.MUST_SEE, seed) for seed in (1, 1, 2))
    assert first == again != other
