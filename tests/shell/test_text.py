from types import SimpleNamespace

import pygame
import pytest

from resonance_cave.shell import directions, fonts, text, theme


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


@pytest.mark.parametrize(
    "words",
    ["a" + "\u0301" * 19_000, "\n".join(map(chr, range(0x4E00, 0x5600))), "\u200d" * 9000 + "x"],
    ids=["accents", "lines", "joiners"],
)
def test_awkward_text_asks_no_more_of_the_font_than_plain_text(monkeypatch, words):
    def characters_measured(words):
        lengths = []

        def counting(*wanted):
            font = fonts.font_for(*wanted)
            return SimpleNamespace(
                size=lambda line: lengths.append(len(line)) or font.size(line), render=font.render
            )

        monkeypatch.setattr(text, "font_for", counting)
        text.render.__wrapped__(words, 16, theme.TEXT, (600, 90))
        return sum(lengths)

    assert characters_measured(words) <= characters_measured("plain words " * 1600)


def test_digits_keep_their_order_in_right_to_left_text():
    def ink(words):
        image = text.render(words, 60, theme.WHITE)
        return pygame.mask.from_surface(image.subsurface(image.get_bounding_rect(128)))

    # The line ends at the left, so the number's first digit is the leftmost thing in it.
    def leftmost_width(words):
        return min(ink(words).get_bounding_rects(), key=lambda rect: rect.x).width

    assert leftmost_width("אב 10") < leftmost_width("אב 01")


@pytest.mark.parametrize(
    ("line", "starts_at_right", "left_to_right"),
    [
        ("שלום Café Zoë עולם", True, ["עולם", " Café Zoë ", "שלום"]),
        ("אב 3.14 Level 2", True, ["Level 2 3.14 ", "אב"]),
        ("אב Пещера Zoe\u0308", True, ["Пещера Zoe\u0308 ", "אב"]),
        ("אב (גד) a (b) c", True, ["a (b) c (", "גד", ") ", "אב"]),
        ("Pack by שלום עולם!", False, ["Pack by ", "עולם", " ", "שלום", "!"]),
        ("كَهف ١٢", True, ["١٢ ", "كَهف"]),
    ],
)
def test_each_run_of_a_mixed_line_keeps_its_direction(line, starts_at_right, left_to_right):
    assert [run for run, _ in directions.runs(line, starts_at_right)] == left_to_right
