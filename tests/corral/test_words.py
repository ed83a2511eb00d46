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
            "So rock must block its view wherever it is still open.",
        ),
        (
            "corner",
            "3#.. .... ....",
            {(0, 1), (0, 2)},
            "Look down from the 3. From its corner, it has no other way left to look. "
            "It needs 2 more, so the first 2 squares this way are cave.",
        ),
        (
            "must see",
            "..#.. ...3# ...#.",
            {(2, 1)},
            "Look left from the 3. The other ways give it at most 2, counting itself. "
            "It needs 1 more, so the first square this way is cave.",
        ),
        (
            "too many",
            "..... .3.++ .....",
            {(2, 1)},
            "Look right from the 3. Cave in the first open square would join up with the cave "
            "beyond, and show it 4 squares. That is too many, so that square is rock.",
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
            "Look right from the 4. Besides itself it needs 3: this way can give 0 to 3, and the "
            "other ways together can give 0 or 2. "
            "That adds up only with 1 or 3 this way, so the first square is cave.",
        ),
        (
            "shared line",
            "..53. ..... ..... ?....",
            {(2, 1), (2, 2)},
            "The 5 and the 3 see each other, so they share a line, whose length the 3 limits to "
            "2 or 3. That leaves the 5 to see 2 or 3 across it, so these squares are cave.",
        ),
        (
            "number and checkerboard",
            "..... .2... ..3.. ...5.",
            {(1, 0)},
            "Filling the 2 as 1 up would make a checkerboard. "
            "Every other way has rock in this square.",
        ),
        (
            "crossing numbers",
            "....3 ..... ....4 .....",
            {(3, 2)},
            "Filling the 4 as 2 up + 1 down would make the 3 see too many. "
            "Every other way has cave in this square.",
        ),
        (
            "number and shape",
            ".2.. #... ...?",
            {(0, 0)},
            "Filling the 2 as 1 left would split the cave. "
            "Every other way has rock in this square.",
        ),
    ],
)
def test_each_technique_explains_itself(technique, picture, settled, text):
    step = next(DIRECT[Technique(technique)](Situation.of(*grid(picture))))
    assert (step.settled, words.describe_step(step)) == (settled, text)


def test_a_what_if_is_told_link_by_link():
    step = hint(*grid("..3.. 2.... ....2 .....")).step
    capped = "counting itself. So rock must block its view wherever it is still open."
    assert words.describe_chain(step, places=True) == [
        "What if this square (row 1, column 1) were cave?",
        f"The 2 (row 2, column 1) already sees its 2 squares, {capped}",
        "This square (row 1, column 2) is the only link between two parts of the cave, "
        "so it is cave.",
        f"The 3 (row 1, column 3) already sees its 3 squares, {capped}",
        "But then the cave would be split. "
        "So the square we tried (row 1, column 1) must be rock after all.",
    ]
    assert step.numbers == {(0, 1), (2, 0)}


def test_sight_in_words():
    view = sight(*grid("4..# .... ...."), (0, 0))
    assert words.describe_sight(view) == "The 4 sees 1 square so far, and has room for 5."


def test_runs_of_numbers_are_shortened():
    assert one_of([7, 0, 2, 4, 5, 6]) == "0, 2 or 4 to 7"
