"""Beside the mountain: the level that is pointed at, and the chapters."""

from dataclasses import dataclass

from pygame import Rect, Surface

from resonance_cave.chapters import Ending
from resonance_cave.scenes.gravity.library.cards import badge_name, badge_of, score_note
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Standing, Stop
from resonance_cave.scenes.gravity.view.art.medals import medal
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import Colour, Metrics, cut_left, cut_right, cut_top
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget
from resonance_cave.storage import Store
from resonance_cave.words import _


@dataclass
class ChapterButton(Button):
    """`note` is its tally, and `icon` a lock or a star."""

    tint: Colour = theme.TEXT
    chosen: bool = False
    finished: Ending | None = None  # Its medal takes the place of the dot.

    def spoken_state(self) -> tuple[str, ...]:
        if self.icon == "lock":
            return (_("Locked"),)
        cleared, count = self.note.split(" / ")
        return (_("{cleared} of {count} cleared").format(cleared=cleared, count=count),)

    def draw(self, surface: Surface, ui: Metrics) -> None:
        self._draw_plate(surface, ui)
        inside = self.rect.inflate(-ui.px(14), 0)
        dot = icon("dot", ui.px(34 if self.chosen else 20), self.tint)
        if self.finished:
            dot = medal(ui.px(20), self.finished)
        surface.blit(dot, dot.get_rect(center=cut_left(inside, ui.px(14), ui.px(6)).center))
        if self.icon:
            mark = icon(self.icon, ui.px(14), theme.GOLD if self.icon == "star" else theme.MUTED)
            surface.blit(mark, mark.get_rect(center=cut_right(inside, ui.px(16), ui.px(2)).center))
        if self.note:
            tally = text.write(surface, self.note, inside, ui.font(13), theme.MUTED, align="right")
            cut_right(inside, tally.width + ui.px(4))
        ink = theme.MUTED if self.icon == "lock" else theme.TEXT
        text.write(surface, self.label, inside, ui.font(14), ink, bold=self.chosen)


def picture_size(box: Rect, ui: Metrics) -> tuple[int, int]:
    width = box.width - ui.px(16)
    return max(1, width), max(1, min(width * 2 // 3, box.height - ui.font(136)))


def _place(stop: Stop[Entry]) -> str:
    return _("{chapter}, cave {number}").format(
        chapter=_(stop.chapter.title), number=stop.index + 1
    )


def _remark(stop: Stop[Entry], standing: Standing[Entry]) -> str:
    if standing.brings_ending(stop) and stop not in standing.cleared:
        return _("An ending lies beyond it.")
    return _("One of the hardest, and optional.") if standing.is_optional(stop) else ""


def spoken_card(stop: Stop[Entry], standing: Standing[Entry], store: Store) -> str:
    """Its title and its state; and if it is locked, what would open it."""
    entry = stop.entry
    if stop not in standing.open:
        locks = (lock.sentence() for lock in standing.locks_on(stop))
        return joined([entry.heading, _("Locked"), _place(stop), *locks])
    state = badge_name(badge_of(entry, store)) or _("not yet cleared")
    score = score_note(entry, store).replace(" · ", ", ")
    return joined([f"{entry.heading}, {state}", _place(stop), score, _remark(stop, standing)])


def level_card(
    ui: Metrics,
    box: Rect,
    stop: Stop[Entry],
    standing: Standing[Entry],
    picture: Surface | None,
    score: str,
) -> list[Widget]:
    inside = box.inflate(-ui.px(16), -ui.px(16))
    locks = [] if stop in standing.open else standing.locks_on(stop)
    # A long list of what is still to do needs the picture's room.
    height, picture = (ui.px(44), None) if len(locks) > 1 else (picture_size(box, ui)[1], picture)
    frame = cut_top(inside, height, ui.px(4))
    widgets: list[Widget] = [
        Plate(box),
        Picture(frame, picture) if picture else Plate(frame, theme.NIGHT),
    ]
    widgets += [
        Label(cut_top(inside, ui.font(18)), _place(stop), 13, theme.GOLD, align="centre"),
        Label(cut_top(inside, ui.font(26)), stop.entry.heading, 18, bold=True, align="centre"),
    ]
    if stop in standing.open:
        remark = _remark(stop, standing)
        words, ink = f"{score}\n{remark or _(stop.chapter.description)}", theme.MUTED
    else:
        words, ink = "\n".join(lock.sentence() for lock in locks), theme.TEXT
        widgets.append(Picture(frame, icon("lock", ui.px(34), theme.MUTED)))
    return [*widgets, Label(inside, words, 14, ink, align="centre", top=True)]
