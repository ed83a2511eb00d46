"""The rules of `step` again, on masks: the solver's own fast way to push, dig and settle rocks.

A layout is several masks in one int, layer on layer: every rock, then one layer a rune, then the
pumice, the mirrored rocks and those that may not be gripped. Moving a rock's bit in all of them at
once moves it with all that it is.

Earth may be *loose*: the search has left open whether it was dug. A rock that meets a loose cell
both stops at it and goes on, so one push may have several landings.
"""

from copy import copy
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from resonance_cave.gravity.model import Cell, Level, Move, State
from resonance_cave.gravity.solver.masks import (
    Grid,
    Mask,
    Spot,
    beneath,
    down,
    first,
    last,
    overhead,
    spots,
    up,
)
from resonance_cave.gravity.solver.terms import Restrictions

Layout = int


@dataclass(slots=True)
class Landing:
    """How the rocks came to rest."""

    layout: Layout
    earth: Mask  # what is left of it, with the loose cells that stopped a rock
    entered: Mask  # every cell that a rock moved into on the way


class Link(NamedTuple):
    """A chamber that is not the last. Its exit, once lit, sends the miner `onward`."""

    cells: Mask
    exit: Spot
    onward: Spot


def ungripped_cells(state: State, restrictions: Restrictions) -> frozenset[Cell]:
    """Where the rocks stand that `restrictions` keep the miner from pushing."""
    runes = restrictions.unpushed
    if restrictions.unmoved and not restrictions.uncoupled:
        runes += "".join(rock.rune for rock in state.rocks if rock.cell in restrictions.unmoved)
    return frozenset(
        rock.cell
        for rock in state.rocks
        if restrictions.no_push
        or (rock.x, rock.y) in restrictions.ungripped
        or (rock.x, rock.y) in restrictions.unmoved
        or (rock.rune and (restrictions.no_resonance_push or rock.rune in runes))
    )


