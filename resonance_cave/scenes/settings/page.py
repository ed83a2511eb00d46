"""The first page of Settings."""

from functools import partial

from resonance_cave.scenes.consent import set_saving
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.settings.accessibility import AccessibilityPage
from resonance_cave.scenes.settings.keys import KeysPage
from resonance_cave.scenes.settings.pad import PadPage
from resonance_cave.scenes.settings.privacy import PrivacyPage
from resonance_cave.scenes.settings.rows import choice, percent, switch
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_top
from resonance_cave.shell.widgets import Button, Toggle, Widget
from resonance_cave.words import _, languages

_ROWS = 8
_SPEEDS = (50, 75, 100, 150, 200)


class SettingsPage(Page):
    is_menu = True

    def build(self) -> list[Widget]:
        game, px, area = self.game, self.ui.px, self.ui.page(660)
        header = self.header(area, _("Settings"))
        row = partial(cut_top, area, min(px(52), area.height // _ROWS - px(6)), px(6))
        tongues = {code: languages.own_name(code) for code in languages.available()}
        saving = bool(game.settings.save_progress)
        widgets: list[Widget] = [
            choice(game, row(), _("Language"), "language", {None: _("Automatic"), **tongues}),
            Toggle(
                row(), _("Save progress"), saving, partial(set_saving, game), name="save-progress"
            ),
            percent(game, row(), _("Sounds"), "volume", range(0, 101, 10)),
            percent(game, row(), _("Music"), "music_volume", range(0, 101, 10)),
            switch(game, row(), _("Full screen"), "fullscreen"),
            percent(game, row(), _("Animation speed"), "animation_speed", _SPEEDS),
        ]
        cut_top(area, px(10))
        boxes = row(), *theme.columns(row(), 3, px(6))
        pages = (
            (_("Accessibility"), AccessibilityPage, "person", "accessibility"),
            (_("Keys"), KeysPage, "keyboard", "keys"),
            (_("Gamepad"), PadPage, "pad", "pad"),
            (_("Privacy"), PrivacyPage, "lock", "privacy"),
        )
        for box, (label, page, symbol, name) in zip(boxes, pages, strict=True):
            widgets.append(Button(box, label, partial(self._open, page), symbol, name=name))
        return widgets + header

    def _open(self, page: type[Page]) -> None:
        self.game.push(page(self.game))
