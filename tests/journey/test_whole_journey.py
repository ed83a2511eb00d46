"""What holds for the journey as a whole."""

import re
from collections import Counter

import pytest

from resonance_cave import resources
from resonance_cave.tiled import find_maps, load_level
from tests.journey.caves import FILES, cave
from tests.journey.test_every_level import pace


def test_the_chapters_have_their_lengths():
    lengths = Counter(path.parent.name for path in FILES.values())
    assert lengths == {"side-caves": 6, "mirrors": 10, "chords": 8, "pumice": 10, "heart": 8}


def test_three_moves_in_ten_move_a_rock():
    paces = [pace(cave(name)) for name in FILES]
    assert sum(p.rock_moves for p in paces) >= 0.3 * sum(p.moves for p in paces)


def test_no_two_share_a_title_an_id_or_an_outline():
    levels = [*map(load_level, find_maps(resources.LEVELS))]
    assert len({level.title for level in levels}) == len({level.id for level in levels}) == 82
    flipped = {frozenset((lv.width - 1 - x, y) for x, y in lv.walls): lv.id for lv in levels}
    assert len(flipped) == 82
    assert all(flipped.get(level.walls, level.id) == level.id for level in levels)


@pytest.mark.parametrize("name", FILES)
def test_the_manual_gives_the_title_and_the_par(name):
    level, number = cave(name), int(FILES[name].name[:2])
    manual = (resources.LEVELS.parent / "docs" / "campaign.md").read_text(encoding="utf-8")
    row = rf"^\| {number} \| {re.escape(level.title)} \|[^|]+\| {level.par} \|"
    assert re.search(row, manual, re.MULTILINE)
