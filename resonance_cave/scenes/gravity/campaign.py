"""The eighteen levels, and how far the player has come."""

from functools import partial

from resonance_cave import resources
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.ending import Ending
from resonance_cave.scenes.gravity.play import Play
from resonance_cave.scenes.gravity.session import LAST_LEVEL
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.shell.scene import Scene
from resonance_cave.tiled import load_level


class Campaign:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.entries = []
        for index, path in enumerate(resources.campaign_files()):
            level = load_level(path)
            key, onward = f"campaign/{level.id or path.stem}", partial(self._go_on, index)
            self.entries.append(Entry(level, key, level.title, str(index + 1), onward))

    def finished(self, index: int) -> bool:
        return self.entries[index].score(self._game.store) is not None

    def unlocked(self, index: int) -> bool:
        return index == 0 or self.finished(index - 1) or self.finished(index)

    def unfinished(self) -> bool:
        """There is a level still to win, or an attempt to take up."""
        current = self.current()
        return not self.finished(current) or self._left_part_way(current)

    def current(self) -> int:
        """The level that was left part way, or else the first that is not finished."""
        store, indices = self._game.store, range(len(self.entries))
        last = next((i for i in indices if self.entries[i].key == store.kept(LAST_LEVEL)), 0)
        if self._left_part_way(last) and self.unlocked(last):
            return last
        return next((i for i in indices if not self.finished(i)), last)

    def open(self, index: int) -> Play:
        self._game.store.keep(LAST_LEVEL, self.entries[index].key)
        return Play(self._game, self.entries[index])

    def _left_part_way(self, index: int) -> bool:
        attempt = self._game.store.attempt(self.entries[index].key)
        return bool(attempt and attempt.moves)

    def _go_on(self, index: int, finished: Scene) -> None:
        last = index + 1 == len(self.entries)
        following = Ending(self._game, self.entries) if last else self.open(index + 1)
        self._game.replace(finished, following)
