"""The gravity game, as it is heard."""

import pygame
import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.gravity.journey.last_room import LastRoom
from resonance_cave.scenes.gravity.play.playback import Playback
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.shell.actions import Action
from resonance_cave.shell.keymap import Keymap
from tests.scenes.helpers import play
from tests.scenes.listening import Recorder

SHIFT = pygame.KMOD_LSHIFT
PAIR = ("@a..*", "###..", ".a..X", "##.##")
TRAP = ("#O.*", "@:.X", "#.::")
LINKED = ("....#.:..*", "@a.X#a.@.X")


@pytest.fixture
def ear(robot):
    return Recorder(robot)


def open_level(robot, level, **how):
    robot.game.push(Play(robot.game, Entry(level, "test", "Test", **how)))
    robot.run_for(0.1)


def answer(robot, ear, key):
    said = ear.after(key)
    robot.run_until(lambda: not robot.game.worker.busy)
    robot.run_for(0.1)
    return f"{said} {ear.take()}".strip()


def test_a_level_opens_with_its_name_goal_lesson_and_layout(robot, ear):
    ear.take()
    play(robot, *PAIR, goal="Get out.", tutorial="Press {dig}.")
    assert ear.take().startswith(
        "Test. Get out. Press G. Rocks with a rune are called by it, such as Moon. "
        "Those of one name are partners. 5 wide, 4 high. You are in column 1, row 1 from the top. "
        "Crystal, 4 right. Moon, 1 right. Moon, 1 right, 2 down. Dark exit, 4 right, 2 down. "
        "Page Down finds things, L looks around"
    )


def test_moves_tell_their_consequences_and_a_plain_step_is_only_a_sound(robot, ear):
    play(robot, *PAIR)
    assert ear.after("UP") == "Wall."
    assert ear.after("RIGHT") == "Moon right. Partner right, falls 1, now 1 right, 3 down."
    assert ear.after("RIGHT") == "Partner blocked: Wall, 2 right, 3 down."
    assert ear.after("LEFT") == ""
    assert ear.after("RIGHT") == "On your right: Moon."


def test_brief_wording_leaves_out_places(robot, ear):
    robot.game.speech.is_brief = True
    ear.take()
    open_level(robot, parse_picture(("..@a.", "*####", "..a.X", "#.###"), mirrored=[(2, 2)]))
    assert ear.take().endswith("1 crystal. 2 rocks.")
    assert ear.after("RIGHT") == "Moon right. Partner left, falls 1."


def test_the_outcome_is_in_its_dialog(robot, ear):
    scene = play(robot, *TRAP)
    assert ear.after("RIGHT") == ""
    robot.run_until(lambda: robot.game.scene is not scene)
    robot.run_for(0.04)
    assert "Crushed. Rock falls 2. A rock came down on you. Try again" in ear.take()


def test_the_lesson_is_not_said_again_after_a_dig(robot, ear):
    play(robot, *TRAP, tutorial="Mind your head.")
    assert ear.after("g") == "Dig which way?"
    assert ear.after("RIGHT") == "Rock falls 2, now 1 right, 1 down."


def test_the_preview_is_a_list_with_fatal_moves_first(robot, ear):
    play(robot, *TRAP)
    assert ear.after("p") == "Fatal: Step right. Rock falls 2. Not fatal: Dig right. Rock falls 2."


def test_the_cursor_reads_cells_and_runs_and_leaves_the_miner_alone(robot, ear):
    scene = play(robot, *PAIR)
    assert ear.after("l") == "Looking: the arrows read cells."
    assert ear.after("RIGHT") == "Moon, 1 right."
    assert ear.after("RIGHT") == "Empty, 2 right."
    assert ear.after("RIGHT", modifiers=SHIFT) == "Crystal, 4 right."
    assert next(scene.cursor.markers()).place == (4, 0)
    assert ear.after("RIGHT") == "The cave ends here."
    assert ear.after("END") == "This row: You, Moon, Empty 2, Crystal."
    assert ear.after("END", modifiers=SHIFT) == "Column 4 right: Crystal, Empty, Dark exit, Wall."
    robot.tap("HOME")
    assert ear.after("DOWN") == "Wall, 1 down."
    assert (ear.after("ESCAPE"), scene.run.moves) == ("Looking off.", "")
    assert robot.game.scene is scene


