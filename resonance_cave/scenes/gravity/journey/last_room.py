"""The room beneath the last level. Nothing can go wrong in it, and each push is answered."""

from dataclasses import replace

from resonance_cave.chapters import Chapter
from resonance_cave.gravity.events import Pushed
from resonance_cave.gravity.model import RUNES, Cell, Move
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.journey.chimes import Chimes
from resonance_cave.scenes.gravity.journey.credits import Credits
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.play.hud import Command
from resonance_cave.scenes.gravity.play.steering import Steering
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Pointer, Press
from resonance_cave.shell.widgets import Label, Widget
from resonance_cave.words import _

# The only way on pushes each rune in turn, and its partner draws near the exit in the hall.
ROOM = parse_picture(
    [
        "#################",
        "#@.a..b..c......#",
        "#####.##.##.###.#",
        "###############.#",
        "####.......####.#",
        "###.........###.#",
        "##...........##.#",
        "#.............#.#",
        "#.............#.#",
        "#cba...X...def#.#",
        "######.########.#",
        "######..f..e..d.#",
        "######.##.##.####",
        "#################",
    ]
)
_LAST_PHRASE = (*(f"rune_{rune}" for rune in RUNES), "chord_e", "chord_b", "chord_d", "chord_a")


class LastRoom(CaveScreen):
    def __init__(self, game: Game, chapter: Chapter) -> None:
        super().__init__(game, Entry(ROOM, region=replace(chapter.region, clarity=0.9)), Run(ROOM))
        self._chapter, self._steering, self._chimes = chapter, Steering(self), Chimes(game.audio)
        self._woken: list[str] = []
        self._sounding = ""
        self.cursor.go = self._walk_to_cursor

    def _walk_to_cursor(self, cell: Cell) -> bool:
        self._steering.walk_up_to(cell)
        return True

    def make(self, move: Move) -> None:
        before = self.run.state
        super().make(move)
        if self.run.state is before:
            return
        if not self.run.playing:
            self._chimes.ring(_LAST_PHRASE, 0.3, after=0.7)
        elif pushes := [event for event in self.run.last_events if isinstance(event, Pushed)]:
            self._answer(pushes[0].rock.rune)

    def _answer(self, rune: str) -> None:
        """The runes that are awake reply: falling to a first push, and rising to a second."""
        if rune in self._woken:
            phrase = [*(f"rune_{each}" for each in self._woken[:-1]), f"chord_{rune}"]
        else:
            self._woken.append(rune)
            phrase = [f"rune_{each}" for each in reversed(self._woken)]
        self._chimes.ring(phrase, 0.15, after=0.15)

    def press(self, press: Press) -> None:
        if self.cursor.press(press):
            return
        if press.action in (Action.BACK, Action.MENU):
            self.back()
        elif self.run.playing:
            self._steering.press(press)

    def point(self, pointer: Pointer) -> bool:
        on_a_button = super().point(pointer)
        self._steering.point(None if on_a_button else pointer)
        return on_a_button

    def back(self) -> None:
        self.game.replace(self, Credits(self.game, self._chapter))

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._steering.tick()
        if sound := self._chimes.tick(seconds):
            self._sounding = sound[-1]
        if not self.run.playing and not self._chimes.ringing:
            self.back()
        else:
            halos = [] if self.board.busy and self.run.playing else self._halos()
            self.board.set_markers([*halos, *self.cursor.markers()])

    def _halos(self) -> list[Marker]:
        """Round the runes that are awake, so that the music can be seen as well."""
        cell, markers = self.board.cell, []
        for rock in self.run.state.rocks:
            if rock.rune in self._woken:
                sings = self._chimes.ringing and rock.rune == self._sounding
                radius, opacity = (0.8, 1.0) if sings else (0.58, 0.45)
                ring = signs.ring(
                    round(cell * radius), cell // 14, RUNE_COLOURS[rock.rune], opacity
                )
                markers.append(Marker(ring, rock.cell))
        return markers

    def spoken_name(self) -> str:
        return _("The Root of the Sound")

    def introduction(self) -> list[str]:
        way = _(
            "Each stone that you push sings. Go right, then down, then left, each until a wall "
            "stops you. The exit is then 2 up and 1 right."
        )
        return [_("Nothing is left to solve. Walk on, and listen."), way]

    def spoken_keys(self) -> list[str]:
        leaving = _("{back} goes to the credits.").format(**self.game.control_names())
        return [self.introduction()[-1], *self.looking_keys(), leaving]

    def build(self) -> list[Widget]:
        line = self.hud.message_box
        heading = line.move_to(top=self.ui.px(10), height=line.top - self.ui.px(10))
        words = _("Nothing is left to solve. Walk on, and listen.")
        if len(self._woken) == len(RUNES):
            words = _("Every stone is singing.")
        return [
            Label(
                heading, self.spoken_name(), 32, self.entry.region.light, bold=True, align="centre"
            ),
            Label(line, words, 17, theme.MUTED, align="centre", top=True),
            *self.hud.steering(self._steering.armed),
            *self.hud.commands([Command(Action.MENU, _("Credits"), "last")], []),
        ]
