import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from resonance_cave import resources
from resonance_cave.gravity.claims import Claim, ClaimKind
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.tiled import load_level, provide_tileset, read_map, write_map
from resonance_cave.tiled.rewriting import write_win

LEVEL = parse_picture(["@O.X", "#:.#"])
MOVE, FILL, DIG = ClaimKind


@pytest.fixture
def path(tmp_path):
    write_map(LEVEL, path := tmp_path / "cave.tmx")
    return path


def test_claims_and_a_win_survive_writing(path):
    claims = (Claim(MOVE, (1, 0)), Claim(DIG, (1, 1)), Claim(FILL, (1, 1)))
    write_map(level := replace(LEVEL, claims=claims, win="rrr"), path)
    assert load_level(path) == level


@pytest.mark.parametrize(
    "thing",
    [
        '<object type="must_move" x="70" y="6" width="50" height="50"/>',
        '<object class="Must_Move" x="40" y="-20" width="120" height="90"><ellipse/></object>',
        '<object type="must_move" x="100" y="30"><point/></object>',
        '<object type="must_move" x="10" y="10"><polygon points="0,0 170,0 170,40"/></object>',
        '<object type="must_move" x="96" y="200" rotation="-90"><polyline points="0,0 340,0"/>'
        "</object>",
        '<object gid="32" x="64" y="64" width="64" height="64"/>',
        '<object gid="33" type="must_move" x="64" y="64" width="64" height="64"/>',
    ],
)
def test_a_claim_of_any_shape_is_about_the_cell_of_its_centre(path, thing):
    text = path.read_text("utf-8").replace("</map>", f"<objectgroup>{thing}</objectgroup></map>")
    path.write_text(text, "utf-8")
    reading = read_map(path)
    assert (reading.level, reading.problems) == (replace(LEVEL, claims=((MOVE, (1, 0)),)), ())


def json_map(tmp_path, *layers):
    tiles = {"type": "tilelayer", "width": 3, "height": 1, "data": [6, 3, 5]}
    document = {"type": "map", "width": 3, "height": 1, "tilewidth": 64, "tileheight": 64}
    document |= {"tilesets": [{"firstgid": 1, "source": "cave.tsx"}], "layers": [tiles, *layers]}
    (path := tmp_path / "cave.tmj").write_text(json.dumps(document), "utf-8")
    return path


def test_a_json_map_takes_a_polygon_a_painted_claim_and_a_win(tmp_path):
    shape = {"type": "must_fill", "x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 300, "y": 9}]}
    painted = {"type": "tilelayer", "width": 3, "height": 1, "data": [0, 32, 0]}
    path = json_map(tmp_path, {"type": "objectgroup", "objects": [shape]}, painted)
    for win in ("rrr", "rr"):
        write_win(path, win)
        assert load_level(path).win == win
    assert load_level(path).claims == ((MOVE, (1, 0)), (FILL, (2, 0)))
    assert len(load_level(path).rocks) == 1


def test_a_win_is_written_as_tiled_would_and_changes_nothing_else(path):
    write_map(level := replace(LEVEL, par=3, title="Höhle"), path)
    for win in ("rlrrr", "rrr"):
        write_win(path, win)
        write_map(replace(level, win=win), twin := path.with_stem("twin"))
        assert path.read_bytes() == twin.read_bytes()


def test_the_tileset_of_the_last_release_gains_the_claims(tmp_path):
    for name in ("cave.tsx", "cave.png"):
        shutil.copy(Path(__file__).parents[1] / "released/1.1.0/home/levels" / name, tmp_path)
    assert provide_tileset(tmp_path) == tmp_path / "cave.tsx"
    for name in ("cave.tsx", "cave.png"):
        assert (tmp_path / name).read_bytes() == resources.TILESET.with_name(name).read_bytes()
