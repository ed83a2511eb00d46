"""The worlds of the shortest search. A world is all of a position but the miner's cell."""

from resonance_cave.gravity.solver.bitboard import Bitboard, Landing, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter
from resonance_cave.gravity.solver.tour import Atlas, Tours


class Worlds:
    """Makes each world once.

    It forgets earth that no rock can reach. Earth that is not `firm` goes loose as soon as the
    miner can walk to it.
    """

    def __init__(
        self, board: Bitboard, meter: Meter, outlooks: Outlooks, atlas: Atlas, firm: Mask
    ) -> None:
        self.board = board
        self.meter = meter
        self.soft = board.earth & ~firm
        self._outlooks = outlooks
        self._atlas = atlas
        self._settings: dict[tuple[Layout, Mask], Setting] = {}

    def find(self, layout: Layout, earth: Mask, crystals: Mask, miner: Spot) -> "World | None":
        """None if the position is dead."""
        board = self.board
        self.meter.work += 5 * board.effort
        self.meter.passing_memory += 100 + board.layout_bytes  # the landing that led here
        region = self._outlooks.region(layout, miner)
        area, roam = self._outlooks.of(layout, earth, region)
        if (crystals | board.exit) & ~area:
            return None
        setting = self._settings.get((layout, area))
        if setting is None:
            setting = Setting(self, layout, area, self._atlas.tours(area))
            self._settings[layout, area] = setting
            self.meter.passing_memory += 450 + 2 * board.mask_bytes + board.layout_bytes
        earth &= (roam | ~area) & ~(region & self.soft)
        return setting.worlds.get(earth | crystals) or World(setting, earth, crystals)


class Setting:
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
    more than a step: entering one changes the world, or wins.
    """

    __slots__ = ("crystals", "diggable", "earth", "rings", "setting", "stops", "unseen")

    def __init__(self, setting: Setting, earth: Mask, crystals: Mask) -> None:
        board = setting.maker.board
        self.setting = setting
        self.earth = earth
        self.crystals = crystals
        self.diggable = earth & setting.area if board.may_dig else 0
        wedged = setting.rocks & ~board.between(board.open & ~(setting.layout | earth))
        self.unseen = setting.area & ~(wedged | (earth & setting.props))
        self.stops = setting.rocks | earth | (crystals or board.exit)
        self.rings = setting.tours.rings(crystals)
        setting.worlds[earth | crystals] = self
        setting.maker.meter.passing_memory += 130 + 5 * board.mask_bytes

    def without(self, spot: Spot) -> "World":
        """After a crystal is taken, or earth that is no prop. Neither changes the outlook."""
        known = self.setting.worlds.get((self.earth | self.crystals) ^ spot)
        return known or World(self.setting, self.earth & ~spot, self.crystals & ~spot)

    def push(self, stand: Spot, grip: Spot) -> list[Landing]:
        maker, earth = self.setting.maker, self.earth
        return maker.board.push(self.setting.layout, earth, maker.soft & ~earth, stand, grip)

    def undermine(self, prop: Spot) -> list[Landing]:
        maker, earth = self.setting.maker, self.earth
        return maker.board.dig(self.setting.layout, earth, maker.soft & ~earth, prop)