class Bitboard(Grid):
    """What never changes in a search, and the position that it starts from.

    `exit` is the one that wins. `links` are the chambers that the miner has yet to leave, and
    `early` is all their cells.
    """

    def __init__(self, level: Level, state: State, restrictions: Restrictions) -> None:
        super().__init__(level.width, level.height)
        self.open = self.inside & ~self.mask(level.walls)
        self.walls = ((1 << self.size) - 1) ^ self.open
        self.exit = self.mask([level.exit])
        self.miner = self.mask([state.player])
        self.earth = self.mask(state.earth)
        self.crystals = self.mask(state.crystals) & ~self.miner
        self.links = [
            Link(self.mask(here.cells), self.mask([here.exit]), self.mask([there.start]))
            for here, there in pairwise(level.linked[state.chamber :])
        ]
        self.early = sum([link.cells for link in self.links])

        layers = self._layers(state, restrictions)
        shifts = [depth * self.size for depth in range(len(layers))]
        self.layout = sum([layer << shift for layer, shift in zip(layers, shifts, strict=True)])
        self._every_layer = sum([1 << shift for shift in shifts])
        _, *self._rune_shifts, self._pumice_shift, self._mirror_shift, self._grip_shift = shifts

        self.may_dig = not restrictions.no_dig
        self.resonates_left = restrictions.resonance_only in (None, Move.LEFT)
        self.resonates_right = restrictions.resonance_only in (None, Move.RIGHT)
        self._unmoved = self.mask(restrictions.unmoved) & self.rocks(self.layout)
        self._unfilled = self.mask(restrictions.unfilled)
        self._is_choosy = bool(self._unmoved or self._unfilled)
        # Long masks cost more to handle and to keep; the meters scale by these.
        self.effort = 1 + self.size // 900
        self.mask_bytes = 32 + self.size // 7
        self.layout_bytes = 32 + self.layout.bit_length() // 7

    def _layers(self, state: State, restrictions: Restrictions) -> list[Mask]:
        by_rune: dict[str, Mask] = {}
        pumice = mirrored = 0
        for rock in restrictions.applied_to(state).rocks:
            spot = self.mask([rock.cell])
            by_rune[rock.rune] = by_rune.get(rock.rune, 0) | spot
            pumice |= spot if rock.rising else 0
            mirrored |= spot if rock.mirrored else 0
        rocks, runes = sum(by_rune.values()), [by_rune[rune] for rune in by_rune if rune]
        return [rocks, *runes, pumice, mirrored, self.mask(ungripped_cells(state, restrictions))]

    def lit_links(self, crystals: Mask) -> Mask:
        """The exits that lead onward while `crystals` are left. No walk passes through one."""
        return sum([link.exit for link in self.links if not crystals & link.cells])

    def links_ahead(self, miner: Mask) -> list[Link]:
        """That of the miner's chamber, and those after it."""
        for index, link in enumerate(self.links):
            if miner & link.cells:
                return self.links[index:]
        return []

    def exits_ahead(self, miner: Mask) -> Mask:
        """Those that any win must still reach."""
        return self.exit + sum([link.exit for link in self.links_ahead(miner)])

    def arrival(self, spot: Spot, crystals: Mask) -> Spot:
        """Where a move into `spot` ends: there, or at the next chamber's start."""
        for link in self.links:
            if spot == link.exit and not crystals & link.cells:
                return link.onward
        return spot

    def narrowed(self, cells: Mask) -> "Bitboard":
        """The same board, with wall in all but `cells`."""
        board = copy(self)
        board.open, board.walls = cells, self.walls | (self.open ^ cells)
        return board

    def only(self, layout: Layout, rocks: Mask) -> Layout:
        """The layout with no rocks but these."""
        return layout & (rocks * self._every_layer)

    def rocks(self, layout: Layout) -> Mask:
        return layout & self.open

    def runes(self, layout: Layout) -> list[Mask]:
        """The rocks of each pair or chord."""
        return [(layout >> shift) & self.open for shift in self._rune_shifts]

    def pumice(self, layout: Layout) -> Mask:
        return (layout >> self._pumice_shift) & self.open

    def mirrored(self, layout: Layout) -> Mask:
        return (layout >> self._mirror_shift) & self.open

    def ungripped(self, layout: Layout) -> Mask:
        return layout >> self._grip_shift

    def props(self, layout: Layout) -> Mask:
        """The cells that keep the rocks still: under a heavy one, and over pumice.

        Entering one is fatal, and so is digging it from above or below.
        """
        pumice = (layout >> self._pumice_shift) & self.open
        return down((layout & self.open) ^ pumice) | up(pumice)

    def push(
        self, layout: Layout, earth: Mask, loose: Mask, stand: Spot, grip: Spot, lit: bool = False
    ) -> list[Landing]:
        """How the rocks can end when `grip` is pushed, whether or not they crush the miner.

        `lit` is whether the last exit is, since a restriction cannot object to what follows a win.
        """
        to_left, to_right = self._movers(layout, grip, stand < grip)
        left_ends, right_ends = to_left >> self.stride, to_right << self.stride
        ends = left_ends | right_ends
        if not ends or left_ends & right_ends or ends & (self.walls | earth | layout):
            return []
        if loose:
            loose &= ~(ends | stand | layout)
        if to_left:
            lifted = layout & (to_left * self._every_layer)
            layout ^= lifted ^ self.left(lifted)
        if to_right:
            lifted = layout & (to_right * self._every_layer)
            layout ^= lifted ^ self.right(lifted)
        if not self._is_choosy:
            return self._settle(layout, earth, loose, ends)
        if lit and grip == self.exit:
            return [Landing(layout, earth, ends)]
        return self._allowed(layout, self._settle(layout, earth, loose, ends))

    def dig(self, layout: Layout, earth: Mask, loose: Mask, spot: Spot) -> list[Landing]:
        """How the rocks can end when `spot` is dug."""
        landings = self._settle(layout, earth ^ spot, loose & ~layout, 0)
        return self._allowed(layout, landings) if self._is_choosy else landings

    def _allowed(self, before: Layout, landings: list[Landing]) -> list[Landing]:
        """Those that shift no `unmoved` rock, and bring none to rest in an `unfilled` cell."""
        unmoved = self._unmoved & before  # A narrowed board has lost some.
        return [
            landing
            for landing in landings
            if not unmoved & (landing.entered | ~landing.layout)
            and not self._unfilled & landing.entered & landing.layout
        ]

    def _movers(self, layout: Layout, grip: Spot, rightward: bool) -> tuple[Mask, Mask]:
        """The rocks that a push sends left, and those that it sends right."""
        if (layout >> self._grip_shift) & grip:
            return 0, 0
        along, against = grip, 0
        for shift in self._rune_shifts:
            if (layer := layout >> shift) & grip:
                if not (self.resonates_right if rightward else self.resonates_left):
                    return 0, 0
                partners = layer & self.open
                mirrored = partners & (layout >> self._mirror_shift)
                along = mirrored if grip & mirrored else partners ^ mirrored
                against = partners ^ along
                break
        return (against, along) if rightward else (along, against)

    def _settle(self, layout: Layout, earth: Mask, loose: Mask, entered: Mask) -> list[Landing]:
        """Drop the heavy rocks, the lowest first, and then raise the pumice, the highest first."""
        landings = []
        while True:
            rocks, pumice = layout & self.open, self.pumice(layout)
            room = self.open ^ (earth | rocks)
            if floating := (rocks ^ pumice) & up(room):
                rock, path, farthest = last(floating), beneath, last
            elif sunk := pumice and pumice & down(room):
                rock, path, farthest = first(sunk), overhead, first
            else:
                landings.append(Landing(layout, earth, entered))
                return landings
            shaft = path(rock, room)
            for ledge in spots(shaft & loose) if loose else ():
                passed = path(rock, room ^ ledge)
                stopped = self._carry(layout, rock, farthest(passed | rock))
                landings += self._settle(stopped, earth | ledge, loose & ~passed, entered | passed)
            layout = self._carry(layout, rock, farthest(shaft))
            entered |= shaft
            loose &= ~shaft

    def _carry(self, layout: Layout, start: Spot, end: Spot) -> Layout:
        layers = (layout >> (start.bit_length() - 1)) & self._every_layer
        return layout ^ (layers * (start ^ end))
