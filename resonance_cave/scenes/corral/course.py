"""All the lessons, with a real puzzle to try wherever enough has been learnt for one."""

from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from resonance_cave.corral.model import Difficulty
from resonance_cave.corral.techniques import TECHNIQUES
from resonance_cave.scenes.corral.lessons.screen import LessonPage
from resonance_cave.scenes.corral.lessons.syllabus import RULES, SYLLABUS, Lesson, unfinished
from resonance_cave.scenes.corral.play.screen import start_new_puzzle
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.corral.view.examples import diagram_of
from resonance_cave.scenes.corral.view.grid import picture_of
from resonance_cave.scenes.game import Game
from resonance_cave.shell import text, theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics, cut_left, cut_right, cut_top
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.words import _
from resonance_cave.words.corral.lessons import lesson_name

_FIRST_SIDES = {Difficulty.EASY: 5, Difficulty.MEDIUM: 7, Difficulty.HARD: 7}
_LAST_LESSONS = {TECHNIQUES[one.technique].grade: one for one in SYLLABUS if one.technique}
# The lesson that completes each difficulty's techniques, and the side of a first puzzle.
_MILESTONES = {_LAST_LESSONS[grade]: (grade, side) for grade, side in _FIRST_SIDES.items()}
_COLUMNS = SYLLABUS[:5], SYLLABUS[5:9], SYLLABUS[9:]
# A milestone takes a row, and the rules take two.
_ROWS = max(sum(1 + (one in _MILESTONES or one is RULES) for one in column) for column in _COLUMNS)


def progress_sentence(game: Game) -> str:
    done = len(SYLLABUS) - len(unfinished(game.store))
    return _("{done} of {lessons}").format(done=done, lessons=len(SYLLABUS))


def spoken_progress(game: Game) -> str:
    """By ear, a bare "1 of 14" is a place in a list."""
    done = len(SYLLABUS) - len(unfinished(game.store))
    return _("{done} of {lessons} finished").format(done=done, lessons=len(SYLLABUS))


def _invitation(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: _("Play an easy puzzle"),
        Difficulty.MEDIUM: _("Play a medium puzzle"),
        Difficulty.HARD: _("Play a hard puzzle"),
    }[difficulty]


@dataclass
class _Card(Button):
    """A lesson's button: a picture of its position, its name, and a badge once it is finished."""

    picture: Surface = field(kw_only=True)

    def spoken_state(self) -> tuple[str, ...]:
        return (_("finished") if self.icon else "",)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui, theme.GOLD if self.primary else theme.RAISED)
        inside = self.rect.inflate(-ui.px(16), -ui.px(12))
        frame = cut_left(inside, self.picture.width, ui.px(10))
        surface.blit(self.picture, self.picture.get_rect(center=frame.center))
        if self.icon:
            badge = icon(self.icon, ui.px(22), theme.GOOD)
            surface.blit(badge, badge.get_rect(center=cut_right(inside, ui.px(24)).center))
        ink = theme.NIGHT if self.primary else theme.TEXT
        text.write(surface, self.label, inside, ui.font(16), ink, bold=True)


class Course(PuzzlePage):
    is_menu = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._pictures: dict[Lesson, Surface] = {}
        self.resume()

    def resume(self) -> None:
        super().resume()
        self._due = next(iter(unfinished(self.game.store)), None)
        if self._due:
            self.focus = self._due.name

    def resize(self) -> None:
        self._pictures.clear()

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page(1000)
        area.inflate_ip(0, min(0, px(640) - area.height))
        header = self.header(area, _("Lessons"), progress_sentence(self.game))
        headings = _("Counting"), _("Shape and sums"), _("Patterns")
        widgets: list[Widget] = []
        columns = theme.columns(area, len(_COLUMNS), px(14))
        for column, heading, lessons in zip(columns, headings, _COLUMNS, strict=True):
            widgets.append(
                Label(cut_top(column, px(26), px(4)), heading, 16, theme.GOLD, bold=True)
            )
            boxes = iter(theme.rows(column, _ROWS, px(6)))
            for lesson in lessons:
                box = next(boxes)
                widgets.append(
                    self._card(box.union(next(boxes)) if lesson is RULES else box, lesson)
                )
                if lesson in _MILESTONES:
                    widgets.append(self._milestone(next(boxes), *_MILESTONES[lesson]))
        return [*widgets, *header]

    def introduction(self) -> list[str]:
        return [spoken_progress(self.game)]

    def spoken_text(self) -> list[str]:
        shown = progress_sentence(self.game)
        return [*self.introduction(), *(text for text in super().spoken_text() if text != shown)]

    def _card(self, box: Rect, lesson: Lesson) -> _Card:
        if lesson not in self._pictures:
            side = min(box.height, box.width // 2) - self.ui.px(16)
            diagram = diagram_of(lesson.examples[0].rows.replace("x", "."))
            self._pictures[lesson] = picture_of(diagram, (side, side))
        return _Card(
            box,
            lesson_name(lesson.technique),
            partial(self._open, lesson),
            "tick" if lesson.is_finished(self.game.store) else "",
            picture=self._pictures[lesson],
            name=lesson.name,
            primary=lesson is self._due,
        )

    def _milestone(self, box: Rect, difficulty: Difficulty, side: int) -> Button:
        box, play = box.inflate(0, -self.ui.px(22)), partial(self._play, difficulty, side)
        return Button(box, _invitation(difficulty), play, "play", name=difficulty)

    def _open(self, lesson: Lesson) -> None:
        self.game.push(LessonPage(self.game, lesson, partial(self._after, lesson)))

    def _after(self, lesson: Lesson) -> None:
        self.game.pop_to(self)
        following = SYLLABUS[SYLLABUS.index(lesson) + 1 :]
        if lesson not in _MILESTONES:
            self._open(following[0])
            return
        difficulty, side = _MILESTONES[lesson]
        play = partial(self._play, difficulty, side)
        choices = [Choice(_invitation(difficulty), play, "play", name="play")]
        if following:
            body = _("Puzzles of this difficulty need no more than the lessons up to here.")
            onward = partial(self._open, following[0])
            choices.append(Choice(_("Next lesson"), onward, "book", name="next"))
        else:
            body = _(
                "That was the last technique. For a published puzzle, paste its puzz.link "
                "address or type it into the Solver."
            )
            choices.append(Choice(_("Back"), icon="left", name="back"))
        heading, emblem = _("Ready for a real one"), ("star", theme.GOLD)
        self.game.push(Dialog(self.game, heading, body, choices, emblem=emblem, width=460))

    def _play(self, difficulty: Difficulty, side: int) -> None:
        """It becomes the chosen kind, so that New Puzzle gives more of the same."""
        self.game.change_settings(
            corral_width=side, corral_height=side, corral_difficulty=difficulty.value
        )
        start_new_puzzle(self)
