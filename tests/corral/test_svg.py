from xml.etree import ElementTree

from resonance_cave.corral import svg
from resonance_cave.corral.sheets import Entry
from resonance_cave.words.corral import sheet_wording
from tests.corral.helpers import grid

PUZZLE, MARKS = grid("3.5 ##? ##.")


def drawn(entries, title=None):
    return ElementTree.fromstring(svg.sheet(entries, sheet_wording(title)))


def test_a_puzzle_shows_its_clues_and_not_its_answer():
    (group,) = drawn([Entry(PUZZLE)]).findall("{*}g")
    assert [text.text for text in group.findall("{*}text")] == ["3", "5", "?"]
    assert group.find("*[@class='rock']") is None


def test_answers_follow_the_puzzles():
    groups = drawn([Entry(PUZZLE, "one", MARKS.rock)] * 3).findall("{*}g")
    stones = [group.find("*[@class='rock']") for group in groups]
    assert stones[:3] == [None] * 3
    assert [stone.get("d").count("M") for stone in stones[3:]] == [4] * 3


def test_a_title_stays_text():
    page = drawn([Entry(PUZZLE)], "<b>Tom & Ann</b>\x07")
    assert page.find("{*}title").text == "<b>Tom & Ann</b> "
