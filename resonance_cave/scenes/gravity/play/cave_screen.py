"""A screen whose middle is a cave."""

from pygame import Rect, Surface
from pygame.event import Event

from resonance_cave.gravity.model import Move, State
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.cursor import Cursor
from resonance_cave.scenes.gravity.play.hud import Hud
from resonance_cave.scenes.gravity.play.looking import Looking
from resonance_cave.scenes.gravity.play.voice import Voice
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.board import Board, board_for
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell.actions import Action, Pointer, Press
from resonance_cave.words import _
from resonance_cave.words.gravity.pictures import picture_with_notes
from resonance_cave.words.gravity.sight import Sight


class CaveScreen(Screen):
    hud: Hud
    board: Board

    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game)
        self.entry, self.run, self.music = entry, run, entry.region.music
        self.voice, self.cursor = Voice(self), Cursor(self)
        self.looking = Looking(self, self.cursor.enter)

    def shown_state(self) -> State:
        return self.run.state

    def sight(self) -> Sight:
        level = self.run.level
        shown = self.board.shown if self.entry.veiled else len(level.starts)
        return Sight(level, self.shown_state(), shown)

    def viewport(self) -> Rect:
        return self.hud.viewport

    def toast_room(self) -> Rect:
        return self.hud.message_box

    def resize(self) -> None:
        self.hud = Hud(self.game)
        self.board = board_for(self.game, self.entry, self.run.state, self.viewport())

    def make(self, move: Move) -> None:
        before = self.run.state
        if events := self.run.make(move):
            self.board.play(move, events, self.run.state)
            self.cursor.come_home()
            self.voice.follow(before, move, events)

    def intercept_key(self, event: Event) -> bool:
        return self.cursor.take_key(event)

    def press(self, press: Press) -> None:
        if not (self.cursor.press(press) or self.looking.press(press)):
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

    def spoken_name(self) -> str:
        return self.voice.name()

    def spoken_text(self) -> list[str]:
        return [*super().spoken_text(), *self.voice.whole_cave(self.cursor.chamber)]

    def spoken_keys(self) -> list[str]:
        return [super().spoken_keys()[0], *self.looking_keys()]

    def looking_keys(self) -> list[str]:
        words = _("{key} goes to the next chamber.").format(key=self.game.key_label(Action.LOOK))
        return [*self.cursor.keys(), words if self.board.shown > 1 else ""]

    def situation(self) -> str:
        rows = "\n".join(picture_with_notes(self.run.level))
        return f"level: {self.entry.key} ({self.entry.title})\n{rows}\nmoves: {self.run.moves}"
