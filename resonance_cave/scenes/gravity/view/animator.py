"""Turns a move's events into a timeline of motion, effects and sounds.

The position has already changed when a move arrives here. Animation only catches up with it, and
the next move hurries whatever is left.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations

from resonance_cave.gravity import events as happened
from resonance_cave.gravity.model import Cell, Level, Move, State, Status
from resonance_cave.gravity.rules import push_of
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.art.miner import Pose
from resonance_cave.scenes.gravity.view.art.rocks import (
    RUNE_COLOURS,
)
from resonance_cave.scenes.gravity.view.effects import VANISH_SECONDS, Effects
from resonance_cave.scenes.gravity.view.sprites import (
    Effect,
    Leg,
    Miner,
    Piece,
    accelerate,
    buoy,
    smooth,
    there_and_back,
)
from resonance_cave.scenes.gravity.view.stage import Stage
from resonance_cave.shell import theme

_STEP = 0.1
_FALL_OF_ONE_CELL = 0.14
_RISE_OF_ONE_CELL = 0.22
_REBOUND = 0.16
_STRAIN = 0.16
_JOURNEY = 1.0
_HURRIED = 0.05
_LAST_LOOK = 0.75
_WIDEST_PAN = 0.8
_STRIKES = {-1: Pose.STRIKE_UP, 0: Pose.STRIKE, 1: Pose.STRIKE_DOWN}
_Drift = happened.Fell | happened.Rose


def pan_of(level: Level, cell: Cell) -> float:
    """From the left ear to the right by column, but never in one alone."""
    return _WIDEST_PAN * (2 * cell[0] / max(1, level.width - 1) - 1)


class Animator:
    def __init__(self, game: Game, stage: Stage, apart: bool = False) -> None:
        """When chambers are drawn `apart`, what crosses between them is left to the view."""
        self._game, self._stage, self._apart = game, stage, apart
        # The miner's latest way through the rock, from an exit to the next start.
        self.passage: Leg | None = None
        self._effects = Effects(stage.cell)
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._mark_resting: Callable[[], None] = lambda: None
        self.now = 0.0
        self.muted = False

    @property
    def speed(self) -> float:
        return self._game.settings.animation_speed / 100

    @property
    def busy(self) -> bool:
        """The last move is still being shown; its dust may hang a little longer."""
        return bool(self._cues)

    @property
    def travelling(self) -> bool:
        return self.passage is not None and self.now < self.passage.ends

    def tick(self, seconds: float) -> None:
        self.now += seconds * self.speed
        while self._cues and self._cues[0][0] <= self.now:
            self._cues.pop(0)[1]()

    def play(self, move: Move, events: Sequence[happened.Event], after: State) -> None:
        self.hurry()
        miner = self._stage.miner
        if move.dx:
            miner.facing_left = move.dx < 0
        self._stage.wake(miner)
        if isinstance(events[0], happened.Blocked):
            self._strain(move, events[0], after)
            return
        arrival = self.now + self._lasting(_STEP)
        self._pose(move, events, after)
        self._push([e for e in events if isinstance(e, happened.Pushed)], arrival)
        drifts = [event for event in events if isinstance(event, _Drift)]
        rest = max([arrival, *(self._drift(drift, arrival) for drift in drifts)])
        for event in events:
            match event:
                case happened.Walked():
                    miner.halt(self.now)
                    miner.travel(event.end, self.now, arrival)
                    if len(events) == 1:
                        self._sound("step", event.end)
                case happened.Dug():
                    self._sound("dig", event.cell)
                    self._add(self._effects.crumbs(event.cell, self.now))
                case happened.Collected():
                    self._cue((self.now + arrival) / 2, partial(self._collect, event.cell))
                case happened.ExitLit():
                    self._cue(arrival + 0.12, partial(self._light_exit, event.cell))
                case happened.Left():
                    self._cue(arrival, partial(self._leave, miner, event.cell))
                    self._travel(event.cell, after, arrival, rest)
                case happened.Crushed() if fatal := happened.fatal_drift(events):
                    gap = abs(event.cell[1] - fatal.rock.y) - 0.5
                    self._cue(arrival + self._time_to_cover(fatal, gap), self._crush)
                case happened.Crushed() if self.passage:
                    self._cue(self.passage.ends, partial(self._crush_on_arrival, event.cell))
                case happened.Won():
                    self._cue(arrival, partial(self._celebrate, event.cell))
        self._stage.find_footing(after)
        self._mark_resting = lambda: self._stage.mark_resting(after, self.now)
        self._mark_resting()
        # A later move may have come by then, and it is that position which is to be marked.
        self._cue(rest, lambda: self._mark_resting())

    def _sound(self, name: str, cell: Cell) -> None:
        if not self.muted:
            self._game.audio.play(name, pan=pan_of(self._stage.level, cell))

    def flash(self, cell: Cell, anchor: Cell | None = None) -> None:
        effect = self._effects.flash(cell, self.now)
        effect.anchor = anchor or cell
        self._stage.add(effect)

    def _lasting(self, seconds: float) -> float:
        return 0 if self._game.settings.reduced_motion else seconds

    def _add(self, effects: Iterable[Effect]) -> None:
        if not self._game.settings.reduced_motion:
            for effect in effects:
                self._stage.add(effect)

    def _cue(self, when: float, action: Callable[[], object]) -> None:
        self._cues.append((when, action))
        self._cues.sort(key=lambda cue: cue[0])

    def hurry(self) -> None:
        """Squeeze what is left of the timeline into a moment, without a jump."""
        left = self._cues[-1][0] - self.now if self._cues else 0
        if left <= _HURRIED:
            return

        def sooner(when: float) -> float:
            return self.now + (when - self.now) * _HURRIED / left

        self._cues = [(sooner(when), action) for when, action in self._cues]
        legs = [leg for piece in self._stage.awake for leg in piece.legs]
        for leg in (*legs, self.passage) if self.passage else legs:
            leg.begins, leg.ends = sooner(leg.begins), sooner(leg.ends)

    def _pose(self, move: Move, events: Sequence[happened.Event], after: State) -> None:
        odd = after.moves % 2
        if isinstance(events[0], happened.Dug):
            pose = _STRIKES[move.dy]
        elif isinstance(events[0], happened.Pushed):
            pose = Pose.PUSH
        elif move.dy or self._stage.miner.mien.roped:
            pose = Pose.CLIMB if odd else Pose.REACH
        else:
            pose = Pose.STRIDE if odd else Pose.PASS
        self._stage.miner.act(pose, self.now + _STEP * (1.3 if len(events) == 1 else 2))
        if move.digs:
            self._lunge(self._stage.miner, after.player, move, 0.22)

    def _lunge(self, piece: Piece, home: Cell, move: Move, reach: float) -> None:
        begins = piece.legs[-1].ends if piece.legs else self.now
        if len(piece.legs) < 2:
            farthest = home[0] + move.dx * reach, home[1] + move.dy * reach
            piece.travel(farthest, begins, begins + self._lasting(_STRAIN), there_and_back)
            self._stage.wake(piece)

    def _strain(self, move: Move, blocked: happened.Blocked, state: State) -> None:
        miner = self._stage.miner
        x, y = miner.place_at(math.inf)
        self._lunge(miner, (round(x), round(y)), move, 0.14 if blocked.rocks else 0.08)
        self._sound("blocked", state.player)
        if move.digs:
            miner.act(_STRIKES[move.dy], self.now + _STRAIN)
        elif blocked.rocks:
            miner.act(Pose.PUSH, self.now + 2 * _STRAIN)
            for rock, way in push_of(state, blocked.rocks[0], move).items():
                self._lunge(self._stage.rocks[rock.cell], rock.cell, way, 0.09)
            for cell, anchor in markers.obstacles(self._stage.level, state, move, blocked):
                self.flash(cell, anchor)

    def _push(self, pushes: list[happened.Pushed], arrival: float) -> None:
        for push in pushes:
            piece = self._move_rock(push.rock.cell, push.end)
            piece.halt(self.now)
            piece.travel(push.end, self.now, arrival)
        if pushes:
            self._sound("push", pushes[0].end)
        if len(pushes) > 1:
            rune, ends = pushes[0].rock.rune, [push.end for push in pushes]
            self._sound(f"rune_{rune}" if len(ends) == 2 else f"chord_{rune}", ends[1])
            chamber_at = self._stage.level.chamber_at
            pairs = [
                (one, other)
                for one, other in combinations(ends, 2)
                if not self._apart or chamber_at(one) == chamber_at(other)
            ]
            self._add(self._effects.resonance(ends, pairs, RUNE_COLOURS[rune], self.now))

    def _move_rock(self, start: Cell, end: Cell) -> Piece:
        piece = self._stage.rocks[end] = self._stage.rocks.pop(start)
        self._stage.wake(piece)
        return piece

    def _drift(self, drift: _Drift, begins: float) -> float:
        """Returns when the rock comes to rest."""
        piece = self._move_rock(drift.rock.cell, drift.end)
        begins = max([begins, *(leg.ends for leg in piece.legs)])
        lands = begins + self._time_to_cover(drift, abs(drift.end[1] - drift.rock.y))
        if isinstance(drift, happened.Fell):
            piece.travel(drift.end, begins, lands, accelerate)
            self._cue(lands, partial(self._land, drift.end))
        else:
            piece.travel(drift.end, begins, lands, buoy)
            rebound = drift.end[0], drift.end[1] + 0.1
            piece.travel(rebound, lands, lands + self._lasting(_REBOUND), there_and_back)
            self._cue(begins, partial(self._sound, "rise", drift.end))
            self._cue(lands, partial(self._bump, drift.end))
        return lands

    def _time_to_cover(self, drift: _Drift, cells: float) -> float:
        if isinstance(drift, happened.Fell):
            return self._lasting(_FALL_OF_ONE_CELL * math.sqrt(cells))
        return self._lasting(_RISE_OF_ONE_CELL * math.pow(cells, 0.7))

    def _land(self, cell: Cell) -> None:
        self._sound("land", cell)
        self._add(self._effects.dust(cell, self.now))

    def _bump(self, cell: Cell) -> None:
        self._sound("bump", cell)
        self._add(self._effects.grit(cell, self.now))

    def _collect(self, cell: Cell) -> None:
        self._stage.remove(self._stage.crystals.pop(cell))
        self._sound("collect", cell)
        self._add(self._effects.sparkles(cell, theme.CRYSTAL, 0.9, self.now))

    def _light_exit(self, cell: Cell) -> None:
        self._stage.light_exit(cell)
        self._sound("exit_lit", cell)
        self._add([self._effects.ring(cell, theme.GOLD, 1.3, self.now)])
        self._add(self._effects.sparkles(cell, theme.GOLD, 0.9, self.now))

    def _travel(self, way_out: Cell, after: State, leaves: float, rest: float) -> None:
        """The miner of the next chamber takes over at once, but is not seen until he arrives."""
        begins = max(rest, leaves + self._lasting(VANISH_SECONDS * 0.7))
        self.passage = Leg(begins, begins + self._lasting(_JOURNEY), way_out, after.player, smooth)
        miner = self._stage.miner = Miner(after.player, self._stage.cell)
        miner.facing_left = self._stage.level.exits[after.chamber][0] < after.player[0]
        self._cue(self.passage.ends, partial(self._arrive, miner, after))

    def _leave(self, miner: Miner, cell: Cell) -> None:
        self._stage.remove(miner)
        self._sound("journey", cell)
        self._add([self._effects.vanishing(miner.image, cell, self.now)])

    def _arrive(self, miner: Miner, state: State) -> None:
        self._stage.bring_on(miner, state.player)
        self._mark_resting()
        if state.status is Status.PLAYING:
            self._sound("arrive", state.player)
            self._add([self._effects.ring(state.player, theme.GOLD, 1.1, self.now)])
            self._add(self._effects.sparkles(state.player, theme.GOLD, 0.9, self.now))

    def _crush_on_arrival(self, cell: Cell) -> None:
        """No rock is seen to move, so the one to blame is pointed out, and for longer."""
        self._crush()
        self.flash(cell)
        self._add([self._effects.ring(cell, theme.BAD, 1.3, self.now)])
        self._cue(self.now + 2 * _LAST_LOOK, lambda: None)

    def _crush(self) -> None:
        self._stage.squash_miner()
        x, y = self._stage.miner.place_at(math.inf)
        self._sound("crushed", (round(x), round(y)))
        self._add(self._effects.sparkles((x, y + 0.25), theme.GOLD, 0.7, self.now))
        self._cue(self.now + _LAST_LOOK, lambda: None)

    def _celebrate(self, cell: Cell) -> None:
        miner = self._stage.miner
        miner.resting_pose = Pose.CHEER
        miner.act(Pose.CHEER, self.now)
        for hop in (0.05, 0.35):
            begins = self.now + hop
            peak = cell[0], cell[1] - 0.28
            miner.travel(peak, begins, begins + self._lasting(0.26), there_and_back)
        self._stage.wake(miner)
        self._sound("win", cell)
        self._add(self._effects.sparkles(cell, theme.GOLD, 2, self.now))
        self._cue(self.now + _LAST_LOOK, lambda: None)
