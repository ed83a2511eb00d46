"""The two chapters after the sixty. test_claims.py proves each level's claims."""

from dataclasses import replace
from functools import cache
from statistics import median

import pytest

from resonance_cave import resources
from resonance_cave.gravity import elements
from resonance_cave.gravity.checks import inspect
from resonance_cave.gravity.depth import depth_of
from resonance_cave.gravity.events import Pushed
from resonance_cave.gravity.links import ending_with, haste_ruins, link_matters
from resonance_cave.gravity.model import Move, Status, mirrored_cells, rising_cells
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.review import review
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import Verdict, solve
from resonance_cave.gravity.story import tell
from resonance_cave.tiled import find_maps, read_map
from tests.campaign.proofs import impossible, optimum
from tests.journey.test_every_level import BUDGET, LONGEST_TEXT, pace

ECHOES, ABYSS = (find_maps(resources.LEVELS / name) for name in ("echoes", "abyss"))
PROOF_WORK = 5_000_000


def each_of(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@cache
def cave(path):
    reading = read_map(path)
    assert reading.problems == ()
    return reading.level


@each_of(ECHOES + ABYSS)
def test_par_is_the_optimum_and_the_win_has_no_long_walk(path):
    result = solve(cave(path), budget=BUDGET)
    assert (result.verdict, result.length) == (Verdict.OPTIMAL, cave(path).par)
    assert result.length <= 80 and pace(cave(path)).longest_walk <= 12


@each_of(ECHOES + ABYSS)
def test_no_rock_or_earth_is_idle_and_every_element_is_needed(path):
    level = cave(path)
    inspection = inspect(level)
    assert (inspection.complete, inspection.problems) == (True, ())
    for cell in level.earth:
        assert optimum(replace(level, earth=level.earth - {cell}, claims=())) != level.par, cell
    if mirrored := mirrored_cells(level.rocks):
        assert impossible(elements.made_ordinary(level, mirrored))
    if rising := rising_cells(level.rocks):
        heavy = elements.made_heavy(level, rising)
        assert start(heavy).status is Status.PLAYING and impossible(heavy)
    assert not level.linked or link_matters(level, level.par, Prober(PROOF_WORK))


@each_of(ECHOES + ABYSS)
def test_it_has_its_words_its_claims_and_its_row_in_the_manual(path):
    level = cave(path)
    assert (level.id, len(level.hints)) == (path.stem[3:], 3)
    assert all(0 < len(text) <= LONGEST_TEXT for text in (level.title, level.goal, *level.hints))
    assert len(level.claims) >= (2 if path in ABYSS else 1)
    manual = (resources.LEVELS.parent / "docs" / "campaign.md").read_text(encoding="utf-8")
    (row,) = [line for line in manual.splitlines() if f"| {level.title} |" in line]
    assert f"| {level.par} |" in row


def test_echoes_are_all_linked_and_punish_haste():
    levels = [*map(cave, ECHOES)]
    assert [len(level.chambers) for level in levels] == [2] * 8 + [3] * 2
    assert not any(rising_cells(level.rocks) for level in levels)
    assert sum(haste_ruins(level, Prober(PROOF_WORK)) for level in levels) >= 7
    assert median(depth_of(level).wander for level in levels) <= 1 / 1000


def test_the_first_echo_can_be_won_however_the_miner_leaves():
    level = cave(ECHOES[0])
    seen, waiting, arrivals = set(), [start(level)], []
    while waiting:
        state = waiting.pop()
        for after, _events in (step(level, state, move) for move in Move):
            if (key := replace(after, moves=0)) not in seen:
                seen.add(key)
                (arrivals if after.chamber else waiting).append(key)
    assert arrivals and all(solve(level, arrival).solved for arrival in arrivals)


def test_the_second_echo_blames_a_push_in_the_cave_before():
    level = cave(ECHOES[1])
    hasty = solve(ending_with(level, 0)).moves
    found = review(level, hasty)
    story = tell(level, start(level), hasty)
    assert story[-1].after.chamber == 1 and found.is_from_earlier_chamber
    assert isinstance(story[found.ruined_by - 1].events[0], Pushed)


@each_of(ABYSS)
def test_a_cave_of_the_abyss_is_deep(path):
    depth = depth_of(cave(path))
    assert len(elements.rune_groups(cave(path).rocks)) >= 2
    assert depth.positions >= 200 and depth.acts >= 16 and depth.wander <= 1 / 100_000


def test_the_abyss_has_pace_and_ends_linked():
    levels = [*map(cave, ABYSS)]
    paces = [*map(pace, levels)]
    assert len(levels) == 12 and levels[-1].linked and any(level.linked for level in levels[:-1])
    assert sum(each.rock_moves for each in paces) >= sum(each.moves for each in paces) / 4
