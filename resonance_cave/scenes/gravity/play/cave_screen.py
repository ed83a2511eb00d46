"""A screen whose middle is a cave."""

from pygame import Rect, Surface

from resonance_cave.gravity.model import Move
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.hud import Hud
from resonance_cave.scenes.gravity.play.looking import Looking
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.board import Board, board_for
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell.actions import Pointer, Press
from resonance_cave.words.gravity.pictures import picture_with_notes


class CaveScreen(Screen):
    hud: Hud
    board: Board

    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game)
        self.entry, self.run, self.music = entry, run, entry.region.music
        self.looking = Looking(self)

    def viewport(self) -> Rect:
        return self.hud.viewport

    def toast_room(self) -> Rect:
        return self.hud.message_box

    def resize(self) -> None:
        self.hud = Hud(self.game)
        self.board = board_for(self.game, self.entry, self.run.state, self.viewport())

    def make(self, move: Move) -> None:
        if events := self.run.make(move):
            self.board.play(move, events, self.run.state)

    def press(self, press: Press) -> None:
        if not self.looking.press(press):
            super().press(press)

    def point(self, pointer: Pointer) -> bool:
        return super().point(pointer) or self.looking.point(pointer)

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
