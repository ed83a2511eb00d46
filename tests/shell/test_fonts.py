import unicodedata

import pytest
from pygame import sysfont

from resonance_cave.shell import fonts


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "name", ["Arial Unicode", "PingFang", "ヒラギノ角ゴシック W3", "AppleSDGothicNeo", "GeezaPro"]
)
def test_the_fonts_of_macos_are_found_by_the_names_that_pygame_gives_them(monkeypatch, name, form):
    listed = {}
    sysfont._parse_font_entry_darwin(unicodedata.normalize(form, name), "the file", listed)
    monkeypatch.setattr(sysfont, "Sysfonts", listed)
    monkeypatch.setattr(sysfont, "Sysalias", {})
    monkeypatch.setattr(sysfont, "is_init", True)
    assert set(fonts._fallback_files.__wrapped__(False)) == {"the file"}
