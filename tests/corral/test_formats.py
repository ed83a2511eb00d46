import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resonance_cave.corral.formats import (
    MAX_BYTES,
    Cause,
    FormatError,
    read,
    read_all,
    write_address,
    write_saved,
)
from resonance_cave.corral.model import QUESTION, Difficulty, Position, Puzzle
from resonance_cave.words.corral import describe_error
from tests.corral.helpers import grid

PUZZLE, MARKS = grid("6+... .#2#. ....3")
SAVED = (Path(__file__).parent.parent / "data" / "corral-saved-1.txt").read_text(encoding="utf-8")
SPACED = "6 . . . .\n. . 2 . .\n. . . . 3\n"
CSV = "6,,,,\n,,2,,\n,,,,3\n"
PZPRV3 = f"pzprv3\ncave\n3\n5\n{SPACED}"
TIGHT = "6....\n..2..\n....3\n"
BARRED = "|6| | | | |\n| | |2| | |\n| | | | |3|\n"
URL = "https://puzz.link/p?cave/5/3/6l2l3"
BOARD = "https://puzz.link/p?" + PZPRV3.replace("\n", "/").replace(" ", "%20")
SLIPS = (Path(__file__).parent.parent / "data" / "cave-slips.jsonl").read_bytes().splitlines()
WRAPPERS = [
    *("`{}`", "```{}```", "**{}**", "||{}||", "<{}|a puzzle>", "[a puzzle]({})", "> {}"),
    *("Try {}.", "Try {}. It is good.", "Seen {}?", "Try {}!", '<a href="{}&amp;x=1">this</a>'),
    *("[url={}]this[/url]", "{}\nThanks", "{}="),
]
SPELLINGS = [
    *(wrapper.format(address) for wrapper in WRAPPERS for address in (URL, BOARD)),
    *(f"{URL[:cut]}\n{URL[cut:]}" for cut in range(1, len(URL))),
    *(f"{URL}{end}" for end in ("...", "/.", "?utm_source=chat", "#top", "。", ":", " 2026")),
    *(f"{mark}{URL}{mark}." for mark in ("_", "*", "~~")),
    f"“{URL}”",
    f"> {URL[:-4]}\n> l2\n> l3.\n\nBye",
    f"{URL[:-3]}=\n2l3",
    f"[puzz.link/p?cave/5/3/6l…]({URL})",
    f"{URL} or pzv.jp/p.html?bag/5/3/6l2l3",
    "https://example.org/url?q=https%3A%2F%2Fpuzz.link%2Fp%3Fcave%252F5%252F3%252F6l2l3&sa=D",
    URL.replace("/", "\\/"),
    f"```\n{PZPRV3}```",
    "> " + PZPRV3.replace("\n", "\n> "),
    "> " + TIGHT.replace("\n", "\n> "),
    *(BARRED.replace("\n", f"\n{cell * 5}|\n", 1) for cell in ("|---", "|:-:", "|-")),
    "|A|B|C|D|E|\n|--|--|--|--|--|\n" + BARRED,
    "+-+-+-+-+-+\n" + BARRED.replace("\n", "\n+-+-+-+-+-+\n"),
    "┌─┬─┬─┬─┬─┐\n" + BARRED.replace("|", "│") + "└─┴─┴─┴─┴─┘",
    "|6....|\n|..2..|\n|....3|",
    "`6....`\n`..2..`\n`....3`",
    f"[code]{TIGHT}[/code]",
    f"<pre>{SPACED}</pre>".replace(" ", "&nbsp;").replace("\n", "<br>"),
    "".join(f"<tr>\n<td>{row.replace(',', '</td> <td>')}</td></tr>" for row in CSV.split()),
    "[[6, 0, 0, 0, 0], [0, 0, 2, 0, 0],\n [0, 0, 0, 0, 3]]",
    "[[6,null,null,null,null],[null,null,2,null,null],[null,null,null,null,3]]",
    ",A,B,C,D,E\n1,6,,,,\n2,,,2,,\n3,,,,,3",
    ",0,1,2,3,4\n0,6,,,,\n1,,,2,,\n2,,,,,3",
    "  1 2 3 4 5\n1 6 . . . .\n2 . . 2 . .\n3 . . . . 3",
    *(f"{day}\n{rows}" for day in ("25.12.2026", "12/25/26") for rows in (TIGHT, SPACED, CSV)),
    f"Cave Puzzle\n===========\n{TIGHT}---\n2026-12-25\n-- \nSent from my phone",
    f"{SPACED}\nSolution:\n6 . . . .\n. # 2 # .\n# # # # 3",
    "https://puzz.link/p?cave/5/3/6l2l3",
    "http://pzv.jp/p.html?bag/5/3/6l2l3/",
    "https://pzprxs.vercel.app/p?corral_edit/5/3/6l2l3",
    "https://puzz.link/p?type=player&cave_play/5/3/6l2l3",
    "type=player&cave/5/3/6l2l3",
    "p?cave/5/3/6l2l3",
    "  CAVE/5/3/6L2L3\r\n",
    "Try this one: <https://puzz.link/p?cave%2F5%2F3%2F6l2l3&from=mail>",
    "[InternetShortcut]\nURL=https://puzz.link/p?cave/5/3/6l2l3\n",
    PZPRV3,
    PZPRV3.replace("\n", "/"),
    "https://puzz.link/p?" + PZPRV3.replace("\n", "/").replace(" ", "_"),
    PZPRV3.replace("v3", "v3.1") + "history:{}\n",
    SPACED,
    "6....\n..2..\n....3",
    "6….\n..2..\n….3",
    "６．．．．\n．．２．．\n．．．．３",
    "60000\r00200\r00003",
    CSV,
    CSV.replace(",", "\t"),
    CSV.replace("6", '"6.0"'),
    *(SPACED.replace(" ", gap) for gap in ("\t", ",", ";", ", ", "   ", "\xa0", " | ", "\t\t")),
    *(SPACED.replace(".", blank) for blank in "-_0–"),
    *(f"{top}\n{SPACED}" for top in ("3 5", "5x3", "Monday, no. 12", "Cave\n\n3 5", "2024", "#7")),
    *(f"{top}\n{CSV}" for top in ("3,5", "3,5,,,", "Cave,,,,", "A,B,C,D,E", "sep=,")),
    f"Cave,,,,\n3,5,,,\n,,,,\n{CSV}",
    f"{SPACED}by somebody\n",
    *(f"{top}\n{SPACED}" for top in ("Cave/Bag", "Cave/10/12", "Monday/10/12/2026", "bag/corral")),
    *(json.dumps(TIGHT.split(), indent=indent) for indent in (None, 2)),
    json.dumps({"puzzle": TIGHT.split(), "solution": ["--X--"] * 3}, indent=1),
    json.dumps({"puzzle": TIGHT.split(), "solution": ["--X--"] * 3}),
    f"rows = {SPACED.splitlines()}",
    "".join(f"'{row}',\n" for row in TIGHT.split()),
    "grid:\n" + "".join(f'  - "{row}"\n' for row in TIGHT.split()),
    "grid:\n" + "".join(f"  - [{', '.join(row)}]\n" for row in TIGHT.split()),
    "solution: |-\n" + "  --X--\n" * 3 + f"puzzle: |-\n{TIGHT}author: somebody\n",
    *(SPACED.replace(".", blank).encode("cp1252") for blank in "·•–"),
    f"```\n{SPACED}```\n",
    SPACED.replace("\n", " \r\n\r\n"),
    SPACED.replace(" ", ",").replace("\n", ",\n") + ",,,,,\n",
    "\t" + SPACED.replace("\n", "\n\t"),
    *(
        f"Höhle\r\n{SPACED}".encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    ),
]
REFUSALS = [
    ("https://example.org/penpa-edit/#m=solve&p=AAAA", Cause.PENPA, "Penpa+"),
    ("puzz.link/p?cave/10/10/6l2…", Cause.SHORTENED, "cut short"),
    ("Try cave/5/3/6l2.", Cause.UNCLEAR_STOP, "full stop"),
    ("cave/5/3/6l\n2g", Cause.UNCLEAR_BREAK, "“2g”"),
    ("| | | | | |\n|-|-|-|-|-|\n" + BARRED, Cause.UNCLEAR_HEADER, "header"),
    ("1,6,,,,\n2,,,2,,\n3,,,,,3", Cause.UNCLEAR_LABELS, "labels"),
    (f"Title\n-----\n{TIGHT}", Cause.UNCLEAR_LINE, "“-----”"),
    ("2026\n3...\n..2.\n....", Cause.UNCLEAR_LINE, "“2026”"),
    (f"{TIGHT}\n{TIGHT}", Cause.SEVERAL_GRIDS, "more than one grid"),
    (f"problem\n{TIGHT}solution\nproblem\n{TIGHT}", Cause.SEVERAL_GRIDS, "more than one grid"),
    (PZPRV3 + PZPRV3.replace("6", "7"), Cause.SEVERAL, "2 puzzles"),
    (BOARD.replace("?", "?v:/"), Cause.VARIANT, "variant"),
    (f"rows 4\ncols 5\n{SPACED}", Cause.WRONG_SIZE, "4 and 5"),
    (f"#N/A,,,,\n{CSV}", Cause.BAD_SQUARE, "#N/A"),
    (f"{CSV},,ten,,", Cause.BAD_SQUARE, "ten"),
    (f"x x x x x\n{SPACED}", Cause.BAD_SQUARE, "Row 1"),
    (f"{SPACED}. . 4 . . last row", Cause.RAGGED, "row 4"),
    (f"Here: ..4..\n{TIGHT}", Cause.RAGGED, "row 1"),
    (f"--4--\n{SPACED}", Cause.RAGGED, "row 1"),
    ("6----\n----\n--2--\n----3", Cause.RAGGED, "row 2"),
    ("Cave/Bag\n6....\n..2.\n....3", Cause.RAGGED, "row 2"),
    (" \n", Cause.EMPTY, "empty"),
    (b"." * (MAX_BYTES + 1), Cause.TOO_LONG, "256 KB"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Cause.NOT_TEXT, "not text"),
    ("hello there", Cause.NOT_A_PUZZLE, "not a puzzle"),
    ("https://example.org/", Cause.WEB_PAGE, "nothing is fetched"),
    ("cave/3/3/1\ncave/3/3/2", Cause.SEVERAL, "2 puzzles"),
    ("https://puzz.link/p?nurikabe/5/5/g5k", Cause.OTHER_TYPE, "nurikabe"),
    ("pzprv3/slither/3/3/", Cause.OTHER_TYPE, "slither"),
    ("https://puzz.link/p?cave/v:/5/3/6l2l3", Cause.VARIANT, "variant"),
    ("https://puzz.link/p?cave/5", Cause.NO_SIZE, "size is missing"),
    ("cave/31/5/", Cause.BAD_SIZE, "31 × 5"),
    ("...\n" * 31, Cause.BAD_SIZE, "3 to 30"),
    ("cave/5/3/6l*2", Cause.BAD_BODY, "“*”"),
    ("cave/3/3/z2", Cause.LONG_BODY, "3 × 3"),
    (SPACED.replace("6", "x"), Cause.BAD_SQUARE, "Row 1, column 1 has “x”"),
    (SPACED.replace("6", "six"), Cause.BAD_SQUARE, "Row 1, column 1 has “six”"),
    (SPACED + ". . ten . .", Cause.BAD_SQUARE, "Row 4, column 3"),
    (SPACED.replace("2", "-2"), Cause.BAD_SQUARE, "Row 2, column 3"),
    (SPACED.replace("2", "9" * 5000), Cause.BIG_NUMBER, "over 255"),
    ("6....\n..2.\n....3", Cause.RAGGED, "row 2 has 4 squares, not 5"),
    ("6 .\n" + SPACED, Cause.RAGGED, "row 1 has 2 squares"),
    ("4 5\n" + SPACED, Cause.WRONG_SIZE, "4 and 5"),
    (f"Cave\n,,,,\n{CSV}", Cause.UNCLEAR_TOP, "empty row"),
    (PZPRV3.replace("3\n5", "4\n5"), Cause.CUT_SHORT, "3 of its 4 rows"),
    (PZPRV3 + "# #\n", Cause.BAD_MARKS, "Row 1 of the marks"),
    (SAVED.replace("corral 1", "corral 2"), Cause.NEWER_SAVE, "newer"),
    (SAVED[:-3], Cause.DAMAGED_SAVE, "damaged"),
]


