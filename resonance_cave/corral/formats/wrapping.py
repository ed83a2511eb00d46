"""Taking off what chat, mail, Markdown and web pages put round a puzzle."""

import html
import re
from urllib.parse import unquote

from resonance_cave.corral.formats.errors import Cause, FormatError
from resonance_cave.corral.formats.margins import is_date

_FENCE = re.compile(r"^ *(?:```|~~~)(?:[a-z]+$)?|``` *$|\[/?(?:code|spoiler|quote)\]", re.I | re.M)
_QUOTE_MARKS = re.compile(r"^ ?(?:> ?)+", re.M)
_BACKSLASH = re.compile(r"\\(?=[-_./*|#?])")
_ENTITY = re.compile(r"&#?\w{1,8};")
_ESCAPINGS = 3  # A link that one site passes on to another is escaped by each.

_NEXT_CELL = re.compile(r"</t[dh]>\s*<t[dh]\b[^<>]*>", re.I)
_TABLE_ROW = re.compile(r"<tr\b[^<>]*>", re.I)
_LINE_BREAK = re.compile(r"<br ?/?>|</(?:p|div|table)>", re.I)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?: [^<>]*)?>", re.I)
_LIST_OF_LISTS = re.compile(r"\s*(?:\w+ *= *)?\[\s*\[(.*)\][\s,]*\];?\s*", re.S)
_QUOTED = r"""(?:"[^"\n]{3,200}+"|'[^'\n]{3,200}+')"""
_LIST_OF_STRINGS = re.compile(rf"[\[(]\s*+((?:{_QUOTED}\s*+,?\s*+){{3,}}+)[\])][,;]?")
_LISTED_ROW = re.compile(rf" *+(?:- ++)?(?:({_QUOTED})|(\[[^\[\]]*+\])) *+,? *+")
_BRACKETS = re.compile(r" *+(?:\w++ *+= *+)?[\[\]{}]++[,;]? *+")
_EMPHASIS = re.compile(r"\*\*|`")
_BOX_DRAWING = str.maketrans(
    dict.fromkeys("│┃║", "|") | dict.fromkeys("─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝┏┳┓┣╋┫┗┻┛", "=")
)
_RULE = re.compile(r"[-=_+*~:| ]+")
_RULED = re.compile(r"[-_*~]{2}|[=:]|\+-")
_BLOCK = re.compile(
    r"""[\[{#" ]*+(?:(problem|puzzle(?="?:))|solution|answer|moves)[\]": ]*+(?:[|>][-+]?|\[)? *""",
    re.I,
)


def unquoted(text: str) -> str:
    """Without code fences, a reply's quote marks, or Markdown's and JSON's backslashes."""
    return _BACKSLASH.sub("", _FENCE.sub("", _QUOTE_MARKS.sub("", text)))


def unescaped(text: str) -> str:
    """An address as it was before links, web pages and mail escaped it."""
    text = text.replace("=\n", "\n").replace("=3D", "=")
    for _ in range(_ESCAPINGS):
        text = unquote(_without_entities(text))
    return text


def grid_lines(text: str) -> list[str]:
    """The lines of a typed grid and its heading, with no markup, frame or answer."""
    text = _EMPHASIS.sub("", _from_lists(_from_html(text))).translate(_BOX_DRAWING)
    lines = _without_answer(text.split("\n"))
    _check_table_header(lines)
    return _without_outer_bars(_without_rules(lines))


def _without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).replace("\xa0", " ")


def _from_html(text: str) -> str:
    if _TABLE_ROW.search(text):
        text = _TABLE_ROW.sub("\n", _NEXT_CELL.sub(",", " ".join(text.split())))
    return _without_entities(_TAG.sub("", _LINE_BREAK.sub("\n", text)))


def _from_lists(text: str) -> str:
    """A program's list of rows, in JSON, Python or YAML."""
    if match := _LIST_OF_LISTS.fullmatch(text):
        rows = re.split(r"\] ?,? ?\[", " ".join(match[1].split()))
        return "\n".join(map(_items, rows))
    text = _LIST_OF_STRINGS.sub(
        lambda rows: "\n".join(["", *re.findall(_QUOTED, rows[1]), ""]), text
    )
    return "\n".join(_unlisted(line) for line in text.split("\n") if not _BRACKETS.fullmatch(line))


def _items(row: str) -> str:
    return re.sub("null|None", "", row).replace("'", '"')


def _unlisted(line: str) -> str:
    if match := _LISTED_ROW.fullmatch(line):
        return match[1][1:-1] if match[1] else _items(match[2][1:-1])
    return line


def _without_answer(lines: list[str]) -> list[str]:
    """Where blocks are headed "problem" and "solution", only the first kind is the grid."""
    headings = [_BLOCK.fullmatch(line) for line in lines]
    problems = sum(bool(heading and heading[1]) for heading in headings)
    if problems > 1:
        raise FormatError(Cause.SEVERAL_GRIDS)
    kept: list[str] = []
    is_wanted = True
    for line, heading in zip(lines, headings, strict=True):
        if heading:
            is_wanted = bool(heading[1]) or not (problems or any(kept))
        if is_wanted:
            kept.append(line)
    return kept


def _check_table_header(lines: list[str]) -> None:
    """Markdown insists on a header, so an empty one may be a blank row or mere form."""
    rows = [line for line in lines if "|" in line]
    if len(rows) < 3 or rows[0].strip("| ") or re.search("[-._]", "".join(rows[2:])):
        return
    if _RULE.fullmatch(rows[1]) and "-" in rows[1]:
        raise FormatError(Cause.UNCLEAR_HEADER)


def _without_rules(lines: list[str]) -> list[str]:
    """Lines that are drawn, unless they could be rows whose blanks are dashes."""
    rows = [line.strip() for line in lines if re.fullmatch(r"[-_.?\d\s|]*", line)]
    rows = [row for row in rows if row and not _RULE.fullmatch(row) and not is_date(row)]
    widths = {len(row) for row in rows if not re.search(r"[\s|]", row)}
    signs = set("".join(rows))

    def is_rule(line: str, is_second: bool) -> bool:
        if not _RULE.fullmatch(line):
            return False
        if widths and set(line) in ({"-"}, {"_"}):
            return len(line) not in widths and line[0] not in signs
        is_under_header = is_second and "-" in line and "-" not in signs and bool(rows)
        return is_under_header or _RULED.search(line) is not None

    second = [index for index, line in enumerate(lines) if "|" in line][1:2]
    return [line for i, line in enumerate(lines) if not is_rule(line.strip(), i in second)]


def _without_outer_bars(lines: list[str]) -> list[str]:
    rows = [line.strip() for line in lines if line.count("|") > 1]
    if not all(row[0] == row[-1] == "|" for row in rows):
        return lines
    return [line.strip()[1:-1] if line.count("|") > 1 else line for line in lines]
