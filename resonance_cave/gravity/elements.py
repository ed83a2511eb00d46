"""Mirrors, chords and pumice: where a level has them, and the same level without."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from resonance_cave.gravity.model import Cell, Level, Rock, State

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


def mirrors(things: Level | State) -> list[frozenset[Cell]]:
    """The mirrored rocks of each rune, unless all of its rocks are, which changes nothing."""
    groups = ({rock.cell for rock in group} for group in rune_groups(things.rocks))
    return [found for cells in groups if (found := things.mirrored & cells) and found != cells]


def elements_of(things: Level | State) -> tuple[Element, ...]:
    """
    >>> from resonance_cave.gravity.notation import parse_picture
    >>> [element.value for element in elements_of(parse_picture(["@aaaX"], rising=[(1, 0)]))]
    ['chord', 'pumice']
    """
    found = (things.mirrored, chords(things), things.rising)
    return tuple(element for element, present in zip(Element, found, strict=True) if present)


def hanging_rafts(level: Level, state: State) -> list[Cell]:
    """The lowest pumice of each raft that has nothing solid beneath."""
    if not state.rising:
        return []
    rocks, keels = {rock.cell for rock in state.rocks}, []
    for x, y in sorted(state.rising):
        top = y
        while (x, top) in state.rising:
            top -= 1
        under = x, y + 1
        if (x, top) in rocks and not (
            under in rocks or under in state.earth or level.is_wall(under)
        ):
            keels.append((x, y))
    return keels


def made_ordinary(level: Level, mirrored: Iterable[Cell]) -> Level:
    return replace(level, mirrored=level.mirrored.difference(mirrored))


def made_heavy(level: Level, pumice: Iterable[Cell]) -> Level:
    return replace(level, rising=level.rising.difference(pumice))


def made_plain(level: Level, rock: Rock) -> Level:
    """With no rune on this rock."""
    rocks = (Rock(*other.cell) if other == rock else other for other in level.rocks)
    return replace(made_ordinary(level, [rock.cell]), rocks=tuple(rocks))
