import csv
import gc
import random
from pathlib import Path

import pytest

from resonance_cave import resources
from resonance_cave.gravity import depth
from resonance_cave.gravity.depth import YARDSTICKS, Depth, depth_of, like_depth
from resonance_cave.gravity.measures import measure
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.solver import solve
from resonance_cave.tiled import load_level
from tests.gravity.solver.caves import deep_cave, random_cave

_LINES = (Path(__file__).parents[1] / "data" / "depth.tsv").read_text("utf-8").splitlines()
KNOWN = {
    row["level"]: Depth(int(row["positions"]), int(row["acts"]), float(row["wander"]))
    for row in csv.DictReader(_LINES, delimiter="\t")
}
FAR_QUARRY = "campaign/13-the-far-quarry"


def shipped(name):
    return load_level(resources.LEVELS / f"{name}.tmx")


@pytest.mark.parametrize("name", KNOWN)
def test_a_shipped_level_has_its_known_depth(name):
    found, known = depth_of(shipped(name)), KNOWN[name]
    assert found[:2] == known[:2]
    assert found.wander == pytest.approx(known.wander, rel=0.02)


def test_each_yardstick_is_true_and_is_most_like_itself():
    by_title = {shipped(name).title: known for name, known in KNOWN.items()}
    for title, yardstick in YARDSTICKS.items():
        assert (by_title[title], like_depth(yardstick)) == (yardstick, title)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["@.*X"], Depth(0, 0, 1)),
        (["@:#X"], Depth(2, None, 0)),
        (["O#", "@X"], Depth(0, None, 0)),
        ([":@O.X", "###.#"], Depth(2, 1, 1)),
        (["#O#", "@&.", "###"], Depth(1, 1, 1)),  # won before the upper rock falls
    ],
)
def test_the_smallest_levels(rows, expected):
    assert depth_of(parse_picture(rows)) == expected


def test_a_random_cave_has_acts_just_when_the_solver_wins_it():
    rng, verdicts = random.Random(1), []
    for make in (random_cave, deep_cave) * 150:
        if found := depth_of(level := make(rng), most_positions=200):
            verdicts.append(solve(level, shortest=False).solved)
            assert (found.acts is not None, found.wander > 0) == (verdicts[-1],) * 2
    assert 30 < sum(verdicts) < len(verdicts) - 30


def test_past_a_budget_or_when_stopped_there_is_no_depth(monkeypatch):
    level = shipped(FAR_QUARRY)
    assert depth_of(level, most_positions=100) is None
    assert depth_of(level, lambda _progress: True) is None
    monkeypatch.setattr(depth, "MOST_BYTES", 100_000)
    assert depth_of(level) is None and gc.isenabled()


def test_the_measures_have_the_depth():
    level = shipped(name := "heart/06-the-oyster")
    assert measure(level, solve(level).moves, Prober(10**6)).depth[:2] == KNOWN[name][:2]
