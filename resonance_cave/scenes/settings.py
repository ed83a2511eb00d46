"""Settings, keys and privacy."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect
from pygame.event import Event

from resonance_cave.scenes.consent import set_saving
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.keymap import REBINDABLE
from resonance_cave.shell.theme import cut_bottom, cut_top
from resonance_cave.shell.widgets import Button, Label, Plate, Stepper, Toggle, Widget
from resonance_cave.words import _, languages, pgettext

_ROWS = 9


class SettingsPage(Page):
    def build(self) -> list[Widget]:
        game, px, area = self.game, self.ui.px, self.ui.page(660)
        header = self.header(area, _("Settings"))

        row = partial(cut_top, area, min(px(52), area.height // _ROWS - px(6)), px(6))

        saving = bool(game.settings.save_progress)
        widgets: list[Widget] = [
            self._language(row()),
            Toggle(
                row(), _("Save progress"), saving, partial(set_saving, game), name="save-progress"
            ),
            self._percent(row(), _("Sounds"), "volume", range(0, 101, 10)),
            self._percent(row(), _("Music"), "music_volume", range(0, 101, 10)),
            self._switch(row(), _("Full screen"), "fullscreen"),
            self._switch(row(), _("Reduced motion"), "reduced_motion"),
            self._percent(row(), _("Animation speed"), "animation_speed", (50, 75, 100, 150, 200)),
            self._percent(row(), _("Text size"), "text_size", (100, 115, 130)),
        ]
        keys, privacy = theme.columns(row(), 2, px(10))
        widgets += [
            Button(keys, _("Keys"), lambda: game.push(KeysPage(game)), "settings", name="keys"),
            Button(
                privacy, _("Privacy"), lambda: game.push(PrivacyPage(game)), "lock", name="privacy"
            ),
        ]
        return widgets + header

    def _changer(self, name: str) -> Callable[[object], None]:
        return lambda value: self.game.change_settings(**{name: value})

    def _language(self, box: Rect) -> Stepper:
        codes, chosen = (None, *languages.available()), self.game.settings.language
        names = tuple(languages.own_name(code) if code else _("Automatic") for code in codes)
        now, change = codes.index(chosen) if chosen in codes else 0, self._changer("language")
        return Stepper(box, _("Language"), names, now, lambda i: change(codes[i]), name="language")

    def _switch(self, box: Rect, label: str, name: str) -> Toggle:
        return Toggle(box, label, getattr(self.game.settings, name), self._changer(name), name=name)

    def _percent(self, box: Rect, label: str, name: str, values: Sequence[int]) -> Stepper:
        now = getattr(self.game.settings, name)
        nearest = min(range(len(values)), key=lambda i: abs(values[i] - now))
        shown = tuple(_("{0}%").format(value) for value in values)
        return Stepper(
            box, label, shown, nearest, lambda i: self._changer(name)(values[i]), name=name
        )


class KeysPage(Page):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._asking: Action | None = None

    def intercept_key(self, event: Event) -> bool:
        if self._asking is None:
            return False
        keymap = self.game.keymap
        if (bindings := keymap.rebound(self._asking, event.key, event.scancode)) is not None:
            if keymap.bound_to(event.key, event.scancode) not in (None, self._asking):
                self.game.toasts.add(_("That key was in use, so the two have changed places."))
            self.game.change_settings(keys=bindings)
        elif keymap.action_of(event.key, event.scancode, 0) is not Action.BACK:
            self.game.toasts.add(_("That key is kept for the menus. Choose another."))
            return True
        self._asking = None
        return True

    def build(self) -> list[Widget]:
        px, area = self.ui.px, self.ui.page(820)
        header = self.header(area, _("Keys"))
        names = {
            Action.UP: _("Up"),
            Action.LEFT: pgettext("direction", "Left"),
            Action.DOWN: _("Down"),
            Action.RIGHT: _("Right"),
            Action.DIG: _("Dig"),
            Action.RESTART: _("Restart"),
            Action.HINT: _("Hint"),
            Action.PREVIEW: _("Preview (hold)"),
            Action.RETRACE: _("Retrace"),
            Action.REVIEW: _("Which move was too early?"),
            Action.UNDO: _("Undo, where allowed"),
            Action.LOOK: _("Look around, where allowed"),
        }
        if self._asking != self.focus:
            self._asking = None
        halves = theme.columns(cut_top(area, px(6 * 58), px(8)), 2, px(10))
        places = [place for half in halves for place in theme.rows(half, 6, px(8))]
        widgets: list[Widget] = [
            Button(
                place,
                names[action],
                partial(setattr, self, "_asking", action),
                name=action,
                align="left",
                primary=action is self._asking,
                note=_("press a key") if action is self._asking else self.game.keymap.label(action),
            )
            for action, place in zip(REBINDABLE, places, strict=True)
        ]
        reset = partial(self.game.change_settings, keys={})
        fixed = _(
            "These always work: the arrow keys; Shift with a direction to dig; Enter, Space, Tab "
            "and Esc in menus; {fullscreen} or Alt+Enter for full screen."
        ).format(fullscreen=self.game.keymap.label(Action.FULLSCREEN))
        last = cut_top(area, places[0].height, px(14))
        widgets.append(Button(last, _("Use the usual keys"), reset, "restart", name="reset"))
        widgets.append(Label(area, fixed, 15, theme.MUTED, align="centre", top=True))
        return widgets + header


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
