"""The timer's switch, and the table of best times."""

from pygame import Rect

from resonance_cave.corral.model import Difficulty, Puzzle
from resonance_cave.scenes.corral.session.timing import best_times, clock_face
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Plate, Toggle, Widget
from resonance_cave.words import _
from resonance_cave.words.difficulty import difficulty_name

_MOST_SIZES = 7
_ROW = 30


class TimesBox(Screen):
    """It lists the size of `puzzle`, and the sizes whose bests are the latest."""

    overlay = True

    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        super().__init__(game)
        self._size, self._bests = (puzzle.width, puzzle.height), best_times(game.store)
        latest = dict.fromkeys([self._size, *(kind[:2] for kind in reversed(self._bests))])
        self._sizes = sorted(list(latest)[:_MOST_SIZES])

    def build(self) -> list[Widget]:
        px, game = self.ui.px, self.game
        box = self.ui.centred(540, 350 + _ROW * len(self._sizes))
        inside = box.inflate(-px(48), -px(48))
        about = _(
            "The timer waits while the puzzle is out of sight. "
            "A best time needs the timer on, and no hint."
        )
        return [
            Plate(box, edge=theme.EDGE),
            Label(cut_top(inside, px(44), px(8)), _("Best times"), 26, bold=True, align="centre"),
            Toggle(
                cut_top(inside, px(42), px(6)),
                _("Show the timer"),
                game.settings.corral_timer,
                lambda on: game.change_settings(corral_timer=on),
                name="timer",
            ),
            Button(cut_bottom(inside, px(42), px(6)), _("Close"), self.back, name="close"),
            Label(cut_bottom(inside, px(92), px(2)), about, 15, theme.MUTED, align="centre"),
            *self._table(inside),
        ]

    def introduction(self) -> list[str]:
        return [
            f"{width} × {height}, {difficulty_name(grade)}, {clock_face(time)}"
            for (width, height, grade), time in sorted(self._bests.items())
            if (width, height) in self._sizes
        ]

    def _table(self, area: Rect) -> list[Widget]:
        px = self.ui.px
        cut_top(area, px(14))
        rows = [(theme.MUTED, [_("Size"), *map(difficulty_name, Difficulty)])]
        for width, height in self._sizes:
            times = (self._bests.get((width, height, grade)) for grade in Difficulty)
            faces = ["–" if time is None else clock_face(time) for time in times]
            colour = theme.GOLD if (width, height) == self._size else theme.TEXT
            rows.append((colour, [f"{width} × {height}", *faces]))
        return [
            Label(box, said, 16, colour, bold=True, align="centre")
            for colour, row in rows
            for box, said in zip(
                theme.columns(cut_top(area, px(_ROW)), len(row), 0), row, strict=True
            )
        ]