def test_the_finder_tells_of_each_thing_and_walks_there(robot, ear):
    scene = play(robot, "@..a.", "*.#:#", ".a..X")
    assert ear.after("PAGEDOWN") == "Crystal, 1 down."
    assert ear.after("PAGEDOWN", modifiers=SHIFT).startswith("2 rocks. Moon, 1 right, 2 down.")
    assert ear.after("PAGEDOWN") == "Moon, 3 right. Rests on: Earth. Partner: 1 right, 2 down."
    assert ear.after("RETURN").startswith("Walking 2 right.")
    robot.run_until(lambda: scene.run.moves == "rr")
    assert ear.after("PAGEDOWN").startswith("Moon, 1 right.")
    assert ear.after("PAGEDOWN") == "Dark exit, 2 right, 2 down."
    assert ear.after("RETURN") == "There is no way there without moving a rock."


def test_a_way_through_earth_is_told_but_not_taken(robot, ear):
    scene = play(robot, ".O.X", "@:.*", ":::#")
    assert ear.after("PAGEDOWN", "RETURN").endswith("dig through: 1 down, 2 right, 1 up, 1 right.")
    assert scene.run.moves == ""


def test_a_rock_with_no_open_side_is_approached_by_the_earth_that_holds_it(robot, ear):
    play(robot, "##O#", "@.:X")
    assert "Walking 1 right." in ear.after("PAGEDOWN", "RETURN")


def test_the_keys_do_nothing_without_speech(robot):
    scene = play(robot, *PAIR)
    robot.tap("l", "PAGEDOWN", "RETURN", "RIGHT")
    assert (scene.run.moves, [*scene.cursor.markers()]) == ("r", [])


def test_the_cursor_gives_way_to_a_bound_key(robot, ear):
    robot.game.keymap = Keymap({Action.RIGHT: (f"place:{pygame.KSCAN_L}:L",)})
    scene = play(robot, *PAIR)
    robot.tap("l")
    assert scene.run.moves == "r"
    assert "K turns looking on and off" in ear.after("F1")


def test_linked_caves_tell_of_the_other_chambers(robot, ear):
    play(robot, *LINKED)
    assert ear.after("RIGHT") == "Moon right. In chamber 2: Partner right."
    assert ear.after("v").startswith("Chamber 2 of 2. 5 wide, 2 high. Places count from its start")
    assert ear.after("l", "LEFT").endswith("Moon, 1 left.")
    robot.tap("l")
    assert "You leave chamber 1. Chamber 2 of 2." in ear.after("UP", "RIGHT", "RIGHT", "DOWN")


def test_a_veiled_chamber_gives_nothing_away(robot, ear):
    open_level(robot, parse_picture(("....#@...", "@a.X#Xa.:")), veiled=True)
    assert ear.after("RIGHT") == "Moon right. 1 partner moves, out of sight."
    assert ear.after("RIGHT") == "A partner is blocked, out of sight."
    said = ear.after(*["PAGEDOWN"] * 4, "v", "F4")
    assert "1 partner out of sight." in said
    assert "chamber 2" not in said.lower()
    assert "Earth" not in said


def test_partners_out_of_sight_are_counted(robot, ear):
    open_level(robot, parse_picture(("....#@...X", "@a.X#a.a..")), veiled=True)
    assert ear.after("PAGEDOWN") == "Moon, 1 right. Rests on: Wall. 2 partners out of sight."
    assert ear.after("RIGHT") == "Moon right. 2 partners move, out of sight."


def test_reading_and_finding_keep_to_the_chamber_that_is_looked_at(robot, ear):
    play(robot, *LINKED)
    robot.tap("v")
    assert "Chamber 2 of 2. 5 wide, 2 high. Places count from its start" in ear.after("F4")
    assert ear.after("PAGEDOWN") == "Crystal, 2 right, 1 up from the start of chamber 2."


def test_the_finder_begins_afresh_in_a_new_chamber(robot, ear):
    play(robot, *LINKED)
    robot.tap("PAGEDOWN", "PAGEDOWN", "UP", "RIGHT", "RIGHT", "RIGHT", "DOWN")
    assert ear.after("PAGEDOWN") == "Crystal, 2 right, 1 up."


def test_enter_with_nothing_found_says_what_to_do(robot, ear):
    play(robot, *PAIR)
    assert ear.after("RETURN") == "First choose where to walk: Page Down finds things."


