"""Pencil puzzles as a PDF of several pages."""

from collections.abc import Sequence
from io import BytesIO

import pydyf

from resonance_cave.corral import sheets
from resonance_cave.corral.model import clue_label, in_reading_order
from resonance_cave.corral.sheets import HEADER, MARGIN, Area, Entry, Grid, Line, Paper, Wording
from resonance_cave.tasks.pdf.lettering import Lettering, text_string

_POINTS_A_MILLIMETRE = 72 / 25.4


def document(entries: Sequence[Entry], wording: Wording, paper: Paper) -> bytes:
    """The puzzles, and then the answers on pages of their own."""
    pdf, (width, height) = pydyf.PDF(), paper.size
    lettering, area = Lettering(pdf), Area(width, MARGIN + HEADER, height - MARGIN - 4)
    puzzles = sheets.pages(entries, area, with_answers=False)
    answered = [entry for entry in entries if entry.answer is not None]
    answers = sheets.pages(answered, area._replace(top=area.top - 6), with_answers=True)
    pages = [(wording.rules, grids) for grids in puzzles]
    pages += (((wording.answers,), grids) for grids in answers)
    for number, (beneath, grids) in enumerate(pages, 1):
        page, scale = pydyf.Stream(compress=True), _POINTS_A_MILLIMETRE
        page.set_matrix(scale, 0, 0, -scale, 0, height * scale)
        for line in sheets.heading(wording.title, beneath):
            lettering.write(page, line, room=width - 2 * MARGIN)
        for grid in grids:
            _draw(page, grid, lettering)
        if len(pages) > 1:
            folio = Line(width / 2, height - MARGIN + 3, 3, f"{number} / {len(pages)}")
            lettering.write(page, folio, centred=True)
        pdf.add_object(page)
        entry = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width * scale, height * scale]),
            "Contents": page.reference,
            "Resources": pydyf.Dictionary({"Font": lettering.fonts.reference}),
        }
        pdf.add_page(pydyf.Dictionary(entry))
    pdf.info["Title"] = text_string(wording.title)
    pdf.write(file := BytesIO())
    return file.getvalue()


def _draw(page: pydyf.Stream, grid: Grid, lettering: Lettering) -> None:
    """At one unit a square."""
    width, height = grid.puzzle.width, grid.puzzle.height
    lettering.write(page, grid.caption)
    page.push_state()
    page.set_matrix(grid.square, 0, 0, grid.square, grid.left, grid.top)
    if grid.rock:
        page.set_color_rgb(0.4, 0.4, 0.4)
        for x, y in in_reading_order(grid.rock):
            page.rectangle(x, y, 1, 1)
        page.fill()
    lines = [((x, 0), (x, height)) for x in range(1, width)]
    for start, end in (*lines, *(((0, y), (width, y)) for y in range(1, height))):
        page.move_to(*start)
        page.line_to(*end)
    _stroke(page, grey=0.6, width=0.025)
    page.rectangle(0, 0, width, height)
    _stroke(page, grey=0, width=0.07)
    page.set_color_rgb(0, 0, 0)
    for (x, y), clue in grid.puzzle.clues.items():
        lettering.write(page, Line(x + 0.5, y + 0.71, 0.6, clue_label(clue)), centred=True)
    page.pop_state()


def _stroke(page: pydyf.Stream, grey: float, width: float) -> None:
    page.set_color_rgb(grey, grey, grey, stroke=True)
    page.set_line_width(width)
    page.stroke()
