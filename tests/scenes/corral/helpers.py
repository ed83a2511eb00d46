import pygame
from pygame.event import Event

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Position
from resonance_cave.scenes.corral.play import screen as playing
from resonance_cave.scenes.corral.view.note import NotePlate
from resonance_cave.shell.loop import STEP
from resonance_cave.tasks.corral import study

# . . . 2 .
# . 4 . . .
# 5 . . . .
# . . 6 4 8
# . . . . .
EASY = "cave/5/5/i2h4i5l648k"
HARD = "cave/7/7/5p7m35g4g5j4g7m9i5j2"
TWO_ANSWERS = "cave/7/7/5p7m35g4g5j4g7m9i5"
NO_ANSWER = "cave/5/5/i2h4i5l628k"


def puzzle_at(address):
    return formats.read(address).puzzle


def answer_of(puzzle):
    return study(puzzle, False).solution.answers[0]


def open_home(robot):
    robot.click_on("Cave Puzzle")
    return robot.game.scene


def begin(robot, address=EASY, marks=NO_MARKS):
    open_home(robot)
    playing.play(robot.game, Position(puzzle_at(address), marks))
    robot.run_for(0.3)
    return robot.game.scene


def open_solver(robot):
    open_home(robot)
    robot.click_on("Solver")
    return robot.game.scene


def arrive_at(robot, kind):
    robot.run_until(lambda: isinstance(robot.game.scene, kind))
    return robot.game.scene


def mouse(robot, kind, cell, button=pygame.BUTTON_LEFT):
    place = robot.game.scene.board.square(cell).center
    pygame.event.post(Event(kind, pos=place, button=button, buttons=(0, 0, 0)))
    robot.game.frame(STEP)


def click(robot, cell, button=pygame.BUTTON_LEFT):
    robot.click(robot.game.scene.board.square(cell).center, button)


def drag(robot, *cells, button=pygame.BUTTON_LEFT):
    mouse(robot, pygame.MOUSEBUTTONDOWN, cells[0], button)
    for cell in cells[1:]:
        mouse(robot, pygame.MOUSEMOTION, cell)
    mouse(robot, pygame.MOUSEBUTTONUP, cells[-1], button)


def paste(robot, text):
    pygame.scrap.put_text(text)
    robot.tap("v", modifiers=pygame.KMOD_LCTRL)


def drop(robot, path):
    pygame.event.post(Event(pygame.DROPFILE, file=str(path)))
    robot.game.frame(STEP)


def ask_where_to_look(robot):
    robot.tap("h")
    robot.run_until(lambda: robot.game.scene.coach.slide)
    return robot.game.scene.coach.hint


def ask_for_hint(robot):
    """Through all its stages."""
    hint = ask_where_to_look(robot)
    while robot.game.scene.coach.has_more:
        robot.tap("h")
    return hint


def note_on(scene):
    note = next(widget.content for widget in scene.widgets if isinstance(widget, NotePlate))
    return f"{note.heading}: {note.words}"


def marks_before_a_what_if(puzzle):
    marks = NO_MARKS
    for step in study(puzzle).steps:
        if step.chain:
            return marks
        marks = step.applied_to(marks)
    raise AssertionError("the puzzle needs no What if")