def test_the_help_says_how_rocks_are_named(robot, ear):
    play(robot, *PAIR)
    assert "Rocks with a rune are called by it, such as Moon." in ear.after("F1")
    play(robot, *TRAP)
    assert "rune" not in ear.after("F1")


def test_down_alone_goes_through_the_whole_pause_menu(robot, ear):
    play(robot, *PAIR)
    robot.tap("ESCAPE")
    assert ear.after("DOWN") == "Restart, R."
    assert ear.after("UP") == "Carry on."
    assert ear.after("UP") == "Leave this level."


def test_down_moves_along_the_row_of_choices_after_an_accident(robot, ear):
    scene = play(robot, *TRAP)
    robot.tap("RIGHT")
    robot.run_until(lambda: robot.game.scene is not scene)
    assert ear.after("DOWN").startswith("Which move came too early?")


def test_a_finished_cave_says_how_to_go_on(robot, ear):
    scene = play(robot, "@X")
    assert "over" not in ear.after("RIGHT")
    robot.run_until(lambda: robot.game.scene is not scene)
    robot.run_for(0.04)
    assert ear.after("ESCAPE") == "Test. You have won. Enter brings back the choices."
    assert "The arrows walk" not in ear.after("F1")
    assert "Out in 1 move." in ear.after("RETURN")


def test_a_lost_position_is_told_with_the_ways_out(robot, ear):
    play(robot, "@O.X", "##*#")
    robot.tap("RIGHT")
    lost = "This position can no longer be won. Y finds the move that spoilt it, and R restarts."
    assert answer(robot, ear, "h").endswith(lost)
    assert ear.after("h") == lost


def test_the_opening_is_read_once(robot, ear):
    robot.tap("RETURN")
    assert ear.after("F4") == (
        "The Old Workings. Deep in the mountain, something is ringing. Press any key."
    )


def test_a_hint_names_its_cell_and_offers_a_jump(robot, ear):
    play(robot, "@.O..", "###*X", "###.#", hints=("Think.",))
    assert ear.after("h") == "Hint 1 of 1: Think."
    assert "can still be won" in answer(robot, ear, "h")
    assert ear.after("h") == (
        "Next to push, from a side that is for you to find: Rock, 2 right. "
        "Ask again for more. L looks there, and Enter walks there."
    )
    assert ear.after("h") == "Hint: Step right."
    assert answer(robot, ear, "RIGHT") == "On your right: Rock. Hint: Push right."
    assert ear.after("l") == "Looking: the arrows read cells."


def test_a_hint_says_when_it_is_left_and_when_it_is_over(robot, ear):
    play(robot, "@.O..", "###*X", "###.#")
    for key in ("h", "h", "h", "RIGHT"):
        answer(robot, ear, key)
    assert answer(robot, ear, "LEFT") == "You have left the hint's way. H finds it again."
    assert ear.after("h") == "Hint: Step right."
    answer(robot, ear, "RIGHT")
    assert answer(robot, ear, "RIGHT").endswith("That hint is over. H gives another.")


def test_a_covered_exit_names_its_chamber_and_an_uncovered_one_is_told(robot, ear):
    play(robot, "....#....", "@a.X#aX.@")
    assert ear.after("RIGHT").endswith("It covers the exit of chamber 2.")
    assert "It uncovers the exit." in ear.after("RIGHT")


def test_the_review_tells_the_move_and_the_strip_names_its_moments(robot, ear):
    play(robot, "@O.X", "##*#")
    assert "It covers a crystal." in ear.after("RIGHT")
    robot.tap("r")
    assert ear.after("RETURN").endswith("Move 1: Rock right, 1 of 1. Enter goes there.")
    play(robot, "....", "@O.X", "##*#")
    robot.tap("RIGHT")
    assert "no win was left. Move 1: Push right. Rock right, falls 1." in answer(robot, ear, "y")
    assert ear.after("DOWN") == "Back."
    assert ear.after("l").endswith("Rock, 1 right.")


def test_a_playback_names_each_move(robot, ear):
    entry = Entry(parse_picture(["@*X"]), "test", "Test")
    ear.take()
    robot.game.push(scene := Playback(robot.game, entry, "rr", "Best"))
    robot.run_until(lambda: not scene.run.playing)
    robot.run_for(0.04)
    said = ear.take()
    assert said.startswith("Best: Test. Playing. Enter pauses.") and "The run is over." in said
    assert "Step right. Last crystal! The exit is lit, 1 right. Move 2: Step right." in said


