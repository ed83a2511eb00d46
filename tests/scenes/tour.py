"""Visits every screen in one language, at the largest text size, and notes text that does not fit.

    python -m tests.scenes.tour LANGUAGE FOLDER [WIDTH HEIGHT]

That also saves the screens as contact sheets, to read a translation against.
"""

import os
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest import mock

import pygame

from resonance_cave import resources
from resonance_cave.chapters import read_chapters
from resonance_cave.corral.model import NO_MARKS, Position
from resonance_cave.corral.steps import Technique
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.corral.lessons import open_lesson
from resonance_cave.scenes.corral.play import screen as pencil
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.design.packing import Packing
from resonance_cave.scenes.gravity.design.playtest import Playtest
from resonance_cave.scenes.gravity.journey.arrival import Arrival, Opening
from resonance_cave.scenes.gravity.journey.credits import Credits
from resonance_cave.scenes.gravity.journey.ending import ENDINGS
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.scenes.robot import Robot
from resonance_cave.scenes.routes import WholeGame
from resonance_cave.shell import text
from resonance_cave.shell.vector import forget_pictures
from resonance_cave.shell.widgets import Control
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.tasks import collection
from resonance_cave.tasks.corral import study
from resonance_cave.tiled import write_map
from tests.gravity.solver.caves import cases
from tests.gravity.test_claims import claiming
from tests.scenes.corral import helpers as pencil_helpers
from tests.scenes.helpers import win

PATTERNS = "cave/10/10/3g2r3g3k8aj3m3k9jcbg2s7g4t5i5i56g4k3"


