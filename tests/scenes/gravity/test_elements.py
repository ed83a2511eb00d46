"""Mirrors, chords and pumice on the screen."""

import json
from itertools import combinations, product
from pathlib import Path

import pygame
import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.art.rocks import Look, draw_rock
from tests.scenes.helpers import words_on

LINES = (Path(__file__).parents[2] / "data" / "deep-cases.jsonl").read_bytes().splitlines()
CASES = [json.loads(line) for line in LINES]


def begin(robot, rows, mirrored=(), rising=()):
    level = parse_picture(rows, mirrored, rising)
    robot.game.push(scene := Play(robot.game, Entry(level, "test", "Test")))
    robot.run_for(0.2)
    return scene


@pytest.fixture
def heard(robot, monkeypatch):
    sounds = []
    monkeypatch.setattr(robot.game.audio, "play", lambda name, pan=0: sounds.append(name))
    return sounds


def test_the_sprites_end_where_the_rules_put_the_rocks(robot):
    for case in CASES:
        robot.game.store.keep_attempt("test", None)
        scene = begin(robot, case["picture"], case["mirrored"], case["rising"])
        robot.type_moves(case["input"])
        robot.run_for(1)
        shown = sorted(piece.place for piece in scene.board._stage.rocks.values())
        places = [(round(x, 3), round(y, 3)) for x, y in shown]
        assert sorted(places) == [(x, y) for x, y, _ in case["expect"]["rocks"]], case["name"]
        robot.game.pop_to(robot.game.scenes[0])


def test_every_combination_differs_in_grey_at_24_pixels():
    def grey(look):
        ground = pygame.Surface((24, 24))
        ground.blit(draw_rock(24, look))
        return pygame.image.tobytes(pygame.transform.grayscale(ground), "RGB")[::3]

    looks = [
        Look(),
        Look(rising=True),
        *(Look("a", *on) for on in product((False, True), repeat=3)),
    ]
    for one, other in combinations(looks, 2):
        assert sum(abs(a - b) > 64 for a, b in zip(grey(one), grey(other), strict=True)) > 20


def test_a_chord_rings_as_one_and_pumice_bumps(robot, heard):
    begin(robot, ["##.#####", "@a.a.a.X"], rising=[(1, 1)])
    robot.type_moves("r")
    robot.run_for(0.8)
    assert heard == ["push", "chord_a", "rise", "bump"]


def test_rising_pumice_is_named_when_it_crushes(robot):
    begin(robot, ["@:X", "#O#"], rising=[(1, 1)])
    robot.type_moves("r")
    robot.run_for(2)
    assert "Pumice rose into you" in words_on(robot.game.scenes[-2])


def test_the_preview_shows_a_shared_cell_and_where_pumice_ends(robot):
    scene = begin(robot, ["@a.aX"], mirrored=[(3, 0)])
    assert [m.place for m in markers.preview(scene.run.level, scene.run.state, 24)] == [(2, 0)]
    scene = begin(robot, ["##.#", "@O.X"], rising=[(1, 1)])
    assert (2, 0) in [m.place for m in markers.preview(scene.run.level, scene.run.state, 24)]


def test_standing_by_a_chord_marks_both_partners_and_their_ways(robot):
    scene = begin(robot, ["@a..a..a.X"], mirrored=[(7, 0)])
    assert [marker.place for marker in scene.markers()] == [(4, 0), (4.74, 0), (7, 0), (6.26, 0)]


def test_fingerprints_tell_such_levels_apart():
    kinds = product([[], [(1, 0)], [(2, 0)]], repeat=2)
    entries = [Entry(parse_picture(["@aaX"], *kind), "", "") for kind in kinds]
    assert len({entry.fingerprint for entry in entries}) == 9
