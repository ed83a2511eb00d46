"""Mirrors, chords and pumice in maps, and the tiles for them in folders old and new."""

import json
import shutil
from pathlib import Path

import pytest

from resonance_cave import resources
from resonance_cave.cli import main
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.tiled import load_level, provide_tileset, read_map, write_map
from tests.tiled.maps import layer, objects, properties, save, seen, thing, tmx

RELEASED = Path(__file__).parents[1] / "released" / "1.0.0" / "home" / "levels"
EVERY_TILE = parse_picture(
    ["abcdefO@", "abcdef#X", "ABCDEF##"],
    mirrored=[(x, y) for x in range(6) for y in (0, 2)],
    rising=[(6, 0), *((x, y) for x in range(6) for y in (0, 1))],
)


@pytest.fixture
def old_folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "old")


def numbered(*numbers):
    data = f'<data encoding="csv">{",".join(map(str, numbers))}</data>'
    return tmx(layer("." * len(numbers), data=data), size=(len(numbers), 1))


def test_a_written_level_loads_as_itself(tmp_path):
    write_map(EVERY_TILE, tmp_path / "map.tmx")
    assert load_level(tmp_path / "map.tmx") == EVERY_TILE


def test_the_new_tile_numbers_never_change(tmp_path):
    level = load_level(save(tmp_path, numbered(6, 13, 19, 25, 18, 24, 30, 31, 5)))
    mirrored, rising = ([(x, 0) for x in xs] for xs in ((1, 3, 4, 6), (2, 3, 5, 6, 7)))
    assert level == parse_picture(["@aaafffOX"], mirrored, rising)


def test_an_object_overrides_its_tile(tmp_path):
    mirrored = thing("a", 1, 0, 'type="Pumice"', properties(Mirror="true"))
    path = save(tmp_path, tmx(layer("@.aX"), objects(mirrored)))
    assert load_level(path) == parse_picture(["@aaX"], [(1, 0)], [(1, 0)])
    ordinary = thing("a", 1, 0, inside=properties(mirror="false")).replace('"7"', '"13"')
    path = save(tmp_path, tmx(layer("@.aX"), objects(ordinary)))
    assert load_level(path) == parse_picture(["@aaX"])


def test_a_flipped_tile_is_no_mirror(tmp_path):
    assert load_level(save(tmp_path, numbered(6, 7 | 1 << 31, 7, 5))) == parse_picture(["@aaX"])


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (numbered(6, 13, 13, 5), ("all_mirrored", (1, 0))),
        (
            tmx(layer("@..X"), objects(thing("O", 1, 0, inside=properties(mirror="true")))),
            ("mirror_without_rune", (1, 0)),
        ),
        (
            tmx(layer("@.aX"), objects(thing("a", 1, 0, inside=properties(mirror="left")))),
            ("bad_mirror", (1, 0)),
        ),
        (
            tmx(layer("@..X", "...."), objects(thing("O", 1, 1, 'type="pumice"')), size=(4, 2)),
            ("sunken_pumice", (1, 1)),
        ),
    ],
)
def test_problems(tmp_path, content, problem):
    assert seen(save(tmp_path, content))[1] == [problem]


def test_new_brings_the_tiles_to_a_released_folder(old_folder, capsys):
    level, their_map = (
        load_level(old_folder / "hoehle.tmx"),
        (old_folder / "hoehle.tmx").read_bytes(),
    )
    assert main(["new", "--json", str(old_folder)]) == 0
    assert str(old_folder / "cave.tsx") in json.loads(capsys.readouterr().out)["written"]
    for name in ("cave.tsx", "cave.png"):
        assert (old_folder / name).read_bytes() == resources.TILESET.with_name(name).read_bytes()
    assert (old_folder / "hoehle.tmx").read_bytes() == their_map
    assert load_level(old_folder / "hoehle.tmx") == level


@pytest.mark.parametrize("changed", ["cave.tsx", "cave.png"])
def test_a_released_tileset_that_was_changed_is_left_alone(old_folder, capsys, changed):
    with (old_folder / changed).open("ab") as file:
        file.write(b"\n")
    before = {path: path.read_bytes() for path in old_folder.iterdir()}
    assert main(["new", str(old_folder)]) == 0
    assert "Add External Tileset" in capsys.readouterr().out
    assert {path: path.read_bytes() for path in before} == before
    assert provide_tileset(old_folder, parse_picture(["@aaX"])) == old_folder / "cave.tsx"
    write_map(EVERY_TILE, old_folder / "new.tmx", provide_tileset(old_folder, EVERY_TILE))
    assert load_level(old_folder / "new.tmx") == EVERY_TILE


def test_the_commands_list_mirrored_and_rising(tmp_path, capsys):
    path = tmp_path / "map.tmx"
    write_map(parse_picture(["#####.#", "@a.X#.a"], [(6, 1)], [(6, 1)]), path)
    main(["show", "--json", str(path)])
    main(["replay", "--json", str(path), "r"])
    shown, replayed = map(json.loads, capsys.readouterr().out.splitlines())
    assert (shown["mirrored"], shown["rising"]) == ([[6, 1]], [[6, 1]])
    assert (replayed["mirrored"], replayed["rising"]) == ([[5, 0]], [[5, 0]])
    assert replayed["rocks"] == [[2, 1, "a"], [5, 0, "a"]]


def test_a_mirror_without_a_rune_is_drawn_as_a_plain_rock(tmp_path):
    content = tmx(layer("@..X"), objects(thing("O", 1, 0, inside=properties(mirror="true"))))
    assert read_map(save(tmp_path, content)).sketch == parse_picture(["@O.X"])
