from dataclasses import replace

import pytest

from resonance_cave.gravity.checks import Mechanic, inspect
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.solver import Verdict
from resonance_cave.words.gravity.checks import describe, insight_sentences
from tests.gravity.solver.caves import bench


def findings(inspection):
    assert all(describe(problem).endswith(".") for problem in inspection.problems)
    return [(problem.severity, problem.code, problem.cell) for problem in inspection.problems]


@pytest.mark.parametrize(
    ("rows", "finding"),
    [
        (["@#X"], ("error", "exit_out_of_reach", (2, 0))),
        (["*@X#*"], ("error", "crystal_out_of_reach", (4, 0))),
        (["#Xb@b*", "a*#*aO"], ("error", "impossible", None)),
    ],
)
def test_an_impossible_level_names_the_cause(rows, finding):
    assert findings(inspect(parse_picture(rows))) == [finding]


def test_a_wrong_par_is_a_warning():
    level = parse_picture(["@.X"])
    assert findings(inspect(replace(level, par=2))) == []
    assert findings(inspect(replace(level, par=3))) == [("warning", "wrong_par", None)]


@pytest.mark.parametrize(
    ("par", "code"), [(1, "par_too_low"), (200, "par_unproved"), (999, "par_beaten")]
)
def test_a_par_is_judged_by_the_bounds_when_the_optimum_is_out_of_reach(par, code):
    level = replace(bench("earth-filled")[-1][0], par=par)
    inspection = inspect(level, lambda progress: progress.work > 60_000)
    assert [code for _, code, _ in findings(inspection)] == [code]
    assert not inspection.complete


@pytest.mark.parametrize(
    ("rows", "needs"),
    [
        (["@.X"], []),
        (["@O.X", "##.#"], ["push"]),
        ([".OX", "@:#"], ["dig"]),
        (["@a.X#a.", "##.####"], ["push", "resonance_push"]),
        (["@a.b.X#a.b.", "##.#.######"], ["push", "resonance_push", "every_pair"]),
        (
            ["*.*@", "*aXA"],
            ["push", "resonance_push", "both_grips", "both_directions"],
        ),
    ],
)
def test_needed_mechanics(rows, needs):
    inspection = inspect(parse_picture(rows))
    assert inspection.result.solved
    assert inspection.needs == tuple(map(Mechanic, needs))
    assert insight_sentences(inspection)


def test_a_coupling_that_matters_and_a_rock_that_does_not():
    inspection = inspect(parse_picture(["@a.:*#O", "O:*aX##"]))
    assert (inspection.coupling_matters, inspection.complete) == (True, True)
    # Without the rock at (0, 1) the optimum is the same too, but the level needs less.
    assert findings(inspection) == [("note", "idle_rock", (6, 0))]


def test_a_pair_that_does_nothing():
    inspection = inspect(parse_picture(["a@Xa"]))
    assert (inspection.coupling_matters, inspection.idle_rocks) == (False, ((0, 0), (3, 0)))
    assert [code for _, code, _ in findings(inspection)] == ["idle_coupling", "idle_pair"]


def test_a_stopped_inspection_claims_nothing():
    inspection = inspect(bench("impossible")[2][0], lambda _progress: True)
    assert inspection.result.verdict is Verdict.UNKNOWN
    assert findings(inspection) == [("warning", "undecided", None)]
