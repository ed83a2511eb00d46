"""Every position of a cave, and the pushes and digs between them.

The solver answers one question exactly. A survey answers roughly all that the generator asks of
each edit, for the price of one or two such questions. The generator's takes no notice of the exit,
so it also shows where the exit would be hardest to reach. One that stops at the exit gives a
level's depth, and its other ways, and knows of chambers.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from resonance_cave.gravity.solver.bitboard import Bitboard, Landing, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots

_ACTS_A_TURN = 256  # between two questions of whether to stop


class Position:
    """Walks are free: the miner is anywhere in `region`, and has taken its crystals."""

    __slots__ = ("crystals", "earth", "layout", "region", "way_in", "ways_out")

    def __init__(self, layout: Layout, earth: Mask, crystals: Mask, region: Mask) -> None:
        self.layout = layout
        self.earth = earth
        self.crystals = crystals & ~region
        self.region = region
        self.way_in: Act | None = None  # the quickest
        self.ways_out: list[tuple[Act, Position]] = []

    def route(self) -> list["Act"]:
        """The acts that lead here from the start."""
        acts, act = [], self.way_in
        while act:
            acts.append(act)
            act = act.before.way_in
        return acts[::-1]


@dataclass(slots=True)
class Act:
    """A push, a dig that lets a rock go, a step into earth, or one out of a chamber.

    `miner` is where it ends. Earth that holds no rock may as well be dug in place, so there
    `miner` has both cells.
    """

    before: Position
    stand: Spot
    target: Spot
    miner: Mask
    landing: Landing

    @property
    def pushes(self) -> bool:
        return bool(self.target & self.before.layout)

    @property
    def moves_a_rock(self) -> bool:
        return bool(self.landing.entered)


class Survey:
    """`positions` are in order of the moves that they take, leaving out detours for crystals.

    With `to_exit`, those that are won go in `wins` instead, and lead nowhere.

    Before the last chamber, a crystal taken at once may light an exit that is better crossed
    while it is dark. With `patient`, taking one there is an act, so that no win is missed.
    """

    def __init__(
        self,
        board: Bitboard,
        most_positions: int,
        *,
        to_exit: bool = False,
        patient: bool = False,
        is_over: Callable[["Survey"], bool] = lambda _survey: False,
    ) -> None:
        self.board = board
        self.positions: list[Position] = []
        self.wins: list[Position] = []
        self.act_count = 0
        self._exit = board.exit if to_exit else 0
        self._patient = patient
        self._known: dict[tuple[Layout, Mask], list[Position]] = {}
        self._queue: defaultdict[int, list[Act]] = defaultdict(list)  # by the moves that they take
        unmoved = Landing(board.layout, board.earth, 0)
        self.start = self._open_up(unmoved, board.crystals, board.miner, 0)
        self.is_whole = self._follow_acts(most_positions, is_over)

    def acts_to(self, wins: list[Position]) -> dict[Position, int]:
        """The fewest from each position that leads to one of `wins`."""
        sources: dict[Position, list[Position]] = {}
        for position in self.positions:
            for _, after in position.ways_out:
                sources.setdefault(after, []).append(position)
        acts, queue = dict.fromkeys(wins, 0), list(wins)
        for position in queue:
            for before in sources.get(position, ()):
                if before not in acts:
                    acts[before] = acts[position] + 1
                    queue.append(before)
        return acts

    def clear(self) -> None:
        """Positions and acts refer to each other, so they would wait for the garbage collector."""
        for position in self.positions:
            position.ways_out.clear()
        for store in (self.positions, self.wins, self._known, self._queue):
            store.clear()

    def _follow_acts(self, most_positions: int, is_over: Callable[["Survey"], bool]) -> bool:
        """True if none is left."""
        queue, positions, known_with, done = self._queue, self.positions, self._known.get, 0
        early = self.board.early
        while queue:
            for act in queue.pop(moves := min(queue)):
                done += 1
                if len(positions) > most_positions or (not done % _ACTS_A_TURN and is_over(self)):
                    return False
                before, miner, landing = act.before, act.miner, act.landing
                if miner & early:
                    before.ways_out.append((act, self._early_position(act, moves)))
                    continue
                for after in known_with((landing.layout, landing.earth), ()):
                    if after.region & miner and after.crystals == before.crystals & ~after.region:
                        break
                else:
                    after = self._open_up(landing, before.crystals, miner, moves)
                    after.way_in = act
                before.ways_out.append((act, after))
        return True

    def _early_position(self, act: Act, moves: int) -> Position:
        """Where an act leads in a chamber that is not the last."""
        landing = act.landing
        rings, crystals = self._early_walks(landing, act.before.crystals, act.miner)
        for known in self._known.get((landing.layout, landing.earth), ()):
            if known.region == sum(rings) and known.crystals == crystals:
                return known
        position = self._open_up(landing, act.before.crystals, act.miner, moves)
        position.way_in = act
        return position

    def _early_walks(
        self, landing: Landing, crystals: Mask, miner: Mask
    ) -> tuple[list[Mask], Mask]:
        """The rings of the region, which ends at a lit exit, and the crystals that are left."""
        board = self.board
        floor = board.open & ~(landing.layout | landing.earth)
        crystals &= ~miner
        if self._patient:
            floor &= ~crystals
        else:
            crystals &= ~board.flood(miner, floor)
        lit = board.lit_links(crystals)
        return [ring & ~lit for ring in rings_from(miner, floor & ~lit, board.stride)], crystals

    def _open_up(self, landing: Landing, crystals: Mask, miner: Mask, moves: int) -> Position:
        """Record a new position, and queue its acts."""
        board, stride = self.board, self.board.stride
        layout, earth = landing.layout, landing.earth
        rocks = layout & board.open
        floor = board.open ^ (rocks | earth)
        if miner & board.early:
            rings, crystals = self._early_walks(landing, crystals, miner)
        elif self._ends_on_exit(miner, crystals):
            rings = [miner]
        else:
            rings = rings_from(miner, floor, stride)
        position = Position(layout, earth, crystals, sum(rings))
        self._known.setdefault((layout, earth), []).append(position)
        if position.region & self._exit and not position.crystals:
            self.wins.append(position)
            return position
        self.positions.append(position)

        props = earth and earth & board.props(layout)
        # What can be pushed or dug from the left, from the right, and from anywhere.
        rightward, leftward = rocks & floor >> stride | props, rocks & floor << stride | props
        soft = earth ^ props
        stands = rightward >> stride | leftward << stride | (soft and board.around(soft))
        for walked, ring in enumerate(rings, moves + 1):
            ring &= stands
            while ring:  # `spots`, without the cost of a generator
                stand = ring & -ring
                ring ^= stand
                if target := stand << stride & rightward:
                    self._move_rocks(position, stand, target, walked)
                if target := stand >> stride & leftward:
                    self._move_rocks(position, stand, target, walked)
                for target in spots(soft & board.around(stand)) if soft else ():
                    soft ^= target
                    dug = Landing(layout, earth ^ target, 0)
                    self._add(Act(position, stand, target, stand | target, dug), walked)
        if miner & board.early:
            self._step_out(position, rings, moves)
        return position

    def _step_out(self, position: Position, rings: list[Mask], moves: int) -> None:
        """Queue the steps from the region onto a lit exit, or a crystal that was left."""
        board, layout, crystals = self.board, position.layout, position.crystals
        targets = (crystals | board.lit_links(crystals)) & ~layout
        for walked, ring in enumerate(rings, moves + 1):
            for target in spots(targets & board.around(ring)):
                targets ^= target
                stand, miner = first(ring & board.around(target)), board.arrival(target, crystals)
                if not miner & layout:
                    unmoved = Landing(layout, position.earth, 0)
                    self._add(Act(position, stand, target, miner, unmoved), walked)

    def _move_rocks(self, position: Position, stand: Spot, target: Spot, moves: int) -> None:
        layout, earth = position.layout, position.earth
        if target & earth:
            miner, landings = stand, self.board.dig(layout, earth, 0, target)
        else:
            miner, landings = target, self.board.push(layout, earth, 0, stand, target)
        for landing in landings:
            if self.board.links and miner & self.board.lit_links(position.crystals):
                if not (start := self.board.arrival(miner, position.crystals)) & landing.layout:
                    self._add(Act(position, stand, target, start, landing), moves)
            elif not landing.entered & miner or self._ends_on_exit(miner, position.crystals):
                self._add(Act(position, stand, target, miner, landing), moves)

    def _ends_on_exit(self, miner: Mask, crystals: Mask) -> bool:
        """A push onto the lit exit wins before any rock can fall."""
        return miner == self._exit and not crystals

    def _add(self, act: Act, moves: int) -> None:
        self.act_count += 1
        self._queue[moves].append(act)


def rings_from(start: Mask, floor: Mask, stride: int) -> list[Mask]:
    """The cells of `floor` that are no steps from `start`, one step, two steps and so on."""
    rings, ring = [], start
    floor ^= floor & start
    while ring:
        rings.append(ring)
        ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & floor
        floor ^= ring
    return rings
