"""Which cell a tile or an object lands in, and in which order."""

import pytest

from resonance_cave.tiled import read_map
from tests.tiled.maps import (
    OURS,
    chunk,
    chunked,
    layer,
    objects,
    properties,
    save,
    thing,
    tileset,
    tmx,
)

ENDS = layer("@..X")
ROOM = layer("@..", "...", "..X")
MIDDLE = (["@..", ".*.", "..X"], [])


@pytest.mark.parametrize(
    ("alignment", "place"),
    [
        ("topleft", 'x="0" y="0"'),
        ("top", 'x="24" y="0"'),
        ("topright", 'x="48" y="0"'),
        ("left", 'x="0" y="24"'),
        ("center", 'x="24" y="24" rotation="33"'),
        ("right", 'x="48" y="24"'),
        ("bottomleft", 'x="0" y="48"'),
        ("bottom", 'x="24" y="48"'),
        ("bottomright", 'x="48" y="48"'),
        ("unspecified", 'x="0" y="0" rotation="90"'),
        ("unspecified", 'x="48" y="0" rotation="180"'),
        ("unspecified", 'x="48" y="48" rotation="-90"'),
        ("topleft", 'x="24" y="-10" rotation="45"'),
    ],
)
def test_a_scaled_and_flipped_object_lies_where_its_centre_is(see, alignment, place):
    crystal = f'<object gid="{20 | 0xC0000000}" width="48" height="48" {place}/>'
    tilesets = OURS + tileset(f'objectalignment="{alignment}"')
    assert see(ROOM, objects(crystal), size=(3, 3), tilesets=tilesets) == MIDDLE


def test_a_tile_offset_grows_with_the_object(see):
    crystal = '<object gid="20" x="-24" y="40" width="32" height="32"/>'
    tilesets = OURS + tileset(inside='<tileoffset x="16" y="0"/>')
    assert see(ROOM, objects(crystal), size=(3, 3), tilesets=tilesets) == MIDDLE


def test_a_mailed_object_with_no_size_fills_the_maps_cell(see):
    assert see(ROOM, objects('<object gid="4" x="16" y="32"/>'), size=(3, 3)) == MIDDLE


@pytest.mark.parametrize(
    "inner",
    [
        layer("*..", "...", "...", attributes='offsetx="9" offsety="-1.5"'),
        objects(thing("*", 0, 0), attributes='offsetx="9" offsety="-1.5"'),
    ],
)
def test_offsets_of_layers_and_groups_add_up(see, inner):
    group = f'<group offsetx="5"><group offsety="16">{inner}</group></group>'
    assert see(ROOM, group, size=(3, 3)) == MIDDLE


def test_hidden_objects_and_shapes_do_not_count(see):
    hidden = thing("#", 1, 0, 'visible="0"') + '<object template="gone.tx" visible="0"/>'
    shape = '<object type="wall" x="32" y="0" width="16" height="16"/>'
    assert see(ENDS, objects(hidden, shape)) == (["@..X"], [("shape_is_no_tile", (2, 0))])


@pytest.mark.parametrize(("order", "top"), [("topdown", "#"), ("index", ":")])
def test_objects_stack_in_their_drawing_order(see, order, top):
    lower_on_screen = '<object gid="1" x="16" y="18"/>'
    stack = objects(lower_on_screen, thing(":", 1, 0), attributes=f'draworder="{order}"')
    assert see(ENDS, stack) == ([f"@{top}.X"], [])


def test_an_object_overrides_the_class_and_rune_of_its_tile(see):
    things = thing("#", 1, 0, 'class="Crystal"'), thing("a", 2, 0, inside=properties(rune=""))
    assert see(ENDS, objects(*things)) == (["@*OX"], [])


def test_an_object_with_a_class_of_its_own_is_still_its_tile(see):
    boulder = objects(thing("O", 1, 0, 'type="boulder"'))
    assert see(ENDS, boulder) == (["@O.X"], [("unknown_class", (1, 0))])


def test_a_template_counts_in_its_own_tileset_unless_the_tile_is_overridden(see, tmp_path):
    save(tmp_path, tileset(), "kit/more.tsx")
    template = '<template><tileset firstgid="1" source="more.tsx"/><object gid="1"/></template>'
    save(tmp_path, template, "kit/gem.tx")
    plain = '<object template="kit/gem.tx" x="16" y="16"/>'
    overridden = '<object template="kit/gem.tx" gid="1" x="32" y="16"/>'
    assert see(ENDS, objects(plain, overridden)) == (["@*#X"], [])


def test_an_infinite_map_is_cropped_to_its_visible_tiles_and_objects(tmp_path, see):
    parts = (
        chunked(chunk(-8, -4, "....", "..@."), chunk(-4, -4, "....", "X...")),
        chunked(chunk(900, 900, "#"), attributes='visible="0"'),
        objects(thing("*", -7, -2), '<object x="-999" y="999"/>'),
    )
    assert see(*parts, infinite=1) == ([".@.X", "*..."], [])
    assert read_map(tmp_path / "map.tmx").origin == (-7, -3)


def test_an_unpainted_infinite_map_is_faulty_but_can_be_drawn(see):
    assert see(chunked(), infinite=1) == (["."], [("no_figure", None), ("no_exit", None)])


def test_what_lies_outside_a_finite_map_is_reported(tmp_path):
    strays = objects(thing("*", 4, 0)), layer("#...", attributes='offsetx="-16"')
    reading = read_map(save(tmp_path, tmx(ENDS, *strays)))
    assert not reading.level.crystals | reading.level.walls
    assert [problem.details for problem in reading.problems] == [(4, 0), (-1, 0)]
