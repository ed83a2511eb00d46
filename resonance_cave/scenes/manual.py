"""An illustrated manual: chapters on the left, cards of a picture and a few words on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import cut_left, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget
from resonance_cave.words import _


@dataclass(frozen=True)
class Figure:
    # Draws it no larger than the size it is given.
    draw: Callable[[tuple[int, int]], Surface]
    describe: Callable[[], str]


@dataclass(frozen=True)
class Card:
    heading: str
    words: str
    picture: Figure | None = None
    # An icon, for a card with no picture.
    symbol: str = ""
    # In place of words that need the picture.
    said: Callable[[], str] | None = None

    def spoken(self, *, with_picture: bool) -> str:
        words = self.said() if self.said else self.words
        is_told = self.said or not with_picture
        example = self.picture.describe() if self.picture and not is_told else ""
        return joined([self.heading, words, example and _("Example: {what}").format(what=example)])


@dataclass(frozen=True)
class Chapter:
    """Up to three cards with pictures fit, or six without."""

    title: str
    cards: Sequence[Card]


class Manual(Page):
    def __init__(self, game: Game, heading: str, chapters: Sequence[Chapter]) -> None:
        super().__init__(game)
        self._heading, self._chapters = heading, chapters
        self._names = [f"chapter-{number}" for number in range(len(chapters))]
        self._open = 0
        self._pictures: dict[Card, Surface] = {}

    def resize(self) -> None:
        self._pictures.clear()

    def scroll(self, notches: int) -> None:
        self._turn_to(max(0, min(len(self._chapters) - 1, self._open + notches)))

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page()
        if self.focus in self._names and not self.pointing:
            self._open = self._names.index(self.focus)
        header = self.header(area, self._heading)
        side = cut_left(area, self.ui.wide(176), px(14))
        pitch = min(px(50), (side.height + px(6)) // len(self._chapters))
        widgets: list[Widget] = [
            Button(
                cut_top(side, pitch - px(6), px(6)),
                chapter.title,
                partial(self._turn_to, number),
                name=self._names[number],
                primary=number == self._open,
                align="left",
            )
            for number, chapter in enumerate(self._chapters)
        ]
        cards = self._chapters[self._open].cards
        for card, box in zip(cards, theme.rows(area, len(cards), px(8)), strict=True):
            widgets += self._card(card, box)
        return widgets + header

    def spoken_focus(self) -> str:
        if self.focus in self._names and not self.pointing:
            return joined(self._chapter_aloud(with_pictures=False))
        return super().spoken_focus()

    def introduction(self) -> list[str]:
        return self.spoken_keys()

    def spoken_keys(self) -> list[str]:
        sentence = _("Up and down read the chapters, {read} adds the examples, {back} goes back.")
        return [sentence.format(**self.game.control_names())]

    def spoken_text(self) -> list[str]:
        return self._chapter_aloud(with_pictures=True)

    def _chapter_aloud(self, *, with_pictures: bool) -> list[str]:
        chapter = self._chapters[self._open]
        place = _("Chapter {number} of {count}").format(
            number=self._open + 1, count=len(self._chapters)
        )
        cards = (card.spoken(with_picture=with_pictures) for card in chapter.cards)
        return [chapter.title, place, *cards]

    def _turn_to(self, number: int) -> None:
        self._open, self.focus = number, self._names[number]

    def _card(self, card: Card, box: Rect) -> list[Widget]:
        px = self.ui.px
        widgets: list[Widget] = [Plate(box)]
        inside = box.inflate(-px(24), -px(16))
        if card.picture:
            frame = cut_left(
                inside,
                min(int(inside.width * 52 / self.ui.text_excess) // 100, inside.height * 3),
                px(16),
            )
            if card not in self._pictures:
                self._pictures[card] = card.picture.draw(frame.size)
            widgets.append(Picture(frame, self._pictures[card]))
        elif card.symbol:
            sign = icon(card.symbol, px(36), theme.CRYSTAL)
            widgets.append(Picture(cut_left(inside, px(60), px(12)), sign))
        size, lead = self.ui.font(16), self.ui.font(26)
        words = text.render(card.words, size, theme.TEXT, (inside.width, inside.height - lead))
        cut_top(inside, (inside.height - lead - words.height) // 2)
        widgets.append(Label(cut_top(inside, lead), card.heading, 17, theme.GOLD, bold=True))
        return [*widgets, Picture(words.get_rect(topleft=inside.topleft), words)]
