import pytest

from resonance_cave import resources
from resonance_cave.gravity.difficulty import Grade, grade
from resonance_cave.gravity.measures import CAMPAIGN_POINTS
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import solve
from resonance_cave.gravity.story import tell
from resonance_cave.tiled import find_maps, load_level


@pytest.mark.parametrize(
    ("rows", "expected", "points"),
    [
        (["@:::...............X"], Grade(0, 0, 0, 0), 0),
        (["@O...X", "##.#.#", "##.###"], Grade(0, 0, 0, 0), 0),
        (["@O.O.X", "##.#.#"], Grade(turns=1, preparations=0, needs=0, traps=0), 2),
        ([".OX", "@:#"], Grade(turns=0, preparations=1, needs=1, traps=1), 5),
        (["....", "@#O.", "###X"], Grade(0, 0, 0, 0), 0),
        (["@...", "#.O.", "###X"], Grade(turns=0, preparations=0, needs=0, traps=1), 1),
    ],
)
def test_only_what_must_be_seen_counts(rows, expected, points):
    level = parse_picture(rows)
    found = grade(level, tell(level, start(level), solve(level).moves), Prober(100_000))
    assert (found, found.points) == (expected, points)


def test_the_designers_yardstick_is_the_campaign_as_graded():
    levels = map(load_level, find_maps(resources.LEVELS / "campaign"))
    stories = ((level, tell(level, start(level), solve(level).moves)) for level in levels)
    points = [grade(level, story, Prober(400_000)).points for level, story in stories]
    assert tuple(points) == CAMPAIGN_POINTS
