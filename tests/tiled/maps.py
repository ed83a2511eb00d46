"""Small maps written out in full, so that a test shows the one thing that it varies."""

import base64
import struct
from pathlib import Path

from resonance_cave.gravity.notation import picture
from resonance_cave.tiled import read_map

FORMS = Path(__file__).parent.parent / "data" / "tiled-forms"
GIDS = dict(zip(".#:O*X@abcdef", range(13), strict=True))
# There is no such file beside a test's map, so the game's own is used.
OURS = '<tileset firstgid="1" source="cave.tsx"/>'


def gids(*rows):
    return [GIDS[symbol] for row in rows for symbol in row]


def csv(*rows):
    return ",\n".join(",".join(map(str, gids(row))) for row in rows)


def packed(numbers, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def layer(*rows, attributes="", data=None):
    data = f'<data encoding="csv">{csv(*rows)}</data>' if data is None else data
    return (
        f'<layer name="L" width="{len(rows[0])}" height="{len(rows)}" {attributes}>{data}</layer>'
    )


def chunk(x, y, *rows):
    return (
        f'<chunk x="{x}" y="{y}" width="{len(rows[0])}" height="{len(rows)}">{csv(*rows)}</chunk>'
    )


def chunked(*chunks, attributes=""):
    return layer(".", attributes=attributes, data=f'<data encoding="csv">{"".join(chunks)}</data>')


def thing(symbol, x, y, attributes="", inside=""):
    """A tile object that fills the cell [x, y]."""
    place = f'x="{x * 16}" y="{y * 16 + 16}" width="16" height="16"'
    return f'<object gid="{GIDS[symbol]}" {place} {attributes}>{inside}</object>'


def objects(*things, attributes=""):
    return f"<objectgroup {attributes}>{''.join(things)}</objectgroup>"


def properties(**values):
    entries = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(entries)}</properties>"


def tileset(attributes="", inside="", first=20):
    """A second tileset, whose one tile is a crystal."""
    return (
        f'<tileset firstgid="{first}" name="more" tilewidth="16" tileheight="16" tilecount="2"'
        f' {attributes}><image source="more.png"/><tile id="0" type="crystal"/>{inside}</tileset>'
    )


def tmx(*parts, size=(4, 1), infinite=0, tilesets=OURS):
    return (
        f'<map orientation="orthogonal" width="{size[0]}" height="{size[1]}" tilewidth="16"'
        f' tileheight="16" infinite="{infinite}">{tilesets}{"".join(parts)}</map>'
    )


def save(folder, content, name="map.tmx"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return path


def seen(path):
    """The picture, and each problem's code and cell."""
    reading = read_map(path)
    return picture(reading.sketch), [(problem.code, problem.cell) for problem in reading.problems]
