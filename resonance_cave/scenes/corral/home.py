"""Cave Puzzle's first screen: the puzzle in hand, the choice of a new one, and the way onward."""

from functools import partial

from pygame import Rect, Surface

from resonance_cave.corral.model import MAX_SIDE, MIN_SIDE, Difficulty, Position
from resonance_cave.scenes import calendar
from resonance_cave.scenes.corral import printing
from resonance_cave.scenes.corral.course import Course, progress_sentence, spoken_progress
from resonance_cave.scenes.corral.daily import open_calendar
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.corral.lessons.syllabus import SYLLABUS, unfinished
from resonance_cave.scenes.corral.play.screen import play, start_new_puzzle
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.session import days
from resonance_cave.scenes.corral.session.hand import PuzzleInHand, caption
from resonance_cave.scenes.corral.session.supply import chosen_kind, prepare_puzzle
from resonance_cave.scenes.corral.view.chip import Chip
from resonance_cave.scenes.corral.view.diagram import Diagram
from resonance_cave.scenes.corral.view.examples import showpiece
from resonance_cave.scenes.corral.view.grid import picture_of
from resonance_cave.scenes.game import Game, Place
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_left, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Stepper, Toggle, Widget
from resonance_cave.words import _
from resonance_cave.words.difficulty import difficulty_name

_PRESETS = (5, 7, 10, 12, 15)
_SIDES = tuple(str(side) for side in range(MIN_SIDE, MAX_SIDE + 1))


def _about() -> str:
    return _("Each number counts the cave it can see. Find the rock, by reasoning alone.")


