"""Playing a lesson: its examples with much help, then fresh positions with less.

Until a position is done, input goes to the reader, the pencil, and then the commands and buttons.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect
from pygame.event import Event

from resonance_cave.corral.exercises import Exercise
from resonance_cave.corral.model import Cells, Marks, Puzzle, in_reading_order
from resonance_cave.corral.rules import sight
from resonance_cave.corral.steps import Technique
from resonance_cave.corral.techniques import PATTERNS
from resonance_cave.jobs import Job, Worker
from resonance_cave.scenes.ahead import Ahead
from resonance_cave.scenes.consent import ask_once_to_save
from resonance_cave.scenes.corral import keys
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.guide import controls_in_brief
from resonance_cave.scenes.corral.lessons import tutor
from resonance_cave.scenes.corral.lessons.attempt import Attempt, Help
from resonance_cave.scenes.corral.lessons.syllabus import Lesson
from resonance_cave.scenes.corral.pencil import Pencil, Stroke
from resonance_cave.scenes.corral.reader import Reader
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.supply import fresh_seed
from resonance_cave.scenes.corral.view.diagram import Diagram, sight_layers
from resonance_cave.scenes.corral.view.grid import GridView, square_size
from resonance_cave.scenes.corral.view.note import Note, NotePlate
from resonance_cave.scenes.corral.view.slides import Slide
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Pointer, Press
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import cut_bottom, cut_right, cut_top
from resonance_cave.shell.widgets import ActionButton, Button, Label, ProgressBar, Widget
from resonance_cave.tasks.corral import make_exercise
from resonance_cave.words import _, pgettext
from resonance_cave.words.corral import aloud, technique_words
from resonance_cave.words.corral import keys as key_words
from resonance_cave.words.corral import lessons as words

# A dot is reached by way of rock, so a wrong mark is given this long to be turned again.
PATIENCE_SECONDS = 0.9


def _exercises(game: Game) -> Ahead[Technique, Exercise]:
    def order(worker: Worker, technique: Technique) -> Job[Exercise]:
        return worker.submit(make_exercise, technique, fresh_seed())

    return Ahead(order, game.background_worker, game.worker)


class LessonPage(PuzzlePage):
    """In a course, `onward` follows it. Otherwise it leads back to the screen beneath."""

    board: ScreenBoard
    reader: Reader

    def __init__(
        self, game: Game, lesson: Lesson, onward: Callable[[], None] | None = None
    ) -> None:
        super().__init__(game)
        self.lesson, self._onward = lesson, onward
        self.board = ScreenBoard(game, lambda: self.puzzle, self.diagram)
        self.pencil = Pencil(game, self.board, self)
        self.reader = Reader(
            game, self.board, lambda: Sheet(self.marks), lambda: self.slide, self._place
        )
        self.parts = (self.pencil,)
        self._last_said = ""
        self.round = 0
        self._set(lesson.examples[0].exercise())

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.exercise.puzzle

    @property
    def marks(self) -> Marks:
        return self.pencil.stroke.marks if self.pencil.stroke else self.attempt.marks

    @property
    def locked(self) -> Cells:
        return self.attempt.given

    @property
    def finished(self) -> bool:
        return self.attempt.done and self.round + 1 >= self.lesson.rounds

    @property
    def slides(self) -> list[Slide]:
        return tutor.slides(self.attempt, judging=self._patience <= 0 and not self.pencil.stroke)

    @property
    def slide(self) -> Slide:
        slides = self.slides
        return slides[self._page % len(slides)]

    # From one position to the next.

    def _set(self, exercise: Exercise) -> None:
        self.attempt = Attempt(exercise, self._first_help(exercise))
        self._history = History(exercise.marks)
        self._patience, self._page = 0.0, 0
        self.reader.forget()
        framed = self.attempt.help is Help.SQUARES
        self.board.cursor = in_reading_order(self.attempt.missing)[0] if framed else (0, 0)
        if self.lesson.technique:
            self.game.shared(_exercises).prepare_only(self.lesson.technique)

    def _first_help(self, exercise: Exercise) -> Help:
        technique, practised = self.lesson.technique, self.round - len(self.lesson.examples)
        if not exercise.steps:
            return Help.WHERE
        if practised < 0 or technique is Technique.WHAT_IF:
            return Help.SQUARES
        return Help.WHERE if practised == 0 or technique in PATTERNS else Help.NONE

    def _next(self) -> None:
        examples, technique = self.lesson.examples, self.lesson.technique
        if self.round + 1 < len(examples):
            self._begin_round(examples[self.round + 1].exercise())
        elif technique and not self.wait.busy:
            job = self.game.shared(_exercises).take(technique)
            self.wait.begin(_("Making a position"), job, self._begin_round, _("No position"))

    def _begin_round(self, exercise: Exercise) -> None:
        self.round += 1
        self._set(exercise)
        self.resize()
        self.refresh()
        self.game.fade_in()
        self.game.narrator.say_cursor()

    def _leave_by(self, way: Callable[[], None]) -> None:
        if self.lesson.is_finished(self.game.store):
            ask_once_to_save(self.game, way)
        else:
            way()

    def back(self) -> None:
        self._leave_by(self.game.pop)

    # Marks and help.

    def write(self, marks: Marks) -> None:
        self._history.add(marks)
        self.attempt.mark(marks)
        self._patience, self._page = PATIENCE_SECONDS, 0
        if self.finished:
            self.lesson.finish(self.game.store)
        if self.attempt.done:
            self.focus = ""
            self.game.audio.play("win" if self.finished else "collect")

    def keep_stroke(self, stroke: Stroke) -> None:
        if stroke.marks != self.attempt.marks:
            self.write(stroke.marks)
        elif stroke.first in self.puzzle.clues:
            self.game.speech.say(_("A number is always cave."))

    def intercept_key(self, event: Event) -> bool:
        return not self.pencil.stroke and self.reader.intercept_key(event)

    def press(self, press: Press) -> None:
        if self.attempt.done:
            super().press(press)
        elif not self.pencil.stroke and self.reader.press(press):
            return
        elif not self.pencil.press(meant := keys.meaning(keys.LEARNING, press)):
            self._command(meant)

    def release(self, action: Action) -> None:
        self.pencil.release(keys.LEARNING.get(action, action))

    def point(self, pointer: Pointer) -> bool:
        return (not self.attempt.done and self.pencil.point(pointer)) or super().point(pointer)

    def _command(self, press: Press) -> None:
        match press.action:
            case Action.HINT:
                self._hint()
            case Action.UNDO | Action.REDO:
                self._history.undo() if press.action is Action.UNDO else self._history.redo()
                self.write(self._history.now)
            case Action.RESTART:
                self.write(self.attempt.exercise.marks)
            case Action.PREVIOUS_PAGE | Action.NEXT_PAGE:
                self._page += 1 if press.action is Action.NEXT_PAGE else -1
            case _:
                super().press(press)

    def _hint(self) -> None:
        """It rubs out wrong marks first, since no reason can be shown over them.

        Once the reason is showing, it turns that reason's pages.
        """
        marks, wrong = self.attempt.marks, self.attempt.wrong
        page = self._page + (self.attempt.help is Help.REASON and not wrong)
        if self.lesson.technique is Technique.WHAT_IF:
            self.write(self.attempt.exercise.marks)
        elif wrong:
            self.write(Marks(marks.rock - wrong, marks.cave - wrong))
        self.attempt.help_more()
        self._page = page
        self.game.audio.play("hint")
        self.game.speech.tell(self._spoken_note)  # even if there is no more to tell

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._patience > 0:
            self._patience -= seconds
            if self._patience <= 0:
                self.refresh()

    # What is said.

    def _spoken_note(self) -> str:
        slides = tutor.slides(self.attempt, judging=True, by_ear=True)
        page = self._page % len(slides)
        turning = key_words.pages(self.game.control_names()) if len(slides) > 1 and not page else ""
        is_slip = self.attempt.wrong and not self.attempt.is_supposing
        mending = key_words.mending(self.game.control_names()) if is_slip else ""
        return joined([slides[page].note.spoken(), turning, mending])

    def spoken_messages(self) -> list[str]:
        # While a mark may be on its way to becoming a dot, the tutor has nothing new to say.
        if not (self.pencil.stroke or (self.attempt.wrong and self._patience > 0)):
            self._last_said = self._spoken_note()
        if self.attempt.done:
            return [self._last_said, self._place() if self.finished else ""]
        is_brief, keys = self.game.speech.is_brief, self.game.control_names()
        grid = "" if is_brief else aloud.rows(self.puzzle, self.attempt.exercise.marks)
        idea = self._spoken_idea() if self.round == 0 or not self.lesson.technique else ""
        is_whole_puzzle = not self.attempt.exercise.steps
        counts = key_words.counts() if is_whole_puzzle and not is_brief else ""
        return [
            joined([self._place(), idea, counts, aloud.size(self.puzzle), grid]),
            self._last_said,
            "" if is_brief or self.round else key_words.jumping(keys),
            "" if is_brief or self.attempt.help > Help.WHERE else key_words.finding(keys),
            "" if is_brief or self.round else key_words.first_keys(keys),
        ]

    def spoken_keys(self) -> list[str]:
        if self.attempt.done:
            return super().spoken_keys()
        keys = self.game.control_names()
        return [
            key_words.counts(),
            key_words.marking(keys),
            key_words.pages(keys) if len(self.slides) > 1 else "",
            key_words.reading(self.game.control_names()),
            key_words.whereabouts(self.game.control_names()),
            key_words.leaving(keys),
        ]

    def spoken_text(self) -> list[str]:
        return [self._place(), self._spoken_idea(), self.reader.grid(), self._spoken_note()]

    # What is shown.

    def _area(self) -> Rect:
        area = self.ui.page(1000)
        return area.inflate(0, min(0, self.ui.px(640) - area.height))

    def resize(self) -> None:
        px, stage = self.ui.px, self._area()
        self.header(stage, "")
        panel = cut_right(stage, stage.width * 43 // 100, px(14))
        self._footnote = cut_bottom(stage, px(56), px(6))
        grid = GridView(self.puzzle, square_size(self.puzzle, stage.size))
        grid.rect.midtop = stage.midtop
        self._footnote.y = grid.rect.bottom + px(6)
        self.board.place(grid, stage, panel)

    def diagram(self) -> Diagram:
        diagram, attempt = self.slide.diagram, self.attempt
        if attempt.done:
            return diagram
        if self.pencil.stroke and not attempt.is_supposing:
            diagram = replace(diagram, marks=self.marks)
        counting = self.lesson.technique is None and attempt.exercise.steps and not attempt.wrong
        pointed_at = (
            self.puzzle.clues.keys() & {self.board.cursor} if self.pencil.on_board else set()
        )
        for cell in pointed_at or (attempt.step.numbers if counting else ()):
            diagram = diagram.under(*sight_layers(sight(self.puzzle, self.marks, cell)))
        return self.pencil.with_cursor(diagram)

    def build(self) -> list[Widget]:
        back, *heading = self.header(self._area(), words.lesson_name(self.lesson.technique))
        if isinstance(back, Button):
            back.focusable = self.attempt.done
        area = self.board.panel.copy()
        return [
            *self._progress(cut_top(area, self.ui.px(24), self.ui.px(8))),
            *(self._ways_on(area) if self.attempt.done else self._commands(area)),
            *self._notes(area),
            Label(self._footnote, controls_in_brief(self.game), 15, align="centre"),
            back,
            *heading,
        ]

    def _place(self) -> str:
        if self.round + self.attempt.done >= self.lesson.rounds:
            return _("Lesson finished")
        return _("Part {part} of {parts}").format(part=self.round + 1, parts=self.lesson.rounds)

    def _spoken_idea(self) -> str:
        return self._idea(dot_key=self.game.key_label(Action.DIG)).spoken()

    def _idea(self, dot_key: str = "") -> Note:
        technique = self.lesson.technique
        heading, said = (
            (_("The idea"), technique_words(technique).idea)
            if technique
            else words.rule(self.round, dot_key)
        )
        return Note(heading, said, "book", theme.CRYSTAL)

    def _progress(self, box: Rect) -> list[Widget]:
        rounds, px = self.lesson.rounds, self.ui.px
        bar = cut_right(box, box.width * 2 // 5, px(8))
        share = (self.round + self.attempt.done) / rounds
        return [
            Label(box, self._place(), 15, theme.GOLD, bold=True),
            ProgressBar(bar.inflate(0, px(10) - bar.height), share),
        ]

    def _notes(self, area: Rect) -> list[Widget]:
        """The idea stays above the tutor's note for as long as there is room for both."""
        ui = self.ui
        idea = NotePlate(area, self._idea(), 17).fitted(ui)
        note = NotePlate(area, self.slide.note, 17).fitted(ui)
        if idea.rect.height + ui.px(8) + note.rect.height > area.height:
            if self.attempt.done or self.attempt.wrong or self.attempt.help is Help.REASON:
                return [note]
            room = area.move_to(height=area.height - note.rect.height - ui.px(8))
            idea = replace(idea, rect=room)
        note.rect.y = idea.rect.bottom + ui.px(8)
        return [idea, note]

    def _commands(self, area: Rect) -> list[Widget]:
        rows = [
            [
                (Action.UNDO, _("Undo"), "undo"),
                (Action.RESTART, _("Restart"), "restart"),
                (Action.HINT, _("Hint"), "hint"),
            ]
        ]
        if len(self.slides) > 1:
            rows += [
                [
                    (Action.PREVIOUS_PAGE, _("Previous"), "left"),
                    (Action.NEXT_PAGE, _("Next"), "right"),
                ]
            ]
        px, key = self.ui.px, self.game.key_label
        return [
            ActionButton(
                box, label, action, symbol, shortcut=key(keys.key_for(keys.LEARNING, action))
            )
            for row in rows
            for box, (action, label, symbol) in zip(
                theme.columns(cut_bottom(area, px(50), px(6)), len(row), px(6)), row, strict=True
            )
        ]

    def _ways_on(self, area: Rect) -> list[Widget]:
        row = partial(cut_bottom, area, self.ui.px(46), self.ui.px(6))
        if not self.finished:
            return [Button(row(), _("Next"), self._next, "right", name="next", primary=True)]
        more = []
        if self.lesson.technique:
            more = [Button(row(), _("Practise more"), self._next, "plus", name="more")]
        label = pgettext("a course", "Carry on") if self._onward else _("Back to your puzzle")
        leave = partial(self._leave_by, self._onward or self.game.pop)
        return [Button(row(), label, leave, "play", name="onward", primary=True), *more]
