"""The worlds of the shortest search. A world is all of a position but the miner's cell."""

from resonance_cave.gravity.solver.bitboard import Bitboard, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter
from resonance_cave.gravity.solver.tour import Atlas, Tours


class Setting:
    """The rocks, and the area that they leave the miner: what many worlds have in common."""

    __slots__ = ("area", "layout", "props", "rocks", "tours", "worlds")

    def __init__(self, board: Bitboard, layout: Layout, area: Mask, tours: Tours) -> None:
        self.layout = layout
        self.area = area
        self.rocks = layout & area  # those that the miner may be able to push
        self.props = board.props(layout)
        self.tours = tours
        self.worlds: dict[Mask, World] = {}


class World:
    __slots__ = ("crystals", "diggable", "earth", "rings", "setting", "stops", "unseen")

    def __init__(self, board: Bitboard, setting: Setting, earth: Mask, crystals: Mask) -> None:
        self.setting = setting
        self.earth = earth
        self.crystals = crystals
        self.diggable = earth & setting.area if board.may_dig else 0
        # The cells that are more than a step: entering one changes the world, or wins.
        self.stops = setting.rocks | earth | (crystals or board.exit)
        # The cells that the miner might live to enter, and has not yet.
        self.unseen = setting.area & ~(earth & setting.props)
        self.rings = setting.tours.rings(crystals)


class Worlds:
    """Makes each world once. It forgets earth that no rock can reach, and lets earth that is not
    `firm` go loose as soon as the miner can walk to it.
    """

    def __init__(
        self, board: Bitboard, meter: Meter, outlooks: Outlooks, atlas: Atlas, firm: Mask
    ) -> None:
        self._board = board
        self._meter = meter
        self._outlooks = outlooks
        self._atlas = atlas
        self._soft = board.earth & ~firm
        self._settings: dict[tuple[Layout, Mask], Setting] = {}
        self._world_bytes = 200 + 5 * board.mask_bytes

    def loose(self, world: World) -> Mask:
        return self._soft & ~world.earth

    def find(self, layout: Layout, earth: Mask, crystals: Mask, miner: Spot) -> World | None:
        """None if the position is dead."""
        board = self._board
        near, area, roam = self._outlooks.of(layout, earth, miner)
        if (crystals | board.exit) & ~area:
            return None
        setting = self._settings.get((layout, area))
        if setting is None:
            setting = Setting(board, layout, area, self._atlas.tours(area))
            self._settings[layout, area] = setting
            self._meter.memory += 400 + 2 * board.mask_bytes
        earth &= (roam | ~area) & ~(near & self._soft)
        return setting.worlds.get(earth | crystals) or self._make(setting, earth, crystals)

    def without(self, world: World, spot: Spot) -> World:
        """After a crystal is taken, or earth that is no prop. Neither changes the outlook."""
        setting = world.setting
        known = setting.worlds.get((world.earth | world.crystals) ^ spot)
        return known or self._make(setting, world.earth & ~spot, world.crystals & ~spot)

    def _make(self, setting: Setting, earth: Mask, crystals: Mask) -> World:
        world = setting.worlds[earth | crystals] = World(self._board, setting, earth, crystals)
        self._meter.memory += self._world_bytes
        return world
