"""The worlds of the shortest search. A world is all of a position but the miner's cell."""

from resonance_cave.gravity.solver.bitboard import Bitboard, Landing, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter
from resonance_cave.gravity.solver.tour import Tours, ToursByArea


class Worlds:
    """Makes each world once.

    It forgets earth that no rock can reach. Earth that is not `firm` goes loose as soon as the
    miner can walk to it.
    """

    def __init__(
        self, board: Bitboard, meter: Meter, outlooks: Outlooks, tours: ToursByArea, firm: Mask
    ) -> None:
        self.board = board
        self.meter = meter
        self.soft = board.earth & ~firm
        self._outlooks = outlooks
        self._tours = tours
        self._arrangements: dict[tuple[Layout, Mask], Arrangement] = {}

    def find(self, layout: Layout, earth: Mask, crystals: Mask, miner: Spot) -> "World | None":
        """None if the position is dead."""
        board = self.board
        self.meter.work += 5 * board.effort
        self.meter.passing_memory += 100 + board.layout_bytes  # the landing that led here
        region = self._outlooks.region(layout, miner)
        area, roam = self._outlooks.of(layout, earth, region)
        if (crystals | (board.exits_ahead(miner) if board.links else board.exit)) & ~area:
            return None
        arrangement = self._arrangements.get((layout, area))
        if arrangement is None:
            arrangement = Arrangement(self, layout, area, self._tours.of(area))
            self._arrangements[layout, area] = arrangement
            self.meter.passing_memory += 450 + 2 * board.mask_bytes + board.layout_bytes
        earth &= (roam | ~area) & ~(region & self.soft)
        return arrangement.worlds.get(earth | crystals) or World(arrangement, earth, crystals)


class Arrangement:
    """The rocks, and the area that they leave the miner: what many worlds have in common."""

    __slots__ = ("area", "layout", "maker", "props", "rocks", "tours", "worlds")

    def __init__(self, maker: Worlds, layout: Layout, area: Mask, tours: Tours) -> None:
        self.maker = maker
        self.layout = layout
        self.area = area
        self.rocks = layout & area  # those that the miner may be able to push
        self.props = maker.board.props(layout)
        self.tours = tours
        self.worlds: dict[Mask, World] = {}  # by their earth and crystals


class World:
    """`unseen` holds the cells that the miner might live to enter, and has not yet. `stops` are
    more than a step: entering one changes the world, leaves a chamber, or wins.
    """

    __slots__ = ("arrangement", "crystals", "diggable", "earth", "rings", "stops", "unseen")

    def __init__(self, arrangement: Arrangement, earth: Mask, crystals: Mask) -> None:
        board = arrangement.maker.board
        self.arrangement = arrangement
        self.earth = earth
        self.crystals = crystals
        self.diggable = earth & arrangement.area if board.may_dig else 0
        wedged = arrangement.rocks & ~board.between(board.open & ~(arrangement.layout | earth))
        self.unseen = arrangement.area & ~(wedged | (earth & arrangement.props))
        self.stops = arrangement.rocks | earth | (crystals or board.exit)
        if board.links:
            self.stops |= board.lit_links(crystals)
        self.rings = arrangement.tours.rings(crystals)
        arrangement.worlds[earth | crystals] = self
        arrangement.maker.meter.passing_memory += 130 + 5 * board.mask_bytes

    def without(self, spot: Spot) -> "World":
        """After a crystal is taken, or earth that is no prop. Neither changes the outlook."""
        known = self.arrangement.worlds.get((self.earth | self.crystals) ^ spot)
        return known or World(self.arrangement, self.earth & ~spot, self.crystals & ~spot)

    def push(self, stand: Spot, grip: Spot) -> list[Landing]:
        maker, earth = self.arrangement.maker, self.earth
        layout, loose = self.arrangement.layout, maker.soft & ~earth
        return maker.board.push(layout, earth, loose, stand, grip, not self.crystals)

    def undermine(self, prop: Spot) -> list[Landing]:
        maker, earth = self.arrangement.maker, self.earth
        return maker.board.dig(self.arrangement.layout, earth, maker.soft & ~earth, prop)
