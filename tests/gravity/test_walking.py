from resonance_cave.gravity.notation import format_moves, parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.walking import walk_to


def walk(rows, goal):
    level = parse_picture(rows)
    return format_moves(walk_to(level, start(level), goal))


def test_a_walk_crosses_a_dark_exit_but_goes_round_a_lit_one():
    assert walk(["@X.*", "...#"], (2, 0)) == "rr"
    assert walk(["@X..", "...#"], (2, 0)) == "drru"
