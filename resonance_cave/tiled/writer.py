"""Levels as maps, laid out as Tiled saves them, so that saving one there changes nothing."""

import os
from pathlib import Path

from resonance_cave import resources
from resonance_cave.gravity.model import RUNES, Cell, ClaimKind, Level, Rock
from resonance_cave.storage import disk
from resonance_cave.tiled.files import absolute
from resonance_cave.tiled.texts import WIN, clean

# The numbers of cave.tsx, counted from 1 as in a map. Released maps rely on them.
_WALL, _EARTH, _ROCK, _CRYSTAL, _EXIT, _PLAYER = range(1, 7)
_PUMICE = 31
_CLAIMS = {ClaimKind.MUST_MOVE: 32, ClaimKind.MUST_FILL: 33, ClaimKind.MUST_DIG: 34}
# By (mirrored, rising): the first of six numbers, one for each rune.
_RUNE_ROWS = {(False, False): 7, (True, False): 13, (False, True): 19, (True, True): 25}
_TILE_PIXELS = 64
# Lighter than in the game, so that the editor's black grid shows.
_TUNNEL_COLOUR = "#1e2638"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def write_map(level: Level, path: str | Path, tileset: Path = resources.TILESET) -> None:
    """Write `level` as a .tmx file that refers to `tileset` by a relative path."""
    path = Path(path)
    disk.save_as(path, map_text(level, relative_path(tileset, path.parent)).encode("utf-8"))


def map_text(level: Level, tileset_source: str, *, for_designing: bool = False) -> str:
    """`for_designing` gives it a layer for claims, even if it has none yet."""
    claims = _claims_layer(level) if level.claims or for_designing else []
    ground = dict.fromkeys(level.walls, _WALL) | dict.fromkeys(level.earth, _EARTH)
    things = {rock.cell: _rock_number(rock) for rock in level.rocks}
    things |= dict.fromkeys(level.starts, _PLAYER)
    fixtures = dict.fromkeys(level.crystals, _CRYSTAL) | dict.fromkeys(level.exits, _EXIT)
    for cell, number in fixtures.items():
        (ground if cell in things else things)[cell] = number
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down"'
        f' width="{level.width}" height="{level.height}"'
        f' tilewidth="{_TILE_PIXELS}" tileheight="{_TILE_PIXELS}"'
        f' infinite="0" backgroundcolor="{_TUNNEL_COLOUR}"'
        f' nextlayerid="{4 if claims else 3}" nextobjectid="{len(level.claims) + 1}">',
        *_properties(level),
        f' <tileset firstgid="1" source="{_attribute(tileset_source)}"/>',
        *_layer(level, 1, "ground", ground),
        *_layer(level, 2, "things", things),
        *claims,
        "</map>",
    ]
    return "\n".join(lines) + "\n"


def highest_tile(level: Level) -> int:
    """How many of cave.tsx's tiles a map of this level needs."""
    claims = (_CLAIMS[claim.kind] for claim in level.claims)
    return max([_PLAYER, *map(_rock_number, level.rocks), *claims])


def _rock_number(rock: Rock) -> int:
    if not rock.rune:
        return _PUMICE if rock.rising else _ROCK
    return _RUNE_ROWS[rock.mirrored, rock.rising] + RUNES.index(rock.rune)


def relative_path(target: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(absolute(target), absolute(folder))).as_posix()
    except ValueError:  # another drive, on Windows
        return absolute(target).as_posix()


def _text(text: str) -> str:
    return clean(text).translate(_ESCAPES)


def _attribute(text: str) -> str:
    return _text(text).replace("\t", "&#9;")


def _properties(level: Level) -> list[str]:
    texts = {"title": level.title, "goal": level.goal, "tutorial": level.tutorial, "id": level.id}
    texts |= {f"hint{number}": hint for number, hint in enumerate(level.hints, 1)}
    texts[WIN] = level.win
    lines = {
        name: f'  <property name="{name}">{_text(text)}</property>'
        if "\n" in text
        else f'  <property name="{name}" value="{_attribute(text)}"/>'
        for name, text in texts.items()
        if text
    }
    if level.par is not None:
        lines["par"] = f'  <property name="par" type="int" value="{level.par}"/>'
    if not lines:
        return []
    return [" <properties>", *(lines[name] for name in sorted(lines)), " </properties>"]


def _claims_layer(level: Level) -> list[str]:
    # A tile object stands on its bottom left corner.
    objects = [
        f'  <object id="{number}" gid="{_CLAIMS[kind]}" x="{x * _TILE_PIXELS}"'
        f' y="{(y + 1) * _TILE_PIXELS}" width="{_TILE_PIXELS}" height="{_TILE_PIXELS}"/>'
        for number, (kind, (x, y)) in enumerate(level.claims, 1)
    ]
    opening = ' <objectgroup id="3" name="claims"'
    return [f"{opening}>", *objects, " </objectgroup>"] if objects else [f"{opening}/>"]


def _layer(level: Level, number: int, name: str, tiles: dict[Cell, int]) -> list[str]:
    rows = (
        ",".join(str(tiles.get((x, y), 0)) for x in range(level.width)) for y in range(level.height)
    )
    return [
        f' <layer id="{number}" name="{name}" width="{level.width}" height="{level.height}">',
        '  <data encoding="csv">',
        ",\n".join(rows),
        "</data>",
        " </layer>",
    ]
