"""What each mirror, chord and pumice is worth to its level."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from resonance_cave.gravity import elements
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.model import Cell, Level, Status, mirrored_cells, rising_cells
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start


class Worth(StrEnum):
    """What becomes of the level with the element taken from this rock."""

    NEEDED = "needed"  # It is impossible.
    MATTERS = "matters"  # It has another optimum.
    IDLE = "idle"  # It has the same optimum.
    CRUSHES = "crushes"  # The miner is crushed before the first move, which proves little.
    UNKNOWN = "unknown"


class Appraisal(NamedTuple):
    element: Element
    cell: Cell
    worth: Worth


def appraise(level: Level, optimum: int, prober: Prober) -> Iterator[Appraisal]:
    """The mirrors of each rune made ordinary, each rock of a chord plain, each pumice heavy."""
    for cells in elements.mirrors(level):
        without = elements.made_ordinary(level, cells)
        yield Appraisal(Element.MIRROR, min(cells), _worth(without, optimum, prober))
    for chord in elements.chords(level):
        for rock in chord:
            without = elements.made_plain(level, rock)
            yield Appraisal(Element.CHORD, rock.cell, _worth(without, optimum, prober))
    for cell in rising_cells(level.rocks):
        without = elements.made_heavy(level, [cell])
        yield Appraisal(Element.PUMICE, cell, _worth(without, optimum, prober))


def is_needed(element: Element, level: Level, prober: Prober) -> bool:
    """Proved impossible with all mirrors ordinary, all pumice heavy, or any of a chord plain."""

    def impossible(without: Level) -> bool:
        return start(without).status is Status.PLAYING and prober.impossible(without)

    if element is Element.MIRROR:
        cells = mirrored_cells(level.rocks)
        return bool(cells) and impossible(elements.made_ordinary(level, cells))
    if element is Element.PUMICE:
        cells = rising_cells(level.rocks)
        return bool(cells) and impossible(elements.made_heavy(level, cells))
    return any(
        all(impossible(elements.made_plain(level, rock)) for rock in chord)
        for chord in elements.chords(level)
    )


def _worth(without: Level, optimum: int, prober: Prober) -> Worth:
    if start(without).status is Status.LOST:
        return Worth.CRUSHES
    result = prober.any_win(without)
    if not result.solved:
        return Worth.NEEDED if result.impossible else Worth.UNKNOWN
    same = prober.has_optimum(without, optimum)
    return Worth.UNKNOWN if same is None else Worth.IDLE if same else Worth.MATTERS
