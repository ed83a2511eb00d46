"""A chamber described: its size and its things, one rock in full, a row or a column in runs."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from resonance_cave.gravity.model import Cell, Move
from resonance_cave.gravity.rules import partners_of
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity.sight import Sight, offset

# More than this, and only the finder goes through them.
_MOST_LISTED = 9


class Kind(NamedTuple):
    """The things of one kind in one chamber. `tally` says how many, where that is not plain."""

    tally: str
    cells: list[Cell]


def kinds_in(sight: Sight, chamber: int) -> list[Kind]:
    """In an order that does not change as the miner walks."""
    _start, way_out, cells = sight.level.chambers[chamber]
    crystals = sorted(sight.state.crystals & cells)
    in_order = sorted(sight.state.rocks, key=lambda rock: (rock.rune, rock.cell))
    rocks = [rock.cell for rock in in_order if rock.cell in cells]
    gems = ngettext("{count} crystal.", "{count} crystals.", len(crystals))
    stones = ngettext("{count} rock.", "{count} rocks.", len(rocks))
    kinds = (
        Kind(gems.format(count=len(crystals)), crystals),
        Kind(stones.format(count=len(rocks)), rocks),
        Kind("", [way_out]),
    )
    return [kind for kind in kinds if kind.cells]


def which_chamber(sight: Sight, chamber: int) -> str:
    """Empty where there is only one."""
    count = len(sight.level.linked)
    return (
        _("Chamber {number} of {count}.").format(number=chamber + 1, count=count) if count else ""
    )


def layout(sight: Sight, chamber: int, brief: bool) -> str:
    (columns, rows), origin = sight.bounds(chamber), sight.origin(chamber)
    kinds, sentences = kinds_in(sight, chamber), [which_chamber(sight, chamber)]
    sentences.append(_("{width} wide, {height} high.").format(width=len(columns), height=len(rows)))
    if chamber == sight.state.chamber:
        words = _("You are in column {column}, row {row} from the top.")
    else:
        words = _("Places count from its start, in column {column}, row {row} from the top.")
    sentences.append(
        words.format(column=columns.index(origin[0]) + 1, row=rows.index(origin[1]) + 1)
    )
    cells = dict.fromkeys(cell for kind in kinds for cell in kind.cells)
    if brief or len(cells) > _MOST_LISTED:
        sentences += (kind.tally for kind in kinds if kind.tally)
    else:
        sentences += (f"{sight.name(cell)}, {offset(origin, cell)}." for cell in cells)
    return " ".join(filter(None, sentences))


def in_full(sight: Sight, cell: Cell) -> str:
    """A rock also tells what holds it, and where its partners are."""
    sentences = [sight.thing(cell)]
    if rock := sight.rock_at(cell):
        holder = (Move.UP if rock.rising else Move.DOWN).beyond(cell)
        words = _("Held down by: {thing}.") if rock.rising else _("Rests on: {thing}.")
        sentences.append(words.format(thing=sight.name(holder, sight.chamber_of(cell))))
        partners = [*partners_of(sight.state, rock)]
        seen = [partner for partner in partners if sight.sees(partner.cell)]
        for partner in seen:
            if partner.mirrored != rock.mirrored:
                words = _("Partner going the opposite way: {place}.")
            else:
                words = _("Partner: {place}.")
            place = sight.place(partner.cell)
            if sight.chamber_of(cell) != sight.chamber_of(partner.cell) == sight.state.chamber:
                place = _("in your chamber, {place} from you").format(place=place)
            sentences.append(words.format(place=place))
        if unseen := len(partners) - len(seen):
            words = ngettext(
                "{count} partner out of sight.", "{count} partners out of sight.", unseen
            )
            sentences.append(words.format(count=unseen))
    return " ".join(sentences)


def row(sight: Sight, chamber: int, y: int) -> str:
    origin = sight.origin(chamber)
    words = _("This row: {runs}.") if y == origin[1] else _("Row {place}: {runs}.")
    runs = _runs(sight, chamber, ((x, y) for x in sight.bounds(chamber)[0]))
    return words.format(place=offset(origin, (origin[0], y)), runs=runs)


def column(sight: Sight, chamber: int, x: int) -> str:
    origin = sight.origin(chamber)
    words = _("This column: {runs}.") if x == origin[0] else _("Column {place}: {runs}.")
    runs = _runs(sight, chamber, ((x, y) for y in sight.bounds(chamber)[1]))
    return words.format(place=offset(origin, (x, origin[1])), runs=runs)


def _runs(sight: Sight, chamber: int, cells: Iterable[Cell]) -> str:
    runs = ((name, len([*run])) for name, run in groupby(sight.name(c, chamber) for c in cells))
    return ", ".join(name if length == 1 else f"{name} {length}" for name, length in runs)
