"""What stirs while the player thinks. It is all small and slow, so none of it looks like a move."""

import math
import random
from collections.abc import Iterator
from itertools import count

from pygame import Rect

from resonance_cave.gravity.model import RUNES, Cell, State, Status
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.miner import Gaze
from resonance_cave.scenes.gravity.view.sprites import Layer, Piece
from resonance_cave.scenes.gravity.view.stage import Stage
from resonance_cave.shell import style
from resonance_cave.shell.theme import WHITE, Colour
from resonance_cave.shell.vector import Point

# Life is drawn less often than a move is, since handing a frame to the display is most of its cost.
_BEAT = 1 / 20
_PULSE, _BREATH, _GLANCES = 4.2, 3.6, 11.0
_FLICKER = (1.0, 1.07, 0.94, 1.0, 0.89, 1.0)
_WATER: Colour = (132, 176, 214)
_LONGEST_DRIP = 8

# Where a speck is at each beat, and how large, in cells.
_Frames = Iterator[tuple[Point, float]]


class Life:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._dice = random.Random(0)
        self._owed, self._beats = 0.0, 0
        self._specks: dict[Piece, tuple[_Frames, Colour]] = {}

    def tick(self, seconds: float, state: State, in_view: Rect, moving: bool) -> None:
        """`in_view` is in cells. While a move is shown, only what has begun goes on."""
        self._owed += seconds
        if self._owed < _BEAT or style.is_plain():
            return
        self._owed %= _BEAT
        for piece in list(self._specks):
            self._move_speck(piece)
        if moving or state.status is not Status.PLAYING:
            return
        self._beats += 1
        now = self._beats * _BEAT
        self._pulse(now, state, in_view)
        self._stir_miner(now)
        if self._beats % 10 == 0 and self._dice.random() < 0.3:
            self._begin_glint(state, in_view)
        if self._beats % 10 == 5 and self._dice.random() < 0.16:
            self._begin_drip(state, in_view)

    def rest(self) -> None:
        """No drop is left hanging in the air."""
        while self._specks:
            self._stage.remove(self._specks.popitem()[0])

    def _pulse(self, now: float, state: State, in_view: Rect) -> None:
        """Partners glow in step, and other runes out of step with them."""
        for rock in state.rocks:
            if rock.rune and in_view.collidepoint(rock.cell):
                wave = math.sin(math.tau * (now / _PULSE + RUNES.index(rock.rune) * 0.41))
                self._stage.shine(self._stage.rocks[rock.cell], 1.15 + round(3 * wave) * 0.13)

    def _stir_miner(self, now: float) -> None:
        miner = self._stage.miner
        self._stage.shine(miner, _FLICKER[int(chance(self._beats // 4, 0) * len(_FLICKER))])
        turn, moment = divmod(now, _GLANCES)
        gaze = (Gaze.BACK, Gaze.UP)[int(turn) % 2] if 7 < moment < 8.3 else Gaze.AHEAD
        if moment % 3.4 > 3.25:
            gaze = Gaze.BLINK
        breath = round(1 - math.cos(math.tau * now / _BREATH))
        if (mien := miner.mien._replace(breath=breath, gaze=gaze)) != miner.mien:
            miner.mien = mien
            self._stage.wake(miner)

    def _begin_glint(self, state: State, in_view: Rect) -> None:
        bare = state.crystals - self._stage.rocks.keys()
        if crystals := sorted(filter(in_view.collidepoint, bare)):
            x, y = self._dice.choice(crystals)
            place = x + self._dice.uniform(-0.18, 0.1), y + self._dice.uniform(-0.25, 0.15)
            self._add(((place, 0.42 * math.sin(math.pi * i / 12)) for i in range(1, 12)), WHITE)

    def _begin_drip(self, state: State, in_view: Rect) -> None:
        level = self._stage.level

        def is_air(cell: Cell) -> bool:
            things = (state.earth, state.crystals, self._stage.rocks, (state.player, *level.exits))
            return not level.is_wall(cell) and not any(cell in cells for cells in things)

        view = in_view.clip(0, 0, level.width, level.height)
        cells = ((x, y) for x in range(view.x, view.right) for y in range(view.y, view.bottom))
        if ceilings := [(x, y) for x, y in cells if level.is_wall((x, y - 1)) and is_air((x, y))]:
            x, top = self._dice.choice(ceilings)
            depth = next(
                (i for i in range(_LONGEST_DRIP) if not is_air((x, top + i))), _LONGEST_DRIP
            )
            self._add(_drip(x + self._dice.uniform(-0.3, 0.3), top - 0.42, depth - 0.14), _WATER)

    def _add(self, frames: _Frames, colour: Colour) -> None:
        piece = self._stage.put(signs.speck(1, colour), next(frames)[0], Layer.SIGN)
        self._specks[piece] = frames, colour

    def _move_speck(self, piece: Piece) -> None:
        frames, colour = self._specks[piece]
        if frame := next(frames, None):
            piece.place, size = frame
            piece.image = signs.speck(max(2, round(size * piece.cell)), colour, colour == WHITE)
            self._stage.wake(piece)
        else:
            del self._specks[piece]
            self._stage.remove(piece)


def _drip(x: float, top: float, depth: float) -> _Frames:
    """A drop swells under the ceiling, falls, and is gone."""
    for beat in range(24):
        yield (x, top + beat / 800), 0.03 + beat / 500
    for beat in count():
        if (fallen := 0.022 * beat * beat) > depth:
            break
        yield (x, top + 0.03 + fallen), 0.075
    for size in (0.1, 0.07, 0.04):
        yield (x, top + depth), size
