"""Mirrors, chords and pumice: where a level has them, and the same level without."""

from collections.abc import Container, Iterable
from dataclasses import replace
from enum import StrEnum

from resonance_cave.gravity.model import Cell, Level, Rock, State, mirrored_cells, rising_cells

CHORD_SIZE = 3


class Element(StrEnum):
    MIRROR = "mirror"
    CHORD = "chord"
    PUMICE = "pumice"


def rune_groups(rocks: Iterable[Rock]) -> list[tuple[Rock, ...]]:
    """Each pair and chord, in the order of their runes."""
    marked = [rock for rock in rocks if rock.rune]
    runes = sorted({rock.rune for rock in marked})
    return [tuple(rock for rock in marked if rock.rune == rune) for rune in runes]


def chords(things: Level | State) -> list[tuple[Rock, ...]]:
    return [group for group in rune_groups(things.rocks) if len(group) == CHORD_SIZE]


def mirrors(things: Level | State) -> list[list[Cell]]:
    """The mirrored rocks of each rune, unless all of its rocks are, which changes nothing."""
    groups = rune_groups(things.rocks)
    return [cells for group in groups if 0 < len(cells := mirrored_cells(group)) < len(group)]


def elements_of(things: Level | State) -> tuple[Element, ...]:
    """
    >>> from resonance_cave.gravity.notation import parse_picture
    >>> [element.value for element in elements_of(parse_picture(["@aaaX"], rising=[(1, 0)]))]
    ['chord', 'pumice']
    """
    found = (mirrored_cells(things.rocks), chords(things), rising_cells(things.rocks))
    return tuple(element for element, present in zip(Element, found, strict=True) if present)


def hanging_rafts(level: Level, state: State) -> list[Cell]:
    """The lowest pumice of each raft that has nothing solid beneath."""
    rocks, pumice = {rock.cell for rock in state.rocks}, set(rising_cells(state.rocks))
    lowest = []
    for x, y in sorted(pumice):
        top = y
        while (x, top) in pumice:
            top -= 1
        under = x, y + 1
        if (x, top) in rocks and not (
            under in rocks or under in state.earth or level.is_wall(under)
        ):
            lowest.append((x, y))
    return lowest


def made_ordinary(level: Level, cells: Container[Cell]) -> Level:
    rocks = (rock._replace(mirrored=False) if rock.cell in cells else rock for rock in level.rocks)
    return replace(level, rocks=tuple(rocks))


def made_heavy(level: Level, cells: Container[Cell]) -> Level:
    rocks = (rock._replace(rising=False) if rock.cell in cells else rock for rock in level.rocks)
    return replace(level, rocks=tuple(rocks))


def made_plain(level: Level, rock: Rock) -> Level:
    """With no rune on this rock."""
    rocks = (other.without_rune() if other == rock else other for other in level.rocks)
    return replace(level, rocks=tuple(rocks))
