import random

from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import format_moves, parse_picture
from resonance_cave.gravity.rules import replay
from resonance_cave.gravity.solver import solve
from resonance_cave.gravity.ways import other_ways
from tests.gravity.solver.caves import deep_cave, random_cave
from tests.gravity.test_depth import FAR_QUARRY, depth_of, shipped


def ways(*rows):
    return [format_moves(win) for win in other_ways(parse_picture(rows))]


def test_ways_differ_in_where_the_rocks_rest_and_not_in_the_walk():
    assert ways(".O@O.X", "####.#") == ["rrr", "lrrrr"]
    assert len(ways("@::", ":::", "::X")) == 1
    assert ways("@#X") == []


def test_there_are_five_at_most():
    assert [len(win) for win in ways(".......O@O.X", "##########.#")] == [3, 5, 7, 9, 11]


def test_the_ways_of_random_caves_win_and_differ_and_start_with_the_shortest():
    rng, several = random.Random(2), 0
    for make in (random_cave, deep_cave) * 150:
        if not depth_of(level := make(rng), most_positions=200):
            continue
        lengths = [len(win) for win in other_ways(level)]
        ends = [replay(level, win) for win in other_ways(level)]
        assert [(end.status, end.moves) for end in ends] == [(Status.WON, n) for n in lengths]
        assert len({end.rocks for end in ends}) == len(ends)
        assert lengths == sorted(lengths) and min(lengths, default=None) == solve(level).length
        several += len(ends) > 1
    assert several > 10


def test_the_watch_stops_the_search():
    asked = []
    other_ways(shipped(FAR_QUARRY), lambda progress: asked.append(progress) or True)
    assert len(asked) <= 3
