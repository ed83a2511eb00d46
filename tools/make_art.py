"""Draws the Tiled tileset and the icon from the game's own art: python tools/make_art.py"""

import math

import pygame
from pygame import Rect, Surface

from resonance_cave import resources
from resonance_cave.gravity.model import RUNES, ClaimKind
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.gravity.design.claim_signs import claim_sign
from resonance_cave.scenes.gravity.view.art import things
from resonance_cave.scenes.gravity.view.art.miner import draw_miner
from resonance_cave.scenes.gravity.view.art.rocks import (
    RUNE_COLOURS,
    Look,
    draw_rock,
)
from resonance_cave.scenes.gravity.view.art.terrain import Terrain
from resonance_cave.shell import theme
from resonance_cave.shell.vector import clear_surface, glow, panel

TILE = 64
COLUMNS = 6
ICON = 512


def ground(rows: list[str]) -> Surface:
    """The middle cell of a 3 x 3 picture."""
    level = parse_picture([*rows, "@.X"])
    return Terrain(level).paint(TILE, Rect(TILE, TILE, TILE, TILE), level.earth)


def rock_with_window(look: Look) -> Surface:
    """Tiled stacks whole tiles, so a rock is drawn small enough for what it covers to show."""
    tile = clear_surface((TILE, TILE))
    size = TILE * 13 // 16
    tile.blit(draw_rock(size, look), ((TILE - size) // 2, 0 if look.rising else TILE - size))
    tile.fill((255, 255, 255, 205), special_flags=pygame.BLEND_RGBA_MULT)
    return tile


def tileset() -> Surface:
    # The order is that of assets/tiles/cave.tsx, and must never change.
    tiles = [
        ground(["...", ".#.", "..."]),
        ground([":::", ":::", ":::"]),
        rock_with_window(Look()),
        crystal(TILE * 5 // 4).subsurface(TILE // 8, TILE // 8, TILE, TILE),
        things.exit_arch(TILE, True),
        draw_miner(TILE),
        *(
            rock_with_window(Look(rune, mirrored, rising))
            for rising in (False, True)
            for mirrored in (False, True)
            for rune in RUNES
        ),
        rock_with_window(Look(rising=True)),
        *(claim_sign(TILE, kind) for kind in ClaimKind),
    ]
    sheet = clear_surface((TILE * COLUMNS, TILE * math.ceil(len(tiles) / COLUMNS)))
    for number, tile in enumerate(tiles):
        sheet.blit(tile, (number % COLUMNS * TILE, number // COLUMNS * TILE))
    return sheet


def icon() -> Surface:
    picture = panel((ICON, ICON), theme.PANEL, theme.EDGE, ICON // 5, 8).copy()
    light = theme.mix(theme.BLACK, RUNE_COLOURS["a"], 0.9)
    picture.blit(glow(ICON, light), special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(draw_rock(360, Look("a"), 1), (52, 44))
    picture.blit(crystal(270), (246, 236))
    return picture


if __name__ == "__main__":
    pygame.image.save(tileset(), resources.TILESET.with_suffix(".png"))
    pygame.image.save(icon(), resources.ASSETS / "icon.png")