def test_the_map_tells_each_caves_state_and_what_would_open_it(robot, ear):
    said = ear.after("DOWN", "RETURN")
    assert "First Light, not yet cleared. The Old Workings, cave 1. Par 29." in said
    robot.tap(*["PAGEDOWN"] * 5)
    assert "Locked. The Old Workings, cave 7. Clear" in ear.after("PAGEDOWN")


def test_the_last_room_can_be_finished_as_it_says(robot, ear):
    ear.take()
    robot.game.push(room := LastRoom(robot.game, robot.game.shared(Journey).chapters[-1]))
    robot.run_for(0.04)
    assert "right, then down, then left, each until a wall" in ear.take()
    for key in ("RIGHT", "DOWN", "LEFT"):
        assert any(ear.after(key) == "Wall." for _step in range(20))
    assert "You reach the exit." in ear.after("UP", "UP", "RIGHT")
    assert not room.run.playing


def test_effects_pan_by_column(robot, monkeypatch):
    play(robot, "@...X")
    pans = []
    monkeypatch.setattr(robot.game.audio, "play", lambda _name, pan=0: pans.append(pan))
    robot.type_moves("rrr")
    assert pans[0] < pans[1] == 0 < pans[2]


def test_the_keys_are_named_with_the_first_two_caves_only(robot, ear):
    for is_early in (True, True, False):
        play(robot, *PAIR)
        said = ear.take()
        assert ("Page Down finds things" in said) is is_early
    assert "Page Down" in ear.after("F1")


def test_runes_are_explained_where_they_are_first_met(robot, ear):
    for rows, explains in ((TRAP, False), (TRAP, False), (PAIR, True), (PAIR, False)):
        play(robot, *rows)
        assert ("called by it, such as" in ear.take()) is explains


def test_after_a_crystal_the_finder_begins_with_those_that_are_left(robot, ear):
    play(robot, "*.@*X")
    assert ear.after("PAGEDOWN", "PAGEDOWN").endswith("Crystal, 1 right.")
    robot.tap("RIGHT")
    assert ear.after("PAGEDOWN") == "Crystal, 3 left."


def test_after_the_last_crystal_the_finder_begins_with_the_exit(robot, ear):
    play(robot, "O.@*.X")
    robot.tap("PAGEDOWN", "RIGHT")
    assert ear.after("PAGEDOWN") == "Lit exit, 2 right."
    assert ear.after("PAGEDOWN").startswith("Rock, 3 left.")


def test_from_another_chamber_a_partner_in_yours_is_placed_from_you(robot, ear):
    play(robot, *LINKED)
    assert "Partner: in your chamber, 1 right from you." in ear.after("v", *["PAGEDOWN"] * 2)


def test_standing_at_the_exit(robot, ear):
    play(robot, "@X*")
    robot.tap("RIGHT")
    assert ear.after("END") == "This row: Empty, You at the dark exit, Crystal."


def test_putting_away_a_hint_or_the_pick_is_said(robot, ear):
    play(robot, *PAIR, hints=("Push.",))
    robot.tap("h")
    assert ear.after("ESCAPE") == "Hint closed."
    for key in ("ESCAPE", "g"):
        robot.tap("g")
        assert ear.after(key) == "Not digging."


def test_retracing_names_each_move_and_says_when_it_is_over(robot, ear):
    play(robot, "@..X")
    robot.tap("RIGHT", "r")
    assert ear.after("t") == "Move 1: Step right."
    assert ear.after("t") == "Nothing to retrace from here."


def test_the_strip_has_ends_and_its_own_help_and_says_when_it_is_left(robot, ear):
    play(robot, "@O.X", "##*#")
    robot.tap("RIGHT", "r")
    moment = ear.after("RETURN").removeprefix("Left and right choose a moment. ")
    assert ear.after("LEFT") == ear.after("RIGHT") == ear.after("DOWN") == moment != ""
    said = ear.after("F1")
    assert "Left and right go through your last attempt" in said and "walk" not in said
    assert ear.after("ESCAPE") == (
        "Back at the start. Enter goes through your earlier attempt, and T retraces it."
    )


def test_the_review_says_what_its_counter_counts(robot, ear):
    play(robot, *PAIR)
    answer(robot, ear, "y")
    assert "Crystals left: 1." in ear.after("F4")
