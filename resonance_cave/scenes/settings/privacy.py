"""What the game stores, and where."""

from functools import partial

from resonance_cave.scenes.consent import set_saving
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import theme
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Label, Plate, Toggle, Widget
from resonance_cave.words import _


class PrivacyPage(Page):
    def build(self) -> list[Widget]:
        px, area, where = self.ui.px, self.ui.page(820), self.game.store.where
        header = self.header(area, _("Privacy"))
        saving = bool(self.game.settings.save_progress)
        switch = cut_bottom(area, px(48), px(10))
        widgets: list[Widget] = [
            Toggle(
                switch,
                _("Save progress"),
                saving,
                partial(set_saving, self.game),
                name="save-progress",
            )
        ]
        sections = (
            (
                _("Nothing leaves this computer"),
                _("There is no account, no leaderboard and no tracking. The game never uses "
                  "the network."),
                "",
            ),
            (
                _("Progress, only if you agree"),
                _("Finished levels, your best runs, the attempt or puzzle in hand and the hints "
                  "you opened. With saving off, it lasts until the game closes."),
                where.data,
            ),
            (
                _("Settings"),
                _("Your choices in Settings, your keys, and where the window was."),
                where.config,
            ),
            (_("Levels you add"), _("Copies of the maps and packs that you add."), where.levels),
            (
                _("Error logs"),
                _("Only after an unexpected error: what went wrong, the level and the moves."),
                where.logs,
            ),
        )  # fmt: skip
        widgets.append(Plate(area.copy()))
        inside = area.inflate(-px(36), -px(20))
        for (heading, words, folder), weight in zip(sections, (16, 26, 19, 19, 20), strict=True):
            box = cut_top(inside, (area.height - px(20)) * weight // 100)
            widgets.append(Label(cut_top(box, px(28)), heading, 17, theme.GOLD, bold=True))
            words_box = cut_top(box, box.height - (px(32) if folder else 0))
            widgets.append(Label(words_box, words, 15, top=True))
            widgets.append(Label(box, str(folder), 13, theme.MUTED, top=True))
        return widgets + header
