import json
import random
from collections import Counter
from pathlib import Path

import pytest

from resonance_cave.gravity.events import Blocked, Collected, ExitLit, Fell, Pushed, Rose, Walked
from resonance_cave.gravity.model import Move, Rock, Status, mirrored_cells, rising_cells
from resonance_cave.gravity.notation import NotationError, parse_moves, parse_picture, picture
from resonance_cave.gravity.rules import partners_of, push_of, start, step
from resonance_cave.gravity.story import grips, rock_paths, tell

DATA = Path(__file__).parent.parent / "data"
CASES = [
    json.loads(line)
    for name in ("rules-cases.jsonl", "deep-cases.jsonl", "linked-cases.jsonl")
    for line in (DATA / name).read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_rules_case(case):
    level = parse_picture(case["picture"], case.get("mirrored", ()), case.get("rising", ()))
    state, events = start(level), ()
    for move in parse_moves(case["input"]):
        state, events = step(level, state, move)
    assert {"mirrored": [], "rising": []} | case["expect"] == {
        "status": state.status,
        "moves": state.moves,
        "player": list(state.player),
        "rocks": [[rock.x, rock.y, rock.rune] for rock in state.rocks],
        "crystals": sorted(map(list, state.crystals)),
        "earth": sorted(map(list, state.earth)),
        "mirrored": [list(cell) for cell in mirrored_cells(state.rocks)],
        "rising": [list(cell) for cell in rising_cells(state.rocks)],
    }
    if "last_move_blocked_by" in case:
        assert [list(cell) for cell in events[0].obstacles] == case["last_move_blocked_by"]
    assert picture(level) == case["picture"]


def test_events_come_in_the_order_that_things_happen():
    level = parse_picture(["@A.a.X", "####.#"])
    assert step(level, start(level), Move.RIGHT)[1] == (
        Pushed(Rock(1, 0, "a"), (2, 0)),
        Pushed(Rock(3, 0, "a"), (4, 0)),
        Walked((0, 0), (1, 0)),
        Collected((1, 0)),
        ExitLit((5, 0)),
        Fell(Rock(4, 0, "a"), (4, 1)),
    )


def test_a_wrong_letter_is_named():
    with pytest.raises(NotationError, match="'x' at position 3"):
        parse_moves("rrx")


def test_pumice_rises_after_every_fall_and_the_story_follows_it():
    level = parse_picture(["##...#X", "##.####", "@a.#.a#", "####.##"], [(5, 2)], [(1, 2)])
    story = tell(level, start(level), parse_moves("r"))
    mirror, pumice = Rock(4, 2, "a", mirrored=True), Rock(2, 2, "a", rising=True)
    assert story[0].events[-2:] == (Fell(mirror, (4, 3)), Rose(pumice, (2, 0)))
    assert rock_paths(story) == {(2, 2), (2, 1), (2, 0), (4, 2), (4, 3)}


def test_a_grip_is_known_by_where_the_rock_began():
    level = parse_picture(["....X", ".#.##", "@O.##"], rising=[(1, 2)])
    story = tell(level, start(level), parse_moves("rluurr"))
    assert grips(story) == [(Rock(1, 2, rising=True), Move.RIGHT)] * 2


def test_a_chord_with_a_mirror_is_blocked_by_the_cell_that_two_aim_at():
    state = start(level := parse_picture(["@a.a.aX"], mirrored=[(5, 0)]))
    first, second, third = state.rocks
    assert partners_of(state, second) == (first, third)
    assert list(push_of(state, third, Move.LEFT).items()) == [
        (third, Move.LEFT),
        (first, Move.RIGHT),
        (second, Move.RIGHT),
    ]
    assert step(level, state, Move.RIGHT)[1] == (Blocked(((4, 0),), state.rocks),)


@pytest.mark.parametrize(
    "marks", [{"rising": [(0, 0)]}, {"mirrored": [(1, 0)]}, {"mirrored": [(9, 9)]}]
)
def test_a_mark_needs_its_rock(marks):
    with pytest.raises(NotationError, match="does not hold"):
        parse_picture(["@O.X"], **marks)


def random_game(seed):
    rng = random.Random(seed)
    cells = [*rng.choices("......::#O*%", k=23), *"@Xaaabb"]
    rng.shuffle(cells)
    rows = ["".join(cells[row : row + 6]) for row in range(0, 30, 6)]
    rocks = parse_picture(rows).rocks
    mirrored = [rock.cell for rock in rocks if rock.rune and rng.random() < 0.3]
    rising = [rock.cell for rock in rocks if rng.random() < 0.3]
    return parse_picture(rows, mirrored, rising), rng.choices(
        list(Move), [2, 2, 5, 5] + [1] * 4, k=30
    )


@pytest.fixture(scope="module")
def stories():
    games = map(random_game, range(500))
    return [(level, tell(level, start(level), moves)) for level, moves in games]


def kinds(things):
    return Counter((rock.rune, rock.mirrored, rock.rising) for rock in things.rocks)


def test_rocks_keep_their_kind_and_never_share_a_cell(stories):
    for level, story in stories:
        for after in {beat.after for beat in story}:
            assert kinds(after) == kinds(level)
            cells = {rock.cell for rock in after.rocks}
            assert len(cells - level.walls - after.earth) == len(after.rocks)


def test_nothing_is_left_floating_or_sunk_unless_the_level_is_won(stories):
    for level, story in stories:
        for after in {beat.after for beat in story if beat.after.status is not Status.WON}:
            solid = after.earth | {rock.cell for rock in after.rocks}
            rests = [(rock.x, rock.y + (-1 if rock.rising else 1)) for rock in after.rocks]
            assert all(cell in solid or level.is_wall(cell) for cell in rests)


def test_an_invalid_move_changes_nothing_and_a_valid_one_counts_once(stories):
    for _, story in stories:
        for before, _, after, events in story:
            if not events or isinstance(events[0], Blocked):
                assert after is before
            else:
                assert after.moves == before.moves + 1


def flipped(level, state=None):
    rocks = (state or level).rocks
    marks = [
        [(level.width - 1 - x, y) for x, y in cells]
        for cells in (mirrored_cells(rocks), rising_cells(rocks))
    ]
    return [row[::-1] for row in picture(level, state)], *map(set, marks)


def test_a_flipped_level_plays_as_its_mirror_image(stories):
    for level, story in stories:
        image = parse_picture(*flipped(level))
        state = start(image)
        for _, move, after, _ in story:
            state, _ = step(image, state, move.opposite if move.dx else move)
            marks = set(mirrored_cells(state.rocks)), set(rising_cells(state.rocks))
            assert (picture(image, state), *marks) == flipped(level, after)
            assert (state.status, state.moves) == (after.status, after.moves)
