import pygame
import pytest

from resonance_cave.scenes.corral.view.art import plain_ground
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.view.art import plain_terrain
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS, Look, draw_rock
from resonance_cave.scenes.gravity.view.moments import MomentChip
from resonance_cave.shell import text, theme
from resonance_cave.shell.vector import clear_surface
from tests.scenes.corral.helpers import begin
from tests.scenes.helpers import pixels, play, words_on
from tests.scenes.listening import Recorder


def luminance(colour):
    shares = (value / 255 for value in colour[:3])
    r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def picture(robot):
    robot.game.damage()
    robot.run_for(0.05)
    return robot.game.window.surface.copy()


def open_accessibility(robot):
    robot.game.open(Place.SETTINGS)
    robot.click_on("accessibility")


@pytest.mark.parametrize("ground", [theme.BLACK, theme.NIGHT, theme.PANEL, theme.RAISED])
def test_faint_text_can_be_read_on_any_plate(ground):
    assert contrast(theme.FAINT, ground) >= 4.5


@pytest.mark.parametrize("route", [(), ("level_map",), ("endless", "calendar")], ids=str)
def test_faint_text_can_be_read_on_what_really_lies_under_it(robot, monkeypatch, route):
    robot.game.change_settings(reduced_motion=True)
    for name in route:
        robot.click_on(name)
    robot.run_for(0.3)
    written, render = picture(robot), text.render

    def unless_faint(words, size, colour, *rest, **named):
        image = render(words, size, colour, *rest, **named)
        return clear_surface(image.size) if colour == theme.FAINT else image

    monkeypatch.setattr(text, "render", unless_faint)
    bare = picture(robot)
    inked = pygame.mask.from_threshold(bare, 0, (20, 20, 20, 255), written)
    inked.invert()
    places = [
        (x, y)
        for box in inked.get_bounding_rects()
        for x in range(box.left, box.right)
        for y in range(box.top, box.bottom)
    ]
    assert min(contrast(theme.FAINT, bare.get_at(place)) for place in places) >= 4.5


def test_high_contrast_acts_at_once_and_leaves_nothing_behind(robot):
    robot.game.change_settings(reduced_motion=True)
    scene = play(robot, "@.a*", "#:aX")
    usual = pixels(picture(robot))
    robot.game.change_settings(high_contrast=True)
    plain = picture(robot)
    tunnel, stone = (plain.get_at(scene.board.pixel_of(cell)) for cell in ((1, 0), (0, 1)))
    assert contrast(tunnel, stone) >= 7
    robot.game.change_settings(high_contrast=False)
    assert pixels(picture(robot)) == usual


def test_linked_chambers_are_plain_too(robot):
    robot.game.change_settings(high_contrast=True)
    scene = play(robot, "....#.:.#...", "@a.X#@.X#a@X")
    shown = picture(robot)
    for tunnel in ((1, 0), (5, 0), (10, 0)):
        assert shown.get_at(scene.board.pixel_of(tunnel))[:3] == theme.BLACK


def test_the_plain_colours_stand_out():
    for colour in (plain_terrain.STONE, plain_terrain.EARTH, *RUNE_COLOURS.values()):
        assert contrast(colour, theme.BLACK) >= 7
    assert contrast(plain_terrain.RULE, theme.BLACK) >= 3
    assert min(contrast(plain_ground.RULE, c) for c in (theme.BLACK, theme.WHITE)) >= 4.5


def test_plain_rocks_differ_in_black_and_white(robot):
    robot.game.change_settings(high_contrast=True)
    looks = [Look(), Look(rising=True), *map(Look, RUNE_COLOURS)]
    looks += Look("a", mirrored=True), Look("a", rising=True), Look("a", in_chord=True)
    shapes = []
    for look in looks:
        ground = pygame.Surface((32, 32))
        ground.blit(draw_rock(32, look))
        dark = pygame.mask.from_threshold(ground, theme.BLACK, (90, 90, 90, 255))
        for other in shapes:
            assert dark.count() + other.count() - 2 * dark.overlap_area(other, (0, 0)) > 30
        shapes.append(dark)


def test_the_plain_pencil_board_is_black_on_white(robot):
    robot.game.change_settings(high_contrast=True)
    scene = begin(robot)
    puzzle = scene.position.puzzle
    middle = scene.board.square(next(c for c in puzzle.cells if c not in puzzle.clues)).center
    assert picture(robot).get_at(middle)[:3] == theme.WHITE
    robot.click(middle)
    assert picture(robot).get_at(middle)[:3] == theme.BLACK


def test_a_chip_shows_its_rune_by_shape(robot):
    scene = play(robot, "@a...X", "######", "a.....")
    robot.tap("RIGHT", "r")
    chip = next(w for w in scene.widgets if isinstance(w, MomentChip) and w.rune)
    drawn = set()
    for chip.rune in RUNE_COLOURS:
        surface = pygame.Surface(robot.game.ui.size)
        chip.draw(surface, robot.game.ui)
        drawn.add(pixels(surface.subsurface(chip.rect)))
    assert len(drawn) == len(RUNE_COLOURS)


@pytest.mark.parametrize(
    ("size", "largest"),
    [((800, 600), 130), ((1024, 768), 150), ((1280, 800), 175), ((1920, 1080), 200)],
)
def test_text_grows_as_far_as_the_window_has_room(launch, size, largest):
    robot = launch(size)
    usual = robot.game.ui.font(100)
    open_accessibility(robot)
    robot.tap("DOWN", *["RIGHT"] * 5)
    assert robot.game.ui.font(100) / usual == pytest.approx(largest / 100, abs=0.01)
    assert (f"has room for {largest}%" in words_on(robot.game.scene)) == (largest < 200)


def test_a_setting_says_its_state_and_what_it_does(robot):
    ear = Recorder(robot)
    open_accessibility(robot)
    assert ear.after("RETURN") == "High contrast, on."


def test_preview_can_be_a_toggle(robot):
    robot.game.change_settings(preview_toggles=True)
    scene = play(robot, "@O..X")
    robot.tap("p", "RIGHT")
    assert scene.control("preview").active
    robot.tap("p")
    assert not scene.control("preview").active


@pytest.mark.parametrize(("pace", "moves"), [("normal", 9), ("slow", 2), ("off", 1)])
def test_key_repeat_can_be_slowed_or_turned_off(robot, pace, moves):
    robot.game.change_settings(key_repeat=pace)
    scene = play(robot, "@" + "." * 14 + "X")
    robot.post_key(pygame.KEYDOWN, "RIGHT")
    robot.run_for(1)
    assert len(scene.run.moves) == moves


def test_messages_that_have_gone_are_recalled_latest_first(robot):
    toasts = robot.game.toasts

    def after(key):
        robot.tap(key)
        robot.run_for(0.05)
        return toasts.shown

    assert after("F3") == "There have been no messages."
    toasts.add_notice("First.")
    toasts.add("Second.")
    robot.run_for(6)
    assert toasts.shown == ""
    assert [after("F3") for _ in range(3)] == [
        "Earlier (1/2): Second.",
        "Earlier (2/2): First.",
        "Earlier (1/2): Second.",
    ]
    assert after("DOWN") == ""


def test_mono_mixes_the_music_too_down_to_one_channel(robot):
    robot.game.start_sound()
    for mono, channels in ((True, 1), (False, 2)):
        robot.game.change_settings(mono=mono)
        robot.game.audio.play("win", pan=-1)
        robot.run_for(0.5)
        assert (pygame.mixer.get_init()[2], pygame.mixer.music.get_busy()) == (channels, True)
    pygame.mixer.quit()