class Home(PuzzlePage):
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._hand = game.shared(PuzzleInHand)
        self._picture: Surface | None = None
        self._pictured: Position | None = None
        self.resume()

    def resume(self) -> None:
        super().resume()
        prepare_puzzle(self.game)
        if self._picture is None or self._pictured is not self._hand.position:
            self._picture, self._pictured = None, self._hand.position
            start = "lessons" if self._is_new else "new-puzzle"
            self.focus = "continue" if self._hand.position else start

    @property
    def _is_new(self) -> bool:
        """The player has no puzzle in hand, has won none, and has lessons still to take."""
        store = self.game.store
        return bool(unfinished(store)) and not (self._hand.position or days.has_won(store))

    def resize(self) -> None:
        self._picture = None

    def build(self) -> list[Widget]:
        game, px, area = self.game, self.ui.px, self.ui.page(960)
        area.inflate_ip(0, min(0, px(620) - area.height))
        header = self.header(area, _("Cave Puzzle"))
        solver, sheet, guide = theme.columns(cut_bottom(area, px(48), px(12)), 3, px(12))
        left = cut_left(area, area.width * 43 // 100, px(12))
        open_solver = partial(game.open, Place.PUZZLE_SOLVER)
        open_printing = partial(printing.open_print_box, self)
        return [
            *self._lessons_and_daily(left),
            *self._in_hand(left),
            *self._chooser(area),
            Button(solver, _("Solver"), open_solver, "grid", name="solver"),
            Button(sheet, _("Print a sheet"), open_printing, "print", name="print"),
            Button(guide, _("How to play"), partial(open_guide, game), "question", name="guide"),
            *header,
        ]

    def introduction(self) -> list[str]:
        return [_about()] if self._is_new else []

    def spoken_text(self) -> list[str]:
        """Each chip says its own heading, and Continue its puzzle."""
        position = self._hand.position
        said_twice = _("Size"), _("Difficulty"), caption(position) if position else ""
        return [text for text in super().spoken_text() if text not in said_twice]

    def _lessons_and_daily(self, area: Rect) -> list[Widget]:
        game, row = self.game, partial(cut_bottom, area, self.ui.px(48), self.ui.px(8))
        begun = len(unfinished(game.store)) < len(SYLLABUS)
        daily = Button(
            row(),
            _("Puzzle of the day"),
            partial(open_calendar, game),
            days.badge(game.store, calendar.today()) or "calendar",
            name="daily",
            align="left",
        )
        lessons = Button(
            row(),
            _("New here? Take the lessons") if self._is_new and not begun else _("Lessons"),
            lambda: game.push(Course(game)),
            "book",
            name="lessons",
            primary=self._is_new,
            note=progress_sentence(game) if begun else "",
            said_note=spoken_progress(game) if begun else "",
            align="left",
        )
        return [lessons, daily]

    def _in_hand(self, box: Rect) -> list[Widget]:
        px, position = self.ui.px, self._hand.position
        inside = box.inflate(-px(32), -px(32))
        below: list[Widget]
        if position:
            diagram = Diagram(position.puzzle, position.marks)
            button, resume = cut_bottom(inside, px(52), px(6)), partial(play, self.game, position)
            said = ", ".join((_("Continue"), caption(position)))
            below = [
                Button(button, _("Continue"), resume, "pencil", name="continue", said=said),
                Label(cut_bottom(inside, px(30)), caption(position), 16, align="centre"),
            ]
        else:
            diagram = showpiece()
            below = [Label(cut_bottom(inside, px(72)), _about(), 16, theme.MUTED, align="centre")]
        self._picture = self._picture or picture_of(diagram, inside.size, px(72))
        return [Plate(box), Picture(inside, self._picture), *below]

    def _chooser(self, box: Rect) -> list[Widget]:
        px, (width, height, difficulty) = self.ui.px, chosen_kind(self.game)
        inside = box.inflate(-px(32), -px(32))
        start = cut_bottom(inside, px(52), px(8))
        symmetric = cut_bottom(inside, px(42), px(2))
        air = (inside.height - px(280)) // 4

        def heading(name: str) -> Label:
            return Label(cut_top(inside, px(26), px(4)), name, 15, theme.MUTED, bold=True)

        def row(count: int, gap: int) -> list[Rect]:
            return theme.columns(cut_top(inside, px(44), gap), count, px(6))

        widgets: list[Widget] = [Plate(box), heading(_("Size"))]
        for place, side in zip(row(len(_PRESETS), px(6) + air), _PRESETS, strict=True):
            choose = partial(self._choose, corral_width=side, corral_height=side)
            label, chosen = f"{side}×{side}", width == height == side
            said = ", ".join((_("Size"), label))
            widgets.append(
                Chip(place, label, choose, name=f"side-{side}", said=said, chosen=chosen)
            )
        widgets.append(heading(_("Custom size")))
        across, down = row(2, px(6) + air)
        set_width, set_height = partial(self._side, "width"), partial(self._side, "height")
        widgets += [
            Stepper(across, _("Wide"), _SIDES, width - MIN_SIDE, set_width, name="wide"),
            Stepper(down, _("High"), _SIDES, height - MIN_SIDE, set_height, name="high"),
            heading(_("Difficulty")),
        ]
        for place, level in zip(row(len(Difficulty), px(4)), Difficulty, strict=True):
            choose = partial(self._choose, corral_difficulty=level.value)
            label, chosen = difficulty_name(level), level is difficulty
            said = ", ".join((_("Difficulty"), label))
            widgets.append(Chip(place, label, choose, name=level, said=said, chosen=chosen))
        about = {
            Difficulty.EASY: _("Simple counting, and the shape of the cave."),
            Difficulty.MEDIUM: _("You will have to add up a number's four arms."),
            Difficulty.HARD: _("You will need the patterns that numbers make together."),
        }[difficulty]
        return [
            *widgets,
            Label(inside, about, 15, theme.MUTED, align="centre"),
            Toggle(
                symmetric,
                _("Symmetric layout"),
                self.game.settings.corral_symmetric,
                lambda on: self._choose(corral_symmetric=on),
                name="symmetric",
            ),
            Button(
                start,
                _("New Puzzle"),
                partial(start_new_puzzle, self),
                "play",
                name="new-puzzle",
                said=", ".join(
                    (_("New Puzzle"), f"{width} × {height}", difficulty_name(difficulty))
                ),
                primary=not self._is_new,
            ),
        ]

    def _side(self, name: str, index: int) -> None:
        self._choose(**{f"corral_{name}": MIN_SIDE + index})

    def _choose(self, **settings: object) -> None:
        self.wait.cancel()
        self.game.change_settings(**settings)
        prepare_puzzle(self.game)
