"""The last screen: the regions that were passed through, and who and what made the game."""

from pygame import Rect, Surface

from resonance_cave.chapters import Chapter
from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.journey.chimes import Chimes
from resonance_cave.scenes.gravity.journey.tally import tally
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.gravity.view.art.landmarks import HEIGHT, WIDTH, landmark
from resonance_cave.scenes.gravity.view.art.vista import starfield
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Widget
from resonance_cave.words import _

_LIBRARIES = (
    "Python, pygame-ce, SDL, pytmx, platformdirs, clingo,\n"
    "chardet, python-bidi, pydyf, Zstandard, AccessKit, Prism, Tiled"
)


def _credits() -> list[tuple[str, str]]:
    return [
        (
            _("Design, caves, code and words"),
            _("The work of AI models, which also drew the art and composed the music, in code."),
        ),
        (_("Built with"), _LIBRARIES),
        (_("Lettering"), "Atkinson Hyperlegible, Braille Institute of America"),
    ]


class Credits(Screen):
    """The landmarks light up one after another, each to a note."""

    music = "title"
    _sky: Surface

    def __init__(self, game: Game, chapter: Chapter) -> None:
        super().__init__(game)
        self._region, self._journey = chapter.region, game.shared(Journey)
        self._standing = self._journey.standing()
        self._sights = [sight for c in self._journey.chapters if (sight := c.region.landmark)]
        self._chimes, self._lit = Chimes(game.audio), 0
        notes = [f"rune_{rune}" for rune in (*RUNES, *RUNES[-2::-1])][: len(self._sights) - 1]
        self._chimes.ring([*notes, "chord_f"], 0.45, after=0.8)

    def resize(self) -> None:
        self._sky = starfield(self.ui.size, self._region)

    def tick(self, seconds: float) -> None:
        if self._chimes.tick(seconds):
            self._lit += 1
            self.refresh()

    def paint_background(self, surface: Surface) -> None:
        surface.blit(self._sky)

    def introduction(self) -> list[str]:
        return [self._tally(), *(f"{role}: {names}" for role, names in _credits())]

    def _tally(self) -> str:
        return tally(self._journey.stops, self._standing, self.game.store)

    def build(self) -> list[Widget]:
        px, excess = self.ui.px, self.ui.text_excess
        area = self.ui.centred(760 * excess, 568)
        leave = cut_bottom(area, px(44), px(6)).inflate(-px(500), 0)
        thanks = _("Thank you for playing")
        widgets: list[Widget] = [
            Label(cut_top(area, px(56)), thanks, 40, theme.GOLD, bold=True, align="centre"),
            Label(cut_top(area, px(28), px(8)), self._tally(), 16, align="centre"),
            *self._parade(cut_top(area, px(196 / excess), px(16))),
        ]
        height = area.height
        for share, (role, names) in zip((0.3, 0.45, 0.25), _credits(), strict=True):
            box = cut_top(area, round(height * share))
            title = cut_top(box, self.ui.font(19))
            widgets.append(Label(title, role, 14, self._region.light, bold=True, align="centre"))
            widgets.append(Label(box, names, 15, align="centre", top=True))
        return [*widgets, Button(leave, _("Level map"), self.back, "map", name="map", primary=True)]

    def _parade(self, room: Rect) -> list[Widget]:
        across = max(1, -(-len(self._sights) // 2))
        boxes = [
            box
            for row in theme.rows(room, 2, self.ui.px(8))
            for box in theme.columns(row, across, 0)
        ]
        height = min(boxes[0].height, boxes[0].width * HEIGHT // WIDTH)
        lit = len(self._sights) if self.game.settings.reduced_motion else self._lit
        return [
            Picture(box, landmark(sight, height, 1 if index < lit else 0.15))
            for index, (box, sight) in enumerate(zip(boxes, self._sights, strict=False))
        ]
