import pytest

from resonance_cave.corral.explain import hint
from resonance_cave.corral.rules import sight
from resonance_cave.corral.steps import Technique
from resonance_cave.corral.techniques import DIRECT, Situation
from resonance_cave.words import corral as words
from resonance_cave.words.corral.phrases import one_of
from tests.corral.helpers import grid


@pytest.mark.parametrize(
    ("technique", "picture", "settled", "text"),
    [
        (
            "seen enough",
            "2+.. .... ....",
            {(2, 0), (0, 1)},
            "The 2 already sees its 2 squares, counting itself. "
            "So rock must block its view to the right and downward.",
        ),
        (
            "corner",
            "3#.. .... ....",
            {(0, 1), (0, 2)},
            "From its corner, the 3 has only one way left to look. "
            "It needs 2 more, so the first 2 squares below it are cave.",
        ),
        (
            "must see",
            "..#.. ...3# ...#.",
            {(2, 1)},
            "Without looking left, the 3 can see at most 2 squares, counting itself. "
            "It needs 1 more, so the square just to its left is cave.",
        ),
        (
            "too many",
            "..... .3.++ .....",
            {(2, 1)},
            "The 3 would see 4 squares if the first open square to its right were cave, because "
            "that would join up with the cave beyond. That is too many, so that square is rock.",
        ),
        (
            "one cave",
            "..#. ##.. ...+",
            {(0, 0), (1, 0)},
            "These 2 squares are walled off from the cave. "
            "There is only one cave, so they are rock.",
        ),
        (
            "one cave",
            "+.#. ..#. +..+",
            {(2, 2)},
            "This square is the only link between two parts of the cave, so it is cave.",
        ),
        (
            "rock to the edge",
            ".+. +.+ .+.",
            {(1, 1)},
            "This square is boxed in by cave. Rock there could not reach the edge, so it is cave.",
        ),
        (
            "rock to the edge",
            ".+. +#+ ...",
            {(1, 2)},
            "This square is the last way out to the edge for some rock, so it is rock.",
        ),
        (
            "no checkerboard",
            ".... .#+. .+.. ....",
            {(2, 2)},
            "If this square were rock, it would finish a 2 × 2 checkerboard, "
            "which always splits the cave or traps rock. So it is cave.",
        ),
        (
            "arm lengths",
            "4.... ..... +....",
            {(1, 0)},
            "Besides itself, the 4 needs 3 squares: looking right it can get 0 to 3, and the "
            "other ways together can give 0 or 2. "
            "That adds up only with 1 or 3 to its right, so the first square there is cave.",
        ),
    ],
)
def test_each_technique_explains_itself(technique, picture, settled, text):
    step = next(DIRECT[Technique(technique)](Situation.of(*grid(picture))))
    assert (step.settled, words.describe_step(step)) == (settled, text)


def test_a_what_if_is_told_link_by_link():
    step = hint(*grid(".2... ?.... ..... ....?")).step
    assert words.describe_chain(step, places=True) == [
        "What if the square at row 1, column 3 were cave?",
        "The 2 at row 1, column 2 already sees its 2 squares, counting itself. "
        "So rock must block its view to the right, downward and to the left.",
        "But then four squares would make a checkerboard, which no answer has. "
        "So the square at row 1, column 3 must be rock after all.",
    ]


def test_sight_in_words():
    view = sight(*grid("4..# .... ...."), (0, 0))
    assert words.describe_sight(view) == "The 4 sees 1 square so far, and has room for 5."


def test_runs_of_numbers_are_shortened():
    assert one_of([7, 0, 2, 4, 5, 6]) == "0, 2 or 4 to 7"
