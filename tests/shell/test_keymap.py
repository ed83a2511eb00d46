import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from resonance_cave.shell import sdl
from resonance_cave.shell.actions import Action
from resonance_cave.shell.keymap import PLAYING_KEYS, Keymap
from resonance_cave.shell.layout import US_PLACES, Layout

PLACES = [
    *map(US_PLACES.get, "qwertyuiopasdfghjkl"),
    pygame.KSCAN_SEMICOLON,
    *map(US_PLACES.get, "zxcvbnm"),
]
QWERTY = "qwertyuiopasdfghjkl;zxcvbnm"
COLEMAK_DH = "qwfpbjluy;arstgmneioxcdvzkh"
TURKISH_F = "fgğıodrnhpuieaütkmlyjövcçzs"
RUSSIAN = "йцукенгшщзфывапролджячсмить"


def layout_of(typed):
    return Layout(dict(zip(PLACES, map(ord, typed), strict=True)))


def press(keymap, layout, name, modifiers=0):
    [place] = [place for place in PLACES if layout.name_of(place) == name]
    return keymap.action_of(layout.keys[place], place, modifiers)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (QWERTY, "WASDGRHPTYUV"),
        (COLEMAK_DH, "WACSGRHPTYUV"),
        (TURKISH_F, "ĞFİEGRHPTYUV"),
        (RUSSIAN, "WASDGRHPTYUV"),
    ],
)
def test_letters_keep_their_meaning_and_directions_make_room(typed, names):
    keymap = Keymap({}, layout := layout_of(typed))
    assert "".join(map(keymap.label, PLAYING_KEYS)) == names
    assert [press(keymap, layout, name) for name in names] == list(PLAYING_KEYS)


@given(st.permutations(QWERTY + "äöüñçø"), st.sampled_from(list(PLAYING_KEYS)), st.integers(0, 26))
def test_on_any_layout_and_after_any_choice_the_named_key_works(typed, action, index):
    layout, place = layout_of(typed[: len(PLACES)]), PLACES[index]
    pygame.display.init()
    keymap = Keymap(Keymap({}, layout).rebound(action, layout.keys[place], place), layout)
    assert keymap.label(action) == layout.name_of(place)
    for each in PLAYING_KEYS:
        assert press(keymap, layout, keymap.label(each)) is each
    for each in (Action.REDO, Action.COPY, Action.PASTE):
        assert press(keymap, layout, keymap.label(each)[-1], pygame.KMOD_LCTRL) is each


@pytest.mark.parametrize("binding", ["", "letter:", "place:x", "place:41:Esc", "place:²", "?"])
def test_a_damaged_binding_leaves_the_action_a_key(binding):
    keymap = Keymap({"dig": (binding,)}, layout := layout_of(QWERTY))
    assert press(keymap, layout, keymap.label(Action.DIG)) is Action.DIG


def test_a_change_of_layout_is_followed(loop, monkeypatch):
    monkeypatch.setattr(sdl, "key_at", lambda place: layout_of(COLEMAK_DH).keys.get(place, 0))
    pygame.event.post(pygame.Event(pygame.KEYMAPCHANGED))
    loop.frame(0)
    assert loop.key_label(Action.DOWN) == "C"


def test_a_change_that_was_not_reported_is_learnt_from_the_keys():
    keymap = Keymap({}, layout_of(QWERTY))
    assert keymap.action_of(pygame.K_r, pygame.KSCAN_S, 0) is Action.RESTART


def test_sdl_tells_the_layout(loop):
    assert sdl.key_at(pygame.KSCAN_Q) == pygame.K_q


def test_a_mac_has_its_own_shortcuts(monkeypatch):
    keymap = Keymap({}, layout := layout_of(QWERTY))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert keymap.label(Action.COPY) == "Cmd+C"
    assert keymap.label(Action.FULLSCREEN) == "Ctrl+Cmd+F"
    assert press(keymap, layout, "C", pygame.KMOD_LGUI) is Action.COPY