@st.composite
def puzzles(draw):
    width, height = draw(st.integers(3, 30)), draw(st.integers(3, 30))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    clues = st.integers(2, 255) | st.just(QUESTION)
    return Puzzle.of(width, height, draw(st.dictionaries(cells, clues)))


@pytest.mark.parametrize("text", SPELLINGS, ids=range(len(SPELLINGS)))
def test_every_spelling_is_the_same_puzzle(text):
    assert read(text) == Position(PUZZLE)


@pytest.mark.parametrize(("text", "cause", "said"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_its_cause(text, cause, said):
    with pytest.raises(FormatError) as caught:
        read(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.cause is cause
    assert said in describe_error(error)


@pytest.mark.parametrize("slip", [*map(json.loads, SLIPS)], ids=lambda slip: slip["name"])
def test_a_paste_gives_its_puzzle_or_names_its_fault(slip):
    if "url" in slip:
        assert write_address(read(slip["text"]).puzzle) == slip["url"]
    else:
        with pytest.raises(FormatError) as caught:
            read(slip["text"])
        assert slip["error_names"] in describe_error(caught.value)


@pytest.mark.parametrize("text", ["cave/3/3/n.", "Try cave/3/3/n..", "Try `cave/3/3/n.`."])
def test_a_last_dot_that_fits_the_grid_is_a_question_mark(text):
    assert read(text).puzzle.clues == {(2, 2): QUESTION}


def test_a_row_of_dashes_is_a_row_where_dashes_are_blanks():
    for text in ("3--\n---\n--2", "|3|-|-|\n|-|-|-|\n|-|-|2|"):
        assert read(text).puzzle == grid("3.. ... ..2")[0]


def test_every_cause_is_tested():
    assert {cause for _, cause, _ in REFUSALS} == set(Cause)


def test_an_address_has_long_numbers_question_marks_and_may_stop_short():
    assert read("cave/3/3/-10.f").puzzle.clues == {(0, 0): 16, (1, 0): QUESTION, (2, 0): 15}


def test_empty_rows_count_where_blanks_are_empty_fields():
    assert read("\t\t\n\t2\t\n\t\t\n").puzzle == grid("... .2. ...")[0]
    assert read("3,5,,\n,,,\n,,,").puzzle == grid("35.. .... ....")[0]


def test_pzprv3_has_marks_and_its_own_question_mark():
    position = read(PZPRV3.replace(" 3", " -") + "+ + . . .\n. # . # .\n. . . . .\n")
    assert position == Position(PUZZLE.with_clue((4, 2), QUESTION), MARKS)


def test_version_1_of_the_saved_form():
    position = Position(PUZZLE, MARKS, Difficulty.EASY)
    assert read(SAVED) == position
    assert write_saved(position) == SAVED


def test_a_saved_puzzle_with_a_row_too_many_is_damaged():
    with pytest.raises(FormatError) as caught:
        read(SAVED + "." * PUZZLE.width)
    assert caught.value.cause is Cause.DAMAGED_SAVE


def test_a_list_of_addresses():
    assert len(read_all("cave/3/3/1\ncave/3/3/2\n")) == 2


@given(puzzles(), st.sampled_from(" \t,;"), st.sampled_from(".-_0"))
def test_what_is_written_is_read_back(puzzle, gap, blank):
    labels = [{None: blank, QUESTION: "?"}.get(clue, str(clue)) for clue in puzzle.squares]
    rows = [gap.join(labels[i : i + puzzle.width]) for i in range(0, len(labels), puzzle.width)]
    for text in (write_address(puzzle), write_saved(Position(puzzle)), "\n".join(rows)):
        assert read(text) == Position(puzzle)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from([s for s in (*SPELLINGS, SAVED) if isinstance(s, str)]))
    start = draw(st.integers(0, len(text)))
    patch = draw(st.text('0123456789.,;-?/ \t\n"x#+{}²٣', max_size=6) | st.text(max_size=3))
    return text[:start] + patch + text[start + draw(st.integers(0, 8)) :]


@settings(max_examples=1000)
@given(damaged() | st.text() | st.binary() | st.text('12.,;? \t\n"a'))
def test_any_input_gives_a_puzzle_or_our_own_error(source):
    try:
        position = read(source)
    except FormatError as error:
        assert describe_error(error).endswith(".")
    else:
        assert read(write_saved(position)) == position
