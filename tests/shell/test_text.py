import pytest

from resonance_cave.shell import text, theme


@pytest.mark.parametrize(
    "words",
    [
        "word " * 400,
        "x" * 900,
        "共鳴の洞窟" * 60,
        "Пещера\nрезонанса\n" * 9,
        "a\x00b\ud800",
        "\u200b",
        "",
    ],
    ids=["long", "unbroken", "japanese", "lines", "controls", "no width", "empty"],
)
def test_any_text_fits_its_box(words):
    image = text.render(words, 16, theme.TEXT, (200, 48))
    assert image.width <= 200
    assert image.height <= 48


def test_text_is_wrapped_before_it_is_made_smaller():
    line = text.render("cave", 20, theme.TEXT)
    wrapped = text.render("cave cave", 20, theme.TEXT, (line.width + 4, 100))
    assert (wrapped.width, wrapped.height > 1.9 * line.height) == (line.width, True)
