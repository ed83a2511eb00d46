"""A screen whose middle is a cave."""

from pygame import Rect, Surface

from resonance_cave.gravity.model import Move
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.hud import Hud
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.cave import CaveView
from resonance_cave.scenes.screen import Screen
from resonance_cave.words.gravity.pictures import picture_with_notes


class CaveScreen(Screen):
    hud: Hud
    board: CaveView

    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game)
        self.entry, self.run, self.music = entry, run, entry.region.music

    def viewport(self) -> Rect:
        return self.hud.viewport

    def toast_room(self) -> Rect:
        return self.hud.message_box

    def resize(self) -> None:
        self.hud = Hud(self.game)
        level, state = self.run.level, self.run.state
        self.board = CaveView(self.game, level, state, self.viewport(), self.entry.region)

    def make(self, move: Move) -> None:
        if events := self.run.make(move):
            self.board.play(move, events, self.run.state)

    def tick(self, seconds: float) -> None:
        self.board.tick(seconds)
        if self.game.scene is self:
            self.board.live(seconds)

    def before_drawing(self, ahead: float) -> None:
        self.board.before_drawing(ahead)

    def paint_background(self, surface: Surface) -> None:
        self.board.paint(surface)

    def situation(self) -> str:
        rows = "\n".join(picture_with_notes(self.run.level))
        return f"level: {self.entry.key} ({self.entry.title})\n{rows}\nmoves: {self.run.moves}"
