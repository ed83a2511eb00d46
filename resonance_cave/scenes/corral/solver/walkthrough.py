"""A solved puzzle: its verdict, and then every deduction, forward and back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import Surface
from pygame.event import Event

from resonance_cave.corral.model import NO_MARKS, Mark, Marks, Position
from resonance_cave.corral.rules import is_answer
from resonance_cave.corral.search import Verdict
from resonance_cave.scenes.corral import keys, printing
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.play.screen import play
from resonance_cave.scenes.corral.reader import Reader
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.session.hand import PuzzleInHand
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign, answer_diagram
from resonance_cave.scenes.corral.view.grid import picture_of, square_size
from resonance_cave.scenes.corral.view.note import Note, NotePlate
from resonance_cave.scenes.corral.view.slides import Slide, step_slides
from resonance_cave.scenes.corral.zoom import Zoom
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Pointer, Press
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import Metrics, cut_bottom
from resonance_cave.shell.widgets import (
    ActionButton,
    Button,
    Control,
    Label,
    Picture,
    ProgressBar,
    Widget,
)
from resonance_cave.tasks.corral import Study
from resonance_cave.words import _, ngettext
from resonance_cave.words import corral as words
from resonance_cave.words.corral import keys as key_words
from resonance_cave.words.difficulty import difficulty_name


def play_instead(game: Game, position: Position, study: Study) -> None:
    def begin() -> None:
        if study.solution.verdict is Verdict.MULTIPLE:
            game.toasts.add(_("This puzzle has more than one answer. Any of them wins."))
        # A file may come with its answer already marked.
        marks = NO_MARKS if is_answer(position.puzzle, position.marks.rock) else position.marks
        graded = Position(position.puzzle, marks, study.difficulty or position.difficulty)
        play(game, graded, unaided=False)

    game.shared(PuzzleInHand).ask_to_give_up(begin)


@dataclass(frozen=True)
class _Stop:
    """A slide is worded only when it is reached, since a large grid has hundreds."""

    label: str
    slide: Callable[[], Slide]
    by_ear: Callable[[], Slide] | None = None


def _opening(study: Study) -> list[_Stop]:
    puzzle, solution = study.puzzle, study.solution
    said = words.describe_verdict(puzzle, solution)
    first = answer_diagram(puzzle, solution.answers[0])
    if solution.verdict is Verdict.MULTIPLE:
        legend = ((Sign.DIFFERENCE, _("Where they differ")),)
        note = Note(_("Several answers"), said, "question", theme.GOLD, legend)
        labels = _("Two answers"), _("The first answer"), _("The second answer")
        one, another = _two_answers(study)
        shown = zip(labels, (one, one, another), strict=True)
        return [_Stop(label, partial(Slide, diagram, note)) for label, diagram in shown]
    if solution.verdict is Verdict.UNKNOWN:
        return [_Stop(_("An answer"), partial(Slide, first, Note(_("No verdict"), said, "clock")))]
    lines = [said]
    if study.difficulty:
        lines.append(_("Difficulty: {name}").format(name=difficulty_name(study.difficulty)))
    if count := len(study.steps):
        invitation = ngettext(
            "It takes {count} step. Go forward to see it.",
            "It takes {count} steps. Go forward to see each one, with its reason.",
            count,
        )
        lines.append(invitation.format(count=count))
    note = Note(_("One answer"), "\n\n".join(lines), "tick", theme.GOOD)
    unheaded = note._replace(heading="")  # By ear, its words say that again at once.
    return [_Stop(_("The answer"), partial(Slide, first, note), partial(Slide, first, unheaded))]


def _two_answers(study: Study) -> list[Diagram]:
    differences = Layer(Sign.DIFFERENCE, study.solution.differences)
    return [
        answer_diagram(study.puzzle, rock).under(differences) for rock in study.solution.answers
    ]


def _stops(study: Study) -> list[_Stop]:
    puzzle, stops, marks = study.puzzle, _opening(study), NO_MARKS
    for number, step in enumerate(study.steps, 1):
        label = _("Step {number} of {count}").format(number=number, count=len(study.steps))
        stop = partial(_stop_at, partial(step_slides, puzzle, marks, step))
        stops.append(stop(label, 0))
        pages = len(step.chain) + 2 if step.fault else 0
        for page in range(1, pages + 1):
            part = _("{step}: part {page} of {pages}").format(step=label, page=page, pages=pages)
            stops.append(stop(part, page))
        marks = step.applied_to(marks)
    if study.steps:
        if study.solution.verdict is Verdict.UNIQUE:
            diagram = answer_diagram(puzzle, marks.rock)
            note = Note(_("Solved"), _("Every square is settled."), "tick", theme.GOOD)
        else:
            said = _("These marks hold in every answer. No technique settles another square.")
            diagram, note = Diagram(puzzle, marks), Note(_("As far as it goes"), said, "question")
        stops.append(_Stop(_("The end"), partial(Slide, diagram, note)))
    return stops


def _stop_at(slides: Callable[[bool], list[Slide]], label: str, page: int) -> _Stop:
    return _Stop(label, lambda: slides(False)[page], lambda: slides(True)[page])


@dataclass
class _Track(Control):
    """How far through the steps we are. A click goes to that place."""

    share: float
    on_seek: Callable[[float], None] = field(compare=False)

    def activate(self, place: tuple[int, int] | None) -> None:
        if place:
            self.on_seek((place[0] - self.rect.x) / self.rect.width)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        bar = self.rect.inflate(0, ui.px(14 if self.lit else 10) - self.rect.height)
        ProgressBar(bar, self.share).draw(surface, ui)


class Walkthrough(PuzzlePage):
    board: ScreenBoard
    reader: Reader

    def __init__(self, game: Game, position: Position, study: Study) -> None:
        super().__init__(game)
        self._position, self.study, self.puzzle = position, study, study.puzzle
        self.board = ScreenBoard(game, lambda: self.puzzle, self.diagram)
        self.zoom = Zoom(game, self.board, after=lambda: self.board.reveal_slide(self.slide))
        self.reader = Reader(game, self.board, self._sheet, lambda: self.slide)
        self.parts = (self.zoom,)
        self._stops = _stops(study)
        # Two answers side by side, which stand in for the board at the first stop.
        self._pair: list[Widget] = []
        self.at, self.slide = 0, self._stops[0].slide()

    def resize(self) -> None:
        self.board.lay_out(fixed_panel=True)
        self.zoom.restore()
        if self.study.solution.verdict is Verdict.MULTIPLE:
            gap = self.ui.px(10)
            halves = max(
                (theme.columns(self.board.stage, 2, gap), theme.rows(self.board.stage, 2, gap)),
                key=lambda halves: square_size(self.puzzle, halves[0].size),
            )
            self._pair = [
                Picture(half, picture_of(diagram, half.size, self.ui.px(80)))
                for half, diagram in zip(halves, _two_answers(self.study), strict=True)
            ]
            self.board.visible = self.at > 0

    def diagram(self) -> Diagram:
        return self.slide.diagram

    def _sheet(self) -> Sheet:
        """The marks with those that only signs show. What is supposed is on trial."""
        diagram = self.slide.diagram

        def painted(marks: Marks, sign: Sign, mark: Mark) -> Marks:
            return marks.painted(self.puzzle, diagram.cells(sign), mark)

        firm = painted(diagram.marks, Sign.LAMPLIGHT, Mark.CAVE)
        firm = painted(painted(firm, Sign.NEW_ROCK, Mark.ROCK), Sign.NEW_CAVE, Mark.CAVE)
        tried = painted(painted(firm, Sign.SUPPOSED_ROCK, Mark.ROCK), Sign.SUPPOSED_CAVE, Mark.CAVE)
        return Sheet(tried, checkpoint=Sheet(firm) if tried != firm else None)

    def introduction(self) -> list[str]:
        return [] if self.game.speech.is_brief else self.spoken_keys()[:1]

    def spoken_messages(self) -> list[str]:
        stop = self._stops[self.at]
        return [joined([stop.label, (stop.by_ear or stop.slide)().note.spoken()])]

    def spoken_focus(self) -> str:
        """That button is gold to invite a press, not because it is on."""
        return _("Next") if self.focus == Action.RIGHT else super().spoken_focus()

    def spoken_keys(self) -> list[str]:
        return [
            key_words.stepping(self.game.control_names()),
            key_words.reading(self.game.control_names()),
        ]

    def spoken_text(self) -> list[str]:
        return [*self.spoken_messages(), self.reader.grid()]

    def go_to(self, stop: int) -> None:
        stop = max(0, min(len(self._stops) - 1, stop))
        if stop != self.at:
            if self._pair and 0 in (stop, self.at):
                self.board.visible = stop > 0
                self.game.damage(self.board.stage)
            self.at, self.slide = stop, self._stops[stop].slide()
            self.board.reveal_slide(self.slide)
            self.reader.forget()
            self.game.audio.play("menu_move")
        else:
            self.game.speech.say(self._stops[stop].label)

    def intercept_key(self, event: Event) -> bool:
        action = self.game.keymap.bound_to(event.key, event.scancode)
        if action in (Action.HOME, Action.END):
            self.go_to(0 if action is Action.HOME else len(self._stops))
            return True
        return self.zoom.intercept_key(event) or self.reader.intercept_key(event)

    def point(self, pointer: Pointer) -> bool:
        return self.zoom.point(pointer) or super().point(pointer)

    def press(self, press: Press) -> None:
        press = keys.meaning(keys.STEPPING, press)
        stops = {
            Action.LEFT: self.at - 1,
            Action.RIGHT: self.at + 1,
            Action.FIRST_STEP: 0,
            Action.LAST_STEP: len(self._stops),
        }
        if press.shift and self.reader.press(press):
            return
        if press.action in stops:
            self.go_to(stops[press.action])
        else:
            super().press(press)

    def scroll(self, notches: int) -> None:
        self.go_to(self.at + notches)

    def build(self) -> list[Widget]:
        px, area, last = self.ui.px, self.board.panel.copy(), len(self._stops) - 1
        header = self.header(area, _("Solver"))
        share = cut_bottom(area, px(42), px(6))
        play_it = cut_bottom(area, px(42), px(12))
        first, earlier, later, end = theme.columns(cut_bottom(area, px(48), px(2)), 4, px(5))
        track = cut_bottom(area, px(24))
        label = cut_bottom(area, px(26), px(6))
        start_playing = partial(play_instead, self.game, self._position, self.study)

        def seek(share: float) -> None:
            self.go_to(round(share * last))

        zoom: list[Widget] = []
        if self.board.lens.closest and self.board.visible:
            box, share = theme.columns(share, 2, px(5))
            zoom.append(Button(box, _("Zoom"), self.zoom.cycle, "plus", name="zoom"))
        return [
            NotePlate(area, self.slide.note).fitted(self.ui),
            Label(label, self._stops[self.at].label, 15, bold=True, align="centre"),
            _Track(
                track,
                "",
                self.at / max(1, last),
                seek,
                name="track",
                focusable=False,
                said=_("Steps"),
            ),
            ActionButton(first, "", Action.FIRST_STEP, "first", said=_("The answer")),
            ActionButton(earlier, "", Action.LEFT, "left", said=_("Previous")),
            ActionButton(
                later,
                "",
                Action.RIGHT,
                "right",
                active=self.at < last,
                focusable=True,
                said=_("Next"),
            ),
            ActionButton(end, "", Action.LAST_STEP, "last", said=_("The end")),
            Button(play_it, _("Play it instead"), start_playing, "pencil", name="play"),
            Button(
                share, _("Share"), partial(printing.share, self, self.puzzle), "copy", name="share"
            ),
            *zoom,
            *header,
            *(() if self.board.visible else self._pair),
        ]
