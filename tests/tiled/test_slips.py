"""What Tiled shows is what the game reads, and what a designer plainly meant gets a warning."""

import json
import shutil
from pathlib import Path

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.checks import inspect
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.tiled import load_level, read_map
from resonance_cave.words.gravity.checks import describe, insight_sentences
from tests.tiled.maps import OURS, layer, objects, properties, save, seen, thing, tileset, tmx

SLIPS = Path(__file__).parents[1] / "data" / "tiled-slips"


def said(path):
    return [(describe(problem), problem.cell) for problem in read_map(path).problems]


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("template-gid0-crystal", "#@**X#"),
        *((name, "#@.*X#") for name in ("deco-no-size", "empty-data", "tileoffset-layer")),
    ],
)
def test_it_loads_as_tiled_draws_it(name, row):
    reading = read_map(SLIPS / f"{name}.tmx")
    assert (picture(reading.level)[1], reading.problems) == (row, ())


@pytest.mark.parametrize(
    ("name", "words", "cell"),
    [
        ("opacity0", '"old idea" has no opacity', None),
        ("hidden-things", 'The miner is on the hidden layer "things"', None),
        ("rect-rock", 'A shape of the class "rock" is no tile', (2, 1)),
        ("hints-list", '"hint1" is a list', None),
        ("hints-list", '"hints" is ignored', None),
    ],
)
def test_what_is_ignored_is_named(name, words, cell):
    assert any(words in text and at == cell for text, at in said(SLIPS / f"{name}.tmx"))


def test_an_unseen_layer_does_not_count():
    assert picture(load_level(SLIPS / "opacity0.tmx"))[1] == "#@.*X#"


def test_misspelt_properties():
    reading = read_map(SLIPS / "hint-typos.tmx")
    assert reading.level.hints == ("a",)
    assert [problem.details[0] for problem in reading.problems] == ["hint", "hint4", "name"]


@pytest.mark.parametrize(
    ("parts", "row", "problem"),
    [
        (objects(thing("O", 1, 0, 'opacity="0"')), "@..X", ("transparent_object", (1, 0))),
        (
            f'<group name="g" opacity="0">{layer(".O..")}</group>',
            "@..X",
            ("transparent_layer", None),
        ),
        (
            objects('<object type="Crystal" x="40" y="3"><point/></object>'),
            "@..X",
            ("shape_is_no_tile", (2, 0)),
        ),
        (
            objects(thing("O", 1, 0, inside=properties(runes="a"))),
            "@O.X",
            ("misspelt_property", (1, 0)),
        ),
        (objects(properties(title="Mine")), "@..X", ("property_on_layer", None)),
        (properties(titel="Mine"), "@..X", ("misspelt_property", None)),
    ],
)
def test_their_siblings(tmp_path, parts, row, problem):
    assert seen(save(tmp_path, tmx(layer("@..X"), parts))) == ([row], [problem])


def test_a_hidden_exit_object_is_found(tmp_path):
    hidden = objects(thing("X", 3, 0, 'visible="0"'), attributes='name="props"')
    ((words, _),) = said(save(tmp_path, tmx(layer("@..."), hidden)))
    assert 'The exit is on the hidden layer "props"' in words


def test_a_stale_count_yields_to_the_image(tmp_path):
    shutil.copy(SLIPS / "cave.png", tmp_path / "more.png")

    def with_tile(number):
        data = f'<data encoding="csv">6,{number},0,5</data>'
        return save(tmp_path, tmx(layer("....", data=data), tilesets=OURS + tileset(first=100)))

    assert seen(with_tile(100 + 24 * 8 - 1))[1] == []
    assert seen(with_tile(100 + 24 * 8))[1] == [("unknown_tile", (1, 0))]


def test_two_maps_with_one_id(capsys):
    assert main(["check", "--json", str(SLIPS / "same-id")]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    (problem,) = [found for found in second["problems"] if found["code"] == "same_id"]
    assert first["file"] in problem["message"]


def test_a_rock_that_the_needs_rest_on_is_not_idle():
    inspection = inspect(load_level(SLIPS / "idle-but-needed.tmx"))
    assert (inspection.needs, inspection.idle_rocks) == (("push",), ())


def test_a_level_that_needs_one_or_the_other_says_so():
    inspection = inspect(load_level(SLIPS / "push-or-dig.tmx"))
    assert (inspection.needs, inspection.idle_rocks) == (("push_or_dig",), ())
    assert "either a push or digging in place" in insight_sentences(inspection)[0]
    assert "no push and no digging" in insight_sentences(inspect(parse_picture(["@:X"])))[0]
