"""What the game's screens have in common."""

from pygame import Rect, Surface

from resonance_cave.scenes.art.slabs import stone_wall
from resonance_cave.scenes.game import Game
from resonance_cave.shell import theme
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import cut_left, cut_top
from resonance_cave.shell.widgets import Button, Label, Widget
from resonance_cave.words import _


class Screen(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)


class Page(Screen):
    """A screen of stone with a heading and a way back."""

    def paint_background(self, surface: Surface) -> None:
        surface.blit(stone_wall(self.ui))

    def header(self, area: Rect, heading: str, note: str = "") -> list[Widget]:
        """Cuts its room from the top of `area`.

        Put these last in the list of widgets, so that the focus does not begin on Back.
        """
        strip = cut_top(area, self.ui.px(42), self.ui.px(14))
        back = cut_left(strip, self.ui.wide(104), self.ui.px(18))
        widgets: list[Widget] = [Button(back, _("Back"), self.back, "left", name="back")]
        if note:
            box = theme.cut_right(strip, strip.width // 2)
            widgets.append(Label(box, note, 15, theme.MUTED, align="right"))
        return [*widgets, Label(strip, heading, 27, bold=True)]
