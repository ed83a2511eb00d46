"""Chooses how a level is shown."""

from pygame import Rect

from resonance_cave.gravity.model import State
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.seen import chambers_seen
from resonance_cave.scenes.gravity.view.cave import CaveView
from resonance_cave.scenes.gravity.view.chambers import ChambersView
from resonance_cave.scenes.gravity.view.row import Row
from resonance_cave.scenes.gravity.view.shares import Shares

Board = CaveView | ChambersView


def board_for(game: Game, entry: Entry, state: State, viewport: Rect) -> Board:
    """Chambers too large to lie side by side are shown as one map, which scrolls."""
    level = entry.level
    if level.linked and (entry.veiled or Row(Shares(level).bounds, viewport, game.ui).is_readable):
        shown = chambers_seen(entry, game.store, state)
        return ChambersView(game, level, state, viewport, entry.region, shown)
    return CaveView(game, level, state, viewport, entry.region)
