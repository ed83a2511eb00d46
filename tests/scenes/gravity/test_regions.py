from itertools import combinations, pairwise
from math import dist

import pygame
import pytest

from resonance_cave import resources
from resonance_cave.chapters import Chapter, Landmark, read_chapters
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.scenes.gravity.view.picture import draw_part

CHAPTERS = read_chapters(resources.LEVELS)
CAVE = parse_picture(["#######", "#@...X#", "#.....#", "#:O...#", "#######"])
CELLS = {"stone": (3, 4), "earth": (1, 3), "rock": (2, 3), "tunnel": (4, 2)}


def colours(chapter):
    picture = draw_part(CAVE, start(CAVE), 40, pygame.Rect(0, 0, 280, 200), region=chapter.region)
    middles = {name: (x * 40 + 8, y * 40 + 8, 24, 24) for name, (x, y) in CELLS.items()}
    return {name: pygame.transform.average_color(picture, box)[:3] for name, box in middles.items()}


def least_contrast(found):
    return min(dist(one, other) for one, other in combinations(found.values(), 2))


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)
def test_earth_stone_rock_and_tunnel_differ_as_well_as_in_a_plain_cave(chapter):
    found = colours(chapter)
    assert least_contrast(found) >= 0.95 * least_contrast(colours(Chapter("home")))
    grey = [
        pygame.Color(found[name]).grayscale().r for name in ("tunnel", "stone", "earth", "rock")
    ]
    assert all(lighter - darker > 20 for darker, lighter in pairwise(grey))


def test_each_region_has_its_own_stone_and_growth():
    assert len({chapter.region.growth for chapter in CHAPTERS}) == len(CHAPTERS) == 8
    assert {chapter.region.landmark for chapter in CHAPTERS} == set(Landmark)
    stones = [colours(chapter)["stone"] for chapter in CHAPTERS]
    assert min(dist(one, other) for one, other in combinations(stones, 2)) > 18
