"""The errors and warnings of a map that can be read, and its properties."""

import pickle
import re
from pathlib import Path

import pytest

from resonance_cave import tiled
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled import FaultyMap, load_level, read_map
from resonance_cave.tiled.painting import NOWHERE
from resonance_cave.words.tiled.problems import describe
from tests.tiled.maps import OURS, layer, objects, properties, save, thing, tileset, tmx

ENDS = layer("@..X")
TORCH = OURS + tileset(inside='<tile id="1" type="Torch"/>')


def numbers(text):
    return layer("....", data=f'<data encoding="csv">{text}</data>')


@pytest.mark.parametrize(
    ("content", "code", "cells"),
    [
        (tmx(layer("...X")), "no_figure", [None]),
        (tmx(layer("@...")), "no_exit", [None]),
        (tmx(layer("@.@X")), "several_figures", [(0, 0), (2, 0)]),
        (tmx(layer("@X.X")), "several_exits", [(1, 0), (3, 0)]),
        (tmx(layer("@a.X")), "lone_rune", [(1, 0)]),
        (tmx(layer("@aaaaX"), size=(6, 1)), "crowded_rune", [(x, 0) for x in range(1, 5)]),
        (tmx(ENDS, objects(thing("O", 2, 0, "", properties(rune="ab")))), "unknown_rune", [(2, 0)]),
        (tmx(numbers("6,37,0,5")), "unknown_tile", [(1, 0)]),
        (tmx(ENDS, objects('<object gid="99" x="32" y="16"/>')), "unknown_tile", [(2, 0)]),
        (tmx(layer("O.", "@X", ".#"), size=(2, 3)), "crushed_at_start", [(0, 1)]),
    ],
    ids=range(10),
)
def test_an_error_is_given_with_its_file_and_cell(tmp_path, content, code, cells):
    path = save(tmp_path, content)
    reading = read_map(path)
    errors = [problem for problem in reading.problems if problem.severity is Severity.ERROR]
    assert reading.level is None
    assert [(error.code, error.cell) for error in errors] == [(code, cell) for cell in cells]
    with pytest.raises(FaultyMap) as caught:
        load_level(path)
    place = f" [{cells[0][0]}, {cells[0][1]}]" if cells[0] else ""
    assert str(pickle.loads(pickle.dumps(caught.value))).startswith(f"{path}{place}: ")


@pytest.mark.parametrize(
    ("content", "code", "cell"),
    [
        (tmx(layer("O..", ".@X"), size=(3, 2)), "floating_rock", (0, 0)),
        (tmx(layer("@*.X"), layer(".:..")), "crystal_painted_over", (1, 0)),
        (tmx(layer("@O.X"), layer(".#..")), "rock_painted_over", (1, 0)),
        (tmx(layer("@X.X"), layer(".*..")), "exit_painted_over", (1, 0)),
        (tmx(layer("@@.X"), layer(".O..")), "player_painted_over", (1, 0)),
        (tmx(ENDS, numbers("0,21,21,0"), tilesets=TORCH), "unknown_class", (1, 0)),
        (tmx(properties(par="twelve"), ENDS), "bad_par", None),
    ],
    ids=range(7),
)
def test_a_warning_leaves_the_level_playable(tmp_path, content, code, cell):
    reading = read_map(save(tmp_path, content))
    (problem,) = reading.problems
    assert reading.level is not None
    assert (problem.severity, problem.code, problem.cell) == (Severity.WARNING, code, cell)
    assert describe(problem).endswith(".")


def test_a_rock_shares_its_cell_in_either_order_and_replaces_ground(see):
    assert see(layer("@*O:"), layer(".OXO")) == (["@%&O"], [])
    assert see(layer("@*OX"), layer(".O*.")) == (["@%%X"], [])


def test_decoration_covers_nothing(see):
    assert see(layer("@*#X"), numbers("21,21,21,21"), tilesets=OURS + tileset()) == (["@*#X"], [])


def test_a_sketch_has_what_there_is(tmp_path):
    sketch = read_map(save(tmp_path, tmx(properties(title="Draft"), layer("#*..")))).sketch
    assert (sketch.player, sketch.exit, sketch.title) == (NOWHERE, NOWHERE, "Draft")
    assert sketch.crystals == {(1, 0)}


def test_a_flood_of_one_problem_is_cut_off(see):
    _, problems = see(layer("@" * 127 + "X"), size=(128, 1))
    assert [code for code, _ in problems] == ["several_figures"] * 100 + ["more_problems"]


def test_hints_keep_their_order_across_gaps(tmp_path):
    texts = properties(hint3="third", Hint2=" ", HINT1="first", id="7", Title="No", title="Yes")
    level = load_level(save(tmp_path, tmx(texts, ENDS)))
    assert (level.hints, level.id, level.title, level.goal) == (("first", "third"), "7", "Yes", "")


@pytest.mark.parametrize(("text", "par"), [("12", 12), (" 12.0 ", 12), ("0", None), ("", None)])
def test_spellings_of_par(tmp_path, text, par):
    reading = read_map(save(tmp_path, tmx(properties(par=text), ENDS)))
    assert (reading.level.par, reading.problems) == (par, ())


def test_every_refusal_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(tiled.__file__).parent.glob("*.py"))
    codes = set(re.findall(r'Refusal\("(\w+)"', source)) - {"in_other_file"}
    assert len(codes) > 30
    for code in codes:
        assert describe(Problem(Severity.ERROR, code, None, (1, 2, 3, 4))).endswith(".")
