import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resonance_cave.gravity.events import Blocked, Collected, ExitLit, Fell, Pushed, Walked
from resonance_cave.gravity.model import Move, Rock, Status
from resonance_cave.gravity.notation import NotationError, parse_moves, parse_picture, picture
from resonance_cave.gravity.rules import start, step

CASES_FILE = Path(__file__).parent.parent / "data" / "rules-cases.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_rules_case(case):
    level = parse_picture(case["picture"])
    state, events = start(level), ()
    for move in parse_moves(case["input"]):
        state, events = step(level, state, move)
    assert case["expect"] == {
        "status": state.status,
        "moves": state.moves,
        "player": list(state.player),
        "rocks": [list(rock) for rock in state.rocks],
        "crystals": sorted(map(list, state.crystals)),
        "earth": sorted(map(list, state.earth)),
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


@st.composite
def games(draw):
    cells = draw(st.lists(st.sampled_from("....::#O*%"), min_size=24, max_size=24))
    cells = draw(st.permutations([*cells, *"@Xaabb"]))
    level = parse_picture(["".join(cells[row : row + 6]) for row in range(0, 30, 6)])
    return level, draw(st.lists(st.sampled_from(Move), min_size=10, max_size=40))


def transitions(level, moves):
    state = start(level)
    for move in moves:
        after, events = step(level, state, move)
        yield state, after, events
        state = after


@given(games())
def test_rocks_are_conserved(game):
    runes = Counter(rock.rune for rock in game[0].rocks)
    for _, after, _ in transitions(*game):
        assert Counter(rock.rune for rock in after.rocks) == runes
        assert len({rock.cell for rock in after.rocks}) == len(after.rocks)


@given(games())
def test_nothing_floats_unless_the_level_is_won(game):
    for _, after, _ in transitions(*game):
        solid = after.earth | {rock.cell for rock in after.rocks}
        beneath = [(x, y + 1) for x, y, _ in after.rocks]
        assert after.status is Status.WON or all(c in solid or game[0].is_wall(c) for c in beneath)


@given(games())
def test_an_invalid_move_changes_nothing_and_a_valid_one_counts_once(game):
    for before, after, events in transitions(*game):
        if not events or isinstance(events[0], Blocked):
            assert after is before
        else:
            assert after.moves == before.moves + 1