class Tour(Robot):
    def __init__(self, game, keep_pictures):
        super().__init__(game)
        self.pictures = [] if keep_pictures else None
        self.unnamed = set()

    def look(self):
        self.run_for(0.02 if self.pictures is None else 0.5)
        self.listen()
        if self.pictures is not None:
            self.pictures.append(self.game.window.surface.copy())

    def listen(self):
        scene = self.game.scene
        names = [w.name for w in scene.widgets if isinstance(w, Control) and not w.spoken()]
        if not any(letter.isalpha() for letter in scene.spoken_name()):
            names.append("the screen")
        self.unnamed |= {f"no spoken name: {name} in {type(scene).__name__}" for name in names}
        said = [*scene.introduction(), *scene.spoken_messages(), *scene.spoken_keys()]
        assert "{" not in "".join([*said, *scene.spoken_text(), scene.spoken_focus()])

    def visit(self, *names):
        """Look at what each of these controls leads to, and come back."""
        here = self.game.scene
        for name in names:
            self.click_on(name)
            self.look()
            self.game.pop_to(here)
            self.run_for(0.02)

    def go(self, place):
        self.game.pop_to(self.game.scenes[0])
        self.game.open(place)
        self.look()

    def read_the_manual(self):
        self.visit(
            *(w.name for w in self.game.scene.widgets if "chapter-" in vars(w).get("name", ""))
        )

    def menus(self):
        self.go(Place.TITLE)
        self.go(Place.SETTINGS)
        self.visit("pad", "privacy")
        self.click_on("keys")
        for group in range(4):
            self.click_on(f"group-{group}")
            self.look()
        self.go(Place.SETTINGS)
        self.click_on("accessibility")
        for _row in range(9):
            self.tap("DOWN")
            self.listen()
        self.look()
        self.go(Place.GUIDE)
        self.read_the_manual()
        self.go(Place.ENDLESS)
        self.visit("calendar")

    def playing(self):
        self.go(Place.LEVEL_IN_HAND)
        self.tap("SPACE")
        self.visit("menu")
        win(self)
        self.look()
        self.tap("RETURN")
        self.look()
        self.game.change_settings(save_progress=False)
        self.go(Place.TITLE)
        self.game.push(Play(self.game, self.game.shared(Journey).stops[3].entry))
        for keys in (("g",), ("g", "RIGHT", "RIGHT", "RIGHT", "u"), ("y",), ("ESCAPE", "r")):
            self.tap(*keys)
            self.run_until(lambda: not self.game.worker.busy)
            self.look()
        self.game.push(
            Play(self.game, Entry(parse_picture(["O.", ":X", "@#", ".#"]), title="Trap"))
        )
        self.type_moves("ud")
        self.run_for(1.5)
        self.look()

    def chambers(self):
        """A linked level: looking round, crushed on arrival, the review, the strip, the card."""
        level = parse_picture(["....#.:.#...", "@a.X#@.X#a@X"])
        self.game.push(Play(self.game, Entry(level, "linked", "Linked")))
        self.tap("v")
        self.look()
        self.type_moves("rurrdrr")
        self.tap("RETURN")
        self.look()
        for keys in (("y",), ("ESCAPE", "r"), ("RETURN",)):
            self.tap(*keys)
            self.run_until(lambda: not self.game.worker.busy)
            self.look()
        self.go(Place.GUIDE)
        self.visit("chapter-5")

    def journey(self):
        """Every level's title, goal and hints."""
        game, journey = self.game, self.game.shared(Journey)
        self.go(Place.LEVEL_MAP)
        for stop in journey.stops:
            game.scene.focus = stop.key
            game.scene.refresh()
            self.run_for(0.02)
        self.look()
        for stop in journey.stops:
            game.push(scene := Play(game, stop.entry))
            for _hint in ("", *stop.entry.level.hints):
                scene.refresh()
                self.run_for(0.02)
                scene.coach.ask(scene.run.state)
            if stop.index == 0:
                self.look()
            game.pop()
        self.milestones()

    def milestones(self):
        """Each arrival and ending, the credits, and the title and the map with every medal."""
        game, journey = self.game, self.game.shared(Journey)
        game.change_settings(reduced_motion=True)  # so that the words are there at once
        for chapter in read_chapters(resources.LEVELS):
            scenes = [
                Arrival(game, chapter, None) if chapter.place > 1 else Opening(game, chapter, None)
            ]
            scenes += [ENDINGS[chapter.ending](game, chapter)] if chapter.ending else []
            for scene in scenes:
                game.push(scene)
                self.look()
                game.pop()
        game.push(Credits(game, chapter))
        self.look()
        game.change_settings(reduced_motion=False)
        for entry in (stop.entry for stop in journey.stops):
            game.store.record_win(entry.key, entry.fingerprint, "r" * entry.par)
        self.go(Place.TITLE)
        self.go(Place.LEVEL_MAP)

    def designing(self):
        self.go(Place.CUSTOM_LEVELS)
        self.run_until(lambda: not self.game.scene.is_reading)
        self.visit("design", "paste")
        added = collection.add(resources.LEVELS / "side-caves", self.game.store.where)
        self.game.scene.read_again()
        for name in (str(added.where), "remove", "remove-pack"):
            self.run_until(lambda: not self.game.scene.is_reading)
            self.look()
            self.click_on(name)
        self.look()
        self.updating(added.where)
        self.game.push(scene := Playtest(self.game, min(added.where.glob("*.tmx"))))
        self.run_until(lambda: scene.control("remark-1"))
        self.look()
        self.game.pop()  # Its searches would keep the next playtest waiting.
        self.mending()

    def mending(self):
        """A cooked level and its sound twin, in the playtest and in packing."""
        game, folder = self.game, self.game.store.where.documents / "mending"
        folder.mkdir(parents=True, exist_ok=True)
        beneath = game.scene
        for level, case in reversed(cases("claims")):
            game.pop_to(beneath)  # An open playtest would take up the new map.
            write_map(claiming(level, **case["claim"]), folder / "cave.tmx")
            game.push(scene := Playtest(game, folder / "cave.tmx"))
            self.run_until(lambda scene=scene: scene.control("solution"))
            self.run_until(lambda: not game.background_worker.busy)
            self.look()
            self.tap("F7")
            self.look()
            game.push(Packing(game, folder, folder.with_suffix(".zip")))
            self.look()
            self.run_until(lambda: game.scene.control("close"))
            self.look()

    def updating(self, installed):
        self.go(Place.CUSTOM_LEVELS)
        page, shorter = self.game.scene, self.game.store.where.documents / "shorter"
        shutil.copytree(installed, shorter, ignore=shutil.ignore_patterns("0[56]*", "*.toml"))
        page.add(shorter)
        for name in ("update", "close", str(installed), "earlier", "back"):
            self.run_until(lambda name=name: self.game.scene.control(name))
            self.run_until(lambda: not self.game.worker.busy)
            self.look()
            self.click_on(name)

    def pencil_game(self):
        self.go(Place.CAVE_PUZZLE)
        self.visit("print", "daily", "lessons")
        self.click_on("guide")
        self.read_the_manual()
        self.go(Place.PUZZLE_SOLVER)
        self.click_on("sample")
        self.run_until(lambda: not self.game.worker.busy)
        self.look()
        self.click_on("solve")
        self.run_until(lambda: self.game.scene.control("track"))
        self.visit("share")
        for _step in range(6):
            self.look()
            self.tap("RIGHT")

    def lessons(self):
        for technique in Technique:
            self.game.open(Place.CAVE_PUZZLE)
            open_lesson(self.game, technique)
            for _help in range(2):
                self.run_for(0.02)
                self.tap("h")
            self.look()

    def pencil_hints(self):
        puzzle, marks, seen = pencil_helpers.puzzle_at(PATTERNS), NO_MARKS, set()
        for step in study(puzzle).steps:
            if step.technique not in seen:
                self.game.open(Place.CAVE_PUZZLE)
                pencil.play(self.game, Position(puzzle, marks))
                pencil_helpers.ask_for_hint(self)
                self.look()
            marks = step.applied_to(marks)
            seen.add(step.technique)
        self.tap("h", "t")
        self.look()
        self.tap("ESCAPE")
        self.look()
        self.click_on("times")
        self.look()


