from dataclasses import replace

from resonance_cave.gravity.difficulty import Difficulty, grade
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator.chance import Chance
from resonance_cave.gravity.generator.edits import edited
from resonance_cave.gravity.generator.forecast import likely_grade
from resonance_cave.gravity.generator.looks import Looks
from resonance_cave.gravity.generator.recipes import recipe_for
from resonance_cave.gravity.generator.routes import best_ending, walking
from resonance_cave.gravity.generator.sketch import sketch
from resonance_cave.gravity.measures import pace_of
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Restrictions, solve
from resonance_cave.gravity.story import tell
from resonance_cave.gravity.survey import Survey

CAVE = parse_picture(["#######..*#", "##...f.b..#", "#....###..#", "#f.O..#b:.#", "####@..:*X#"])


def test_a_forecast_matches_the_solver():
    survey = Survey(board := Looks(CAVE).board, 1000)
    ending = best_ending(survey)
    cave = replace(CAVE, exit=ending.exit_cell(board))
    story, walked = tell(cave, start(cave), solve(cave).moves), walking(board, ending)
    assert walked.pace[:2] == pace_of(story)[:2]
    assert likely_grade(survey, ending, walked, 0) == grade(cave, story, Prober(10**6))


def test_a_survey_says_when_it_was_cut_short():
    board = Looks(CAVE).board
    assert Survey(board, 1000).is_whole and not Survey(board, 3).is_whole


def test_every_ending_can_be_won_and_needs_resonance_when_the_forecast_says_so():
    chance, verdicts = Chance("surveys"), []
    while len(verdicts) < 100:
        elements = [element for element in Element if chance.one_in(3)]
        recipe = recipe_for(Difficulty.MEDIUM, elements)
        level = (level := sketch(recipe, chance)) and edited(level, recipe, chance)
        survey = level and Survey(Looks(level).board, 100)
        if not (ending := survey and survey.is_whole and best_ending(survey)):
            continue
        cave = replace(level, exit=ending.exit_cell(survey.board))
        walked = walking(survey.board, ending)
        assert solve(cave).length <= walked.pace.moves
        needed = solve(cave, restrictions=Restrictions(no_resonance_push=True)).impossible
        verdicts.append((likely_grade(survey, ending, walked, 0) is not None, needed))
    # A forecast misses only wins that end with a push onto the exit, under a falling rock.
    assert sum(said != needed for said, needed in verdicts) <= 2
    assert {needed for _, needed in verdicts} == {False, True}
