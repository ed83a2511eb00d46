"""What holds for the whole campaign."""

import re

import pytest

from resonance_cave import resources
from resonance_cave.gravity.checks import inspect
from resonance_cave.gravity.model import STEPS, Status
from resonance_cave.gravity.rules import replay
from resonance_cave.gravity.solver import Verdict, solve
from resonance_cave.tiled import read_map
from tests.campaign.proofs import campaign, impossible, optimum

FILES = resources.campaign_files()
NUMBERS = [int(path.name[:2]) for path in FILES]
FIRST_WITH_A_PAIR = 5
FIRST_WITH_HINTS = 6
LONGEST_TEXT = 160
PLACEHOLDERS = {"move", "dig", "restart", "hint"}


def test_there_are_eighteen_levels_in_order():
    assert list(range(1, 19)) == NUMBERS


@pytest.mark.parametrize("field", ["id", "title", "walls"])
def test_no_two_levels_share(field):
    assert len({getattr(campaign(number), field) for number in NUMBERS}) == len(NUMBERS)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_map_loads_with_no_problem(path):
    assert read_map(path).problems == ()


@pytest.mark.parametrize("number", NUMBERS)
def test_par_is_the_optimum(number):
    level = campaign(number)
    result = solve(level)
    assert result.verdict is Verdict.OPTIMAL
    end = replay(level, result.moves)
    assert (end.status, end.moves) == (Status.WON, level.par)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_checker_finds_no_idle_rock_and_nothing_else(number):
    inspection = inspect(campaign(number))
    assert inspection.complete
    assert (inspection.idle_rocks, inspection.problems) == ((), ())


@pytest.mark.parametrize("number", [number for number in NUMBERS if number >= FIRST_WITH_A_PAIR])
def test_resonance_matters(number):
    level = campaign(number)
    assert impossible(level, no_resonance_push=True)
    assert optimum(level, uncoupled=True) != level.par


@pytest.mark.parametrize("number", NUMBERS)
def test_the_cave_is_one_space_with_wall_all_round(number):
    level = campaign(number)
    reached, frontier = set(), {level.player}
    while frontier:
        reached |= frontier
        neighbours = {move.beyond(cell) for cell in frontier for move in STEPS}
        frontier = {cell for cell in neighbours - reached if not level.is_wall(cell)}
    assert len(reached) + len(level.walls) == level.width * level.height
    assert all(0 < x < level.width - 1 and 0 < y < level.height - 1 for x, y in reached)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_texts_are_present_and_short(number):
    level = campaign(number)
    # Saved progress is filed under the id, so it must survive a change of order.
    assert re.fullmatch("[a-z]+(-[a-z]+)*", level.id)
    teaches = number < FIRST_WITH_HINTS
    assert (bool(level.tutorial), len(level.hints)) == ((True, 0) if teaches else (False, 3))
    for text in (level.title, level.goal, *([level.tutorial] if teaches else level.hints)):
        assert 0 < len(text) <= LONGEST_TEXT
        assert set(re.findall("{(.*?)}", text)) <= PLACEHOLDERS


@pytest.mark.parametrize("number", NUMBERS)
def test_the_manual_gives_the_title_and_the_par(number):
    level = campaign(number)
    manual = (resources.LEVELS.parent / "docs" / "campaign.md").read_text(encoding="utf-8")
    row = rf"^\| {number} \| {re.escape(level.title)} \|[^|]+\| {level.par} \|"
    assert re.search(row, manual, re.MULTILINE)
