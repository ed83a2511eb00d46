from io import BytesIO

import pytest
from pypdf import PdfReader

from resonance_cave.cli import main
from resonance_cave.corral import formats, sheets
from resonance_cave.corral.model import Puzzle
from resonance_cave.corral.sheets import Entry, Paper
from resonance_cave.tasks import pdf
from resonance_cave.words.corral import sheet_wording
from tests.cli.test_corral import UNIQUE
from tests.corral.helpers import grid

PUZZLE, MARKS = grid("3.5 ##? ##.")


def printed(entries, title=None):
    content = pdf.document(entries, sheet_wording(title), Paper.A4)
    return PdfReader(BytesIO(content), strict=True)


def is_shaded(page):
    return any(operator == b"f" for _, operator in page.get_contents().operations)


def test_puzzles_run_over_pages_and_answers_have_their_own():
    pages = printed([Entry(PUZZLE, f"No. {n}", MARKS.rock) for n in range(8)]).pages
    assert [page.extract_text().count("No.") for page in pages] == [6, 2, 8]
    assert [*map(is_shaded, pages)] == [False, False, True]


@pytest.mark.parametrize(
    "title",
    ["Höhlen (1) \\", ") Tj 0 0 999 999 re f (", "洞窟 > endbfchar", "Пещеры", "गुफा", "Łódź 🙂"],
)
def test_a_title_stays_text(title):
    reader = printed([Entry(PUZZLE)], title)
    assert reader.metadata.title == title
    assert title in reader.pages[0].extract_text()
    assert not is_shaded(reader.pages[0])


@pytest.mark.parametrize("title", ["", "\0\ud800\n", "\u200b", "洞" * 100_000], ids=range(4))
def test_an_awkward_title_still_prints(title):
    assert len(printed([Entry(PUZZLE)], title).pages) == 1


@pytest.mark.parametrize("paper", Paper)
def test_every_grid_lies_within_the_margins(paper):
    width, height = paper.size
    sizes = [(3, 30), (30, 3), (30, 30), *[(10, 10)] * 5, (17, 17)]
    area = sheets.Area(width, 40, height - sheets.MARGIN)
    pages = sheets.pages([Entry(Puzzle.of(*size, {})) for size in sizes], area, with_answers=False)
    grids = [placed for page in pages for placed in page]
    assert [(g.puzzle.width, g.puzzle.height) for g in grids] == sizes
    for g in grids:
        assert g.left + g.square * g.puzzle.width < width - sheets.MARGIN + 0.01
        assert g.top + g.square * g.puzzle.height < area.bottom + 0.01


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_the_command_chooses_by_the_ending(tmp_path, paper, points):
    out = tmp_path / "book.PDF"
    assert main(["corral", "print", *[UNIQUE] * 13, "-o", str(out), "--paper", paper]) == 0
    pages = PdfReader(out).pages
    assert len(pages) > 1
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == points
    assert all(
        str(n) in pages[0].extract_text() for n in formats.read(UNIQUE).puzzle.clues.values()
    )
