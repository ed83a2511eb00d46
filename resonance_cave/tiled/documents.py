"""Bytes to a tree of elements, whichever of XML and JSON they hold."""

import json
import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.json_form import tree_from_json
from resonance_cave.tiled.limits import MAX_DEPTH

_MARKS = {
    b"\xff\xfe\x00\x00": "utf-32-le",
    b"\x00\x00\xfe\xff": "utf-32-be",
    b"\xff\xfe": "utf-16-le",
    b"\xfe\xff": "utf-16-be",
}
_LEGACY_ENCODING = re.compile(
    rb"""<\?xml[^>]{0,60}encoding=["']"""
    rb"(iso-8859-\d+|latin-?1|(?:windows-|cp)125\d|koi8-r|shift_jis|euc-jp|euc-kr|gbk|gb2312|big5)",
    re.IGNORECASE,
)
_PADDING = "\ufeff \t\r\n"
_CUT_SHORT = {
    expat.errors.codes[message]
    for message in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN)
}


def encoding_of(data: bytes) -> str:
    """A codec that keeps a byte-order mark, so that text encodes back to the same bytes."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if declared := _LEGACY_ENCODING.match(data):
        return declared[1].decode("ascii")
    return json.detect_encoding(data).removesuffix("-sig")


def decode(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise Refusal("cut_short", data.count(b"\n") + 1) from None
        raise Refusal("not_text") from None
    except LookupError:
        raise Refusal("not_text") from None


def split_padding(text: str) -> tuple[str, str]:
    """What an editor left before the document, and the document."""
    document = text.lstrip(_PADDING)
    return text[: len(text) - len(document)], document


def count_parts(text: str) -> int:
    """An upper bound on elements and attributes, known before any are built."""
    return sum(map(text.count, "<={[:"))


def parse(text: str) -> Element:
    _, document = split_padding(text)
    if not document:
        raise Refusal("empty_file")
    if document.startswith("<"):
        return _parse_xml(document)
    if document.startswith("{"):
        return _parse_json(document)
    raise Refusal("not_tiled")


def xml_parser() -> expat.XMLParserType:
    """Without entities, default attributes and namespaces, no tree outgrows its text."""

    def refuse_declarations(_name: str, _system: object, _public: object, inline: bool) -> None:
        if inline:
            raise Refusal("xml_entities")

    parser = expat.ParserCreate("utf-8")
    parser.StartDoctypeDeclHandler = refuse_declarations
    parser.buffer_text = True
    return parser


def _parse_xml(text: str) -> Element:
    builder = TreeBuilder()
    parser = xml_parser()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        if error.code in _CUT_SHORT:
            raise Refusal("cut_short", error.lineno) from None
        raise Refusal("bad_xml", error.lineno, expat.ErrorString(error.code)) from None
    return builder.close()


def _parse_json(text: str) -> Element:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}"):
            raise Refusal("cut_short", error.lineno) from None
        raise Refusal("bad_json", error.lineno, error.msg) from None
    except RecursionError:
        raise Refusal("too_deep", MAX_DEPTH) from None
    except ValueError:  # a number with thousands of digits
        raise Refusal("not_tiled") from None
    return tree_from_json(document)
