"""A level designer's sketchbook: the journey's standard, and a search of small edits toward it.

python tools/sketchbook.py report MAP...           what keeps each map from the standard
python tools/sketchbook.py anneal MAP OUT.tmx      the best of many small edits of a sketch
python tools/sketchbook.py sheet OUT.png MAP...    maps side by side, as the game draws them
"""

import argparse
import math
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame

from resonance_cave.chapters import FILE_NAME, HOME, Region, read_chapter
from resonance_cave.gravity.chambers import link
from resonance_cave.gravity.checks import coupling_matters, idle_rocks
from resonance_cave.gravity.claims import ClaimVerdict, Judgement, is_misplaced, judge_claims
from resonance_cave.gravity.depth import YARDSTICKS, Depth, depth_of, like_depth
from resonance_cave.gravity.difficulty import Difficulty, count_turns, grade
from resonance_cave.gravity.elements import Element, elements_of
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.edits import edited
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.generator.recipes import RECIPES
from resonance_cave.gravity.links import haste_ruins, link_matters
from resonance_cave.gravity.measures import pace_of, scenery
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Restrictions
from resonance_cave.gravity.story import Beat, tell
from resonance_cave.gravity.worth import Worth, appraise, is_needed
from resonance_cave.scenes.gravity.view.picture import thumbnail
from resonance_cave.shell import text, theme
from resonance_cave.tiled import MapError, load_level, provide_tileset, write_map
from resonance_cave.words.gravity.pictures import picture_with_notes

LONGEST_WALK, LONGEST_LINKED_WALK = 8, 12
RECIPE = RECIPES[Difficulty.EASY]  # for its sense of a cave's size and looks
WORK_TO_REPORT, WORK_TO_WEIGH = 5_000_000, 60_000
FOR_A_FAULT, FOR_A_TURN, FOR_ROCK_MOVES, FOR_NO_WIN = 12, 3, 40, 200
FOR_A_CLAIM = 40
FOR_TENFOLD_POSITIONS, FOR_AN_ACT, FOR_TENFOLD_ODDS = 4, 1, 6
DEEP = YARDSTICKS["The Keystone"]
POSITIONS_TO_WEIGH = 2000  # a cave with more is too slow to anneal, and earns nothing for depth
GOOD_SHARE = 0.4
REMEMBERED = 5000
HOTTEST, COLDEST = 4.0, 0.4
PICTURE, ACROSS = (480, 340), 4


class Draft(NamedTuple):
    merit: float
    level: Level


def shortest_story(level: Level, prober: Prober) -> list[Beat]:
    return tell(level, start(level), prober.shortest(level).moves or ())


def faults(level: Level, story: list[Beat], prober: Prober) -> Iterator[str]:
    """Cheapest first. `story` tells the shortest win."""
    par, walk = len(story), pace_of(story).longest_walk
    if walk > (LONGEST_LINKED_WALK if level.linked else LONGEST_WALK):
        yield f"a walk of {walk} moves"
    if not prober.impossible(level, restrictions=Restrictions(no_resonance_push=True)):
        yield "it can be won with no resonance push"
    for element in elements_of(level):
        if element is not Element.CHORD and not is_needed(element, level, prober):
            yield f"it can be won with no {element}"
    if not coupling_matters(level, par, prober):
        yield "the coupling does not matter"
    if level.linked and not link_matters(level, par, prober):
        yield "the link does not matter"
    for element, cell, worth in appraise(level, par, prober):
        if worth is Worth.IDLE:
            yield f"the {element} at {cell} changes nothing"
    yield from (f"the rock at {rocks[0].cell} is idle" for rocks in idle_rocks(level, par, prober))
    yield from (f"the earth at {cell} is only scenery" for cell in scenery(level, par, prober))
    if not prober.complete:
        yield "a proof took too long"


def unproved_claims(level: Level, story: list[Beat], prober: Prober) -> list[Judgement]:
    win = tuple(beat.move for beat in story)
    judgements = judge_claims(level, prober.budget, wins=[win], shorten=False)
    return [each for each in judgements if each.verdict is not ClaimVerdict.PROVED]


def for_depth(depth: Depth) -> float:
    """Each figure counts until it is as in `DEEP`."""
    return (
        FOR_TENFOLD_POSITIONS * math.log10(1 + min(depth.positions, DEEP.positions))
        + FOR_AN_ACT * min(depth.acts or 0, DEEP.acts or 0)
        - FOR_TENFOLD_ODDS * math.log10(max(depth.wander, DEEP.wander))
    )


def has_no_pocket(level: Level) -> bool:
    cells = sum(len(chamber.cells) for chamber in level.chambers)
    return cells + len(level.walls) == level.width * level.height


def merit(level: Level, turns: int, bar: float = -math.inf) -> float:
    """Depth, turns up to `turns`, and pace, less faults, unproved claims and blemishes.

    It gives up once `bar` is out of reach, so that most edits never come before the solver.
    """
    looks, prober = Looks(level), Prober(WORK_TO_WEIGH)
    if not (has_no_pocket(level) if level.linked else looks.is_one_cave()):
        return -math.inf
    worth: float = -looks.blemishes(RECIPE)
    hope = FOR_A_TURN * turns + FOR_ROCK_MOVES * GOOD_SHARE
    hope -= FOR_A_CLAIM * sum(is_misplaced(level, claim) for claim in level.claims)
    if worth + hope + for_depth(DEEP) < bar:
        return -math.inf
    if depth := depth_of(level, most_positions=POSITIONS_TO_WEIGH):
        if depth.acts is None:
            return worth - FOR_NO_WIN
        worth += for_depth(depth)
    if worth + hope < bar:
        return -math.inf
    if not (story := shortest_story(level, prober)):
        return worth - FOR_NO_WIN
    worth += FOR_A_TURN * min(turns, count_turns(story)) - looks.waste(story)[0]
    worth += FOR_ROCK_MOVES * min(GOOD_SHARE, pace_of(story).share)
    if worth >= bar:
        worth -= FOR_A_CLAIM * len(unproved_claims(level, story, prober))
    found = faults(level, story, prober)
    while worth >= bar and next(found, None):
        worth -= FOR_A_FAULT
    return worth


