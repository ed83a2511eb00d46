"""The settings for seeing, hearing and pressing, each with a line that says what it does."""

from pygame import Rect

from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.settings.keys import KeysPage
from resonance_cave.scenes.settings.pad import PadPage
from resonance_cave.scenes.settings.rows import choice, percent, switch
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Press
from resonance_cave.shell.icons import icon
from resonance_cave.shell.speech import joined
from resonance_cave.shell.theme import cut_bottom, cut_left
from resonance_cave.shell.widgets import Button, Label, Picture, Plate, Widget
from resonance_cave.words import _

_FIRST = "high_contrast"


class AccessibilityPage(Page):
    is_menu = True
    _note_heard = ""

    def press(self, press: Press) -> None:
        self._note_heard = self._note()
        super().press(press)

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page(760)
        header = self.header(area, _("Accessibility"))
        area.height = min(area.height, px(600))
        note = cut_bottom(area, self.ui.font(40), px(6))
        groups = (
            (_("Sight"), "eye", self._sight),
            (_("Hearing"), "speaker", self._hearing),
            (_("Controls"), "keyboard", self._input),
        )
        widgets: list[Widget] = []
        for box, (title, symbol, rows) in zip(theme.rows(area, 3, px(14)), groups, strict=True):
            box.height -= (box.height - 2 * px(4)) % 3  # so that the rows end with their title
            side = cut_left(box, self.ui.wide(128), px(4))
            upper, lower = theme.rows(side.inflate(-px(10), -side.height // 3), 2, 0)
            widgets += (
                Plate(side),
                Picture(upper, icon(symbol, px(34), theme.GOLD)),
                Label(lower, title, 16, theme.GOLD, bold=True, align="centre"),
                *rows(*theme.rows(box, 3, px(4))),
            )
        return [*widgets, Label(note, self._note(), 15, theme.MUTED, align="centre"), *header]

    def spoken_focus(self) -> str:
        """A setting's note is said on arriving, and not again with each value."""
        has_none = self.game.speech.is_brief or isinstance(self.control(self.focus), Button)
        note = "" if has_none or self._note() == self._note_heard else self._note()
        return joined([part for part in (super().spoken_focus(), note) if part])

    def spoken_text(self) -> list[str]:
        """The note would be heard after the last setting, and be taken for its."""
        return [text for text in super().spoken_text() if text != self._note()]

    def _sight(self, first: Rect, second: Rect, third: Rect) -> list[Widget]:
        return [
            switch(self.game, first, _("High contrast"), _FIRST),
            percent(self.game, second, _("Text size"), "text_size", theme.TEXT_SIZES),
            switch(self.game, third, _("Reduced motion"), "reduced_motion"),
        ]

    def _hearing(self, first: Rect, second: Rect, third: Rect) -> list[Widget]:
        voices = {
            "automatic": _("Automatic"),
            "reader": _("Screen reader"),
            "system": _("System voice"),
            "off": _("Off"),
        }
        return [
            choice(self.game, first, _("Speech"), "speech", voices),
            switch(self.game, second, _("Brief speech"), "brief_speech"),
            switch(self.game, third, _("Mono"), "mono"),
        ]

    def _input(self, first: Rect, second: Rect, third: Rect) -> list[Widget]:
        game, (left, right) = self.game, theme.columns(third, 2, self.ui.px(4))
        paces = {"off": _("Off"), "slow": _("Slow"), "normal": _("Normal")}
        return [
            switch(game, first, _("Preview stays on"), "preview_toggles"),
            choice(game, second, _("Key repeat"), "key_repeat", paces),
            Button(left, _("Keys"), lambda: game.push(KeysPage(game)), "keyboard", name="keys"),
            Button(right, _("Gamepad"), lambda: game.push(PadPage(game)), "pad", name="pad"),
        ]

    def _note(self) -> str:
        """What the control in focus does."""
        largest, focus = self.ui.largest_text, self.focus or _FIRST
        if focus == "text_size" and self.game.settings.text_size > largest:
            words = _("This window has room for {size}%. Make it wider, or use full screen.")
            return words.format(size=largest)
        notes = {
            _FIRST: _("Flat, plain boards in both games, with everything told apart by shape."),
            "text_size": _("Up to 200%, as far as the window has room."),
            "reduced_motion": _("Things change place at once, and the cave keeps still."),
            "speech": _(
                "Automatic speaks whenever a screen reader runs. {speech} turns speech on or off."
            ),
            "brief_speech": _("Shorter sentences, for when you know the game."),
            "mono": _("Sounds and music are the same in both ears."),
            "preview_toggles": _("One press turns Preview on and another off, with no holding."),
            "key_repeat": _("How a key or button repeats while you hold it."),
        }
        usual = _("{repeat} brings back a message that has gone, and then the ones before it.")
        return notes.get(focus, usual).format_map(self.game.control_names())