def take_tour(game, language, keep_pictures=False):
    """Returns what was cut short, broken inside a word or given no name, and the pictures."""
    misfits, fit = set(), text._fit

    def note_misfits(words, *room):
        lines, pitch = fit(words, *room)
        # A path may be broken anywhere.
        is_path = os.sep in words and " / " not in words
        if not is_path and " ".join(line for line, _ in lines).split() != words.split():
            misfits.add(" | ".join(line for line, _ in lines))
        return lines, pitch

    forget_pictures()
    game.change_settings(language=language, text_size=200)
    game.open(Place.TITLE)
    tour = Tour(game, keep_pictures)
    with mock.patch.object(text, "_fit", note_misfits):
        tour.menus()
        tour.playing()
        tour.chambers()
        tour.journey()
        tour.designing()
        tour.pencil_game()
        tour.lessons()
        tour.pencil_hints()
    return sorted(misfits | tour.unnamed), tour.pictures


def save_sheets(pictures, folder):
    folder.mkdir(parents=True, exist_ok=True)
    small = [pygame.transform.smoothscale_by(picture, 800 / picture.width) for picture in pictures]
    for first in range(0, len(small), 6):
        sheet, height = pygame.Surface((3 * 800, 2 * small[0].height)), small[0].height
        for place, picture in enumerate(small[first : first + 6]):
            sheet.blit(picture, (place % 3 * 800, place // 3 * height))
        pygame.image.save(sheet, folder / f"{first // 6:02}.jpg")


if __name__ == "__main__":
    language, folder, *size = sys.argv[1:]
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", RESONANCE_CAVE_HOME=home)
        with closing(WholeGame(Window((*map(int, size),) or (800, 600)), Store())) as game:
            misfits, pictures = take_tour(game, language, keep_pictures=True)
    save_sheets(pictures, Path(folder))
    print(*misfits, f"{len(pictures)} screens; {len(misfits)} texts do not fit", sep="\n")