def edited_sketch(level: Level, chance: Chance) -> Level | None:
    """The generator's edits know of one miner and one exit, so they are shown one chamber's."""
    if not level.linked:
        return edited(level, RECIPE, chance)
    start_cell, exit_cell, _ = chance.pick(level.linked)
    draft = edited(replace(level, player=start_cell, exit=exit_cell, linked=()), RECIPE, chance)
    if draft is None:
        return None
    starts = {*level.starts} - {start_cell} | {draft.player}
    exits = {*level.exits} - {exit_cell} | {draft.exit}
    solid = draft.walls | draft.earth | draft.crystals
    if solid & (starts | exits) or starts & {*exits, *(rock.cell for rock in draft.rocks)}:
        return None
    draft, problems = link(draft, starts, exits)
    return None if problems or len(draft.linked) != len(level.linked) else draft


def anneal(sketch: Level, edits: int, turns: int, seed: int) -> Level:
    """The sketch keeps its frame, its words, its claims, and its runes, mirrors and pumice."""
    chance, dice = Chance(str(seed)), random.Random(seed)
    best = current = Draft(merit(sketch, turns), sketch)
    # Edits often come round again. A merit under an old bar holds for any higher one too.
    weighed: dict[Level, tuple[float, float]] = {}
    for done in range(edits):
        heat = HOTTEST * (COLDEST / HOTTEST) ** (done / edits)
        bar = current.merit + heat * math.log(1 - dice.random())
        if not (level := edited_sketch(current.level, chance)):
            continue
        found, old_bar = weighed.get(level, (-math.inf, math.inf))
        if found < old_bar and bar < old_bar:
            found, _ = weighed[level] = merit(level, turns, bar), bar
        if len(weighed) > REMEMBERED:
            weighed.clear()
        if found >= bar:
            current = Draft(found, level)
            best = max(best, current, key=lambda draft: draft.merit)
    return replace(best.level, par=Prober(WORK_TO_REPORT).shortest(best.level).length)


def depth_line(depth: Depth | None) -> str:
    if depth is None:
        return "too many positions to measure its depth"
    odds = f"a wanderer wins 1 in {1 / depth.wander:,.0f}"
    return f"{depth.positions} positions, {depth.acts} acts, {odds}: like {like_depth(depth)}"


def report(level: Level) -> bool:
    """True if it meets the standard."""
    prober = Prober(WORK_TO_REPORT)
    print(level.title, *picture_with_notes(level), sep="\n")
    if not (story := shortest_story(level, prober)):
        print("FAULT: no win was found\n")
        return False
    pace, points = pace_of(story), grade(level, story, prober).points
    print(format_moves(beat.move for beat in story))
    print(
        f"par {pace.moves}, {pace.share:.0%} rock moves, walk {pace.longest_walk}, {points} points"
    )
    print(depth_line(depth_of(level)))
    if haste_ruins(level, prober):
        print("every quickest way out of the first chamber leaves no win")
    found = [*faults(level, story, prober)]
    for claim, verdict, win in unproved_claims(level, story, prober):
        state = "on the wrong kind of cell" if is_misplaced(level, claim) else verdict
        found.append(f"{claim.kind} at {claim.cell} is {state} {format_moves(win or ())}".strip())
    if level.par != pace.moves:
        found.append(f"the stored par is {level.par}")
    print(*(f"FAULT: {fault}\n" for fault in found), sep="")
    return not found


def region_of(path: Path) -> Region:
    chapter = path.with_name(FILE_NAME)
    return read_chapter(chapter, "").region if chapter.exists() else HOME


def draw_sheet(levels: list[Level], regions: list[Region], path: Path) -> None:
    across = min(ACROSS, len(levels))
    sheet = pygame.Surface((PICTURE[0] * across, PICTURE[1] * math.ceil(len(levels) / across)))
    for index, (level, region) in enumerate(zip(levels, regions, strict=True)):
        corner = PICTURE[0] * (index % across), PICTURE[1] * (index // across)
        sheet.blit(thumbnail(level, PICTURE, region=region), corner)
        sheet.blit(text.render(f" {index + 1} {level.title}", 17, theme.GOLD, bold=True), corner)
    pygame.image.save(sheet, path)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("report").add_argument("maps", nargs="+", type=Path)
    drawing, annealing = actions.add_parser("sheet"), actions.add_parser("anneal")
    drawing.add_argument("out", type=Path)
    drawing.add_argument("maps", nargs="+", type=Path)
    annealing.add_argument("maps", nargs=1, type=Path)
    annealing.add_argument("out", type=Path)
    annealing.add_argument("--edits", type=int, default=10_000)
    annealing.add_argument("--turns", type=int, default=5, help="changes of grip worth having")
    annealing.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    try:
        levels = [load_level(path) for path in args.maps]
    except MapError as error:
        parser.error(str(error))
    if args.action == "sheet":
        draw_sheet(levels, [*map(region_of, args.maps)], args.out)
        return 0
    if args.action == "anneal":
        if args.out.exists():
            parser.error(f"{args.out} exists. Choose another name.")
        levels = [anneal(levels[0], args.edits, args.turns, args.seed)]
        write_map(levels[0], args.out, provide_tileset(args.out.parent))
    return 0 if sum(map(report, levels)) == len(levels) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
