"""What holds for every level beyond the campaign."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from resonance_cave.gravity import elements
from resonance_cave.gravity.checks import inspect
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.measures import pace_of
from resonance_cave.gravity.model import Status, mirrored_cells, rising_cells
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Budget, Verdict, solve
from resonance_cave.gravity.story import tell
from resonance_cave.tiled import read_map
from tests.campaign.proofs import impossible, optimum
from tests.journey.caves import FILES, cave

LONGEST_TEXT = 160
# About a quarter of the two seconds that a level may take.
BUDGET = Budget(work=500_000)
ELEMENTS = {"side-caves": (), "mirrors": ("mirror",), "chords": ("chord",), "pumice": ("pumice",)}

every_level = pytest.mark.parametrize("name", FILES)


def pace(level):
    return pace_of(tell(level, start(level), solve(level).moves))


@every_level
def test_it_is_one_cave_with_wall_all_round_and_no_problem(name):
    level = cave(name)
    assert read_map(FILES[name]).problems == ()
    assert Looks(level).is_one_cave()
    edge = {(x, y) for x in range(level.width) for y in (0, level.height - 1)}
    edge |= {(x, y) for x in (0, level.width - 1) for y in range(level.height)}
    assert edge <= level.walls


@every_level
def test_par_is_the_optimum_and_the_win_has_no_long_walk(name):
    level = cave(name)
    result = solve(level, budget=BUDGET)
    assert (result.verdict, result.length) == (Verdict.OPTIMAL, level.par)
    assert pace(level).longest_walk <= 8


@every_level
def test_the_checker_finds_nothing_idle(name):
    inspection = inspect(cave(name))
    assert (inspection.complete, inspection.problems) == (True, ())


@every_level
def test_resonance_matters(name):
    level = cave(name)
    assert impossible(level, no_resonance_push=True)
    assert optimum(level, uncoupled=True) != level.par


@every_level
def test_its_elements_are_needed(name):
    level, chapter = cave(name), FILES[name].parent.name
    present = elements.elements_of(level)
    if chapter == "heart":
        assert len(present) >= 2
    else:
        assert present == ELEMENTS[chapter]
    if mirrored := mirrored_cells(level.rocks):
        assert impossible(elements.made_ordinary(level, mirrored))
    if rising := rising_cells(level.rocks):
        heavy = elements.made_heavy(level, rising)
        assert start(heavy).status is Status.PLAYING and impossible(heavy)
    for chord in elements.chords(level):
        assert all(optimum(elements.made_plain(level, rock)) != level.par for rock in chord)


@every_level
def test_no_earth_is_only_scenery(name):
    level = cave(name)
    for cell in level.earth:
        assert optimum(replace(level, earth=level.earth - {cell})) != level.par, cell


@every_level
def test_the_texts_are_present_and_short(name):
    level, path = cave(name), FILES[name]
    assert level.id == name and re.fullmatch("[a-z]+(-[a-z]+)*", name)
    teaches = path.name.startswith("01") and bool(ELEMENTS.get(path.parent.name))
    assert (bool(level.tutorial), len(level.hints)) == (teaches, 3)
    assert all(0 < len(text) <= LONGEST_TEXT for text in (level.title, level.goal, *level.hints))
    assert len(level.tutorial) <= 100


@every_level
def test_its_idea_is_stated_in_its_map_or_in_a_test(name):
    tests = Path(__file__).with_name(f"test_{FILES[name].parent.name.replace('-', '_')}.py")
    is_tested = f"def test_{name.replace('-', '_')}_" in tests.read_text(encoding="utf-8")
    assert cave(name).claims or is_tested
