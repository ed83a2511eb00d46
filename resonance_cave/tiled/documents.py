"""Bytes to a tree of elements, whichever of XML and JSON they hold."""

import codecs
import json
import re
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from resonance_cave.decoding import text_of
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.json_form import tree_from_json
from resonance_cave.tiled.limits import MAX_DEPTH

# What comes before a document's first sign, in any encoding.
_LEAD = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"
_BLANK_LINES = re.compile(rb"(?:\xef\xbb\xbf|\s)*+")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"<\0", b"\0<")
_CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
)
_MISENCODED = (expat.errors.XML_ERROR_UNKNOWN_ENCODING, expat.errors.XML_ERROR_INCORRECT_ENCODING)


def count_parts(data: bytes) -> int:
    """An upper bound on elements and attributes, known before any are built."""
    return sum(map(data.count, b"<={[:"))


def parse(data: bytes) -> Element:
    match data.lstrip(_LEAD)[:1]:
        case b"":
            raise Refusal("empty_file")
        case b"<":
            with suppress(UnicodeError):
                return _parse_xml(data)
            # Release 1.1.0 read encodings that expat does not, and such maps must still open.
            return _parse_xml(text_of(data).encode("utf-8-sig"))
        case b"{":
            return _parse_json(text_of(data).lstrip("\ufeff"))
    raise Refusal("not_tiled")


def xml_parser(*, heeds_header: bool) -> expat.XMLParserType:
    """Without entities, default attributes and namespaces, no tree outgrows its text."""

    def refuse_declarations(_name: str, _system: object, _public: object, inline: bool) -> None:
        if inline:
            raise Refusal("xml_entities")

    parser = expat.ParserCreate(None if heeds_header else "utf-8")
    parser.StartDoctypeDeclHandler = refuse_declarations
    parser.buffer_text = True
    return parser


def _parse_xml(data: bytes) -> Element:
    builder = TreeBuilder()
    # An editor that changes the encoding leaves the header stale. expat knows these unaided.
    parser = xml_parser(heeds_header=not data.startswith(_MARKS))
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    document = _BLANK_LINES.sub(b"", data, count=1)
    try:
        parser.Parse(document, True)
    except expat.ExpatError as error:
        cause, at = expat.ErrorString(error.code), parser.ErrorByteIndex
        if cause in _CUT_SHORT:
            raise Refusal("cut_short", error.lineno) from None
        sign = document[at : at + 1]
        is_foreign = sign == b"\0" or not sign.isascii()
        is_misread = cause == expat.errors.XML_ERROR_INVALID_TOKEN and is_foreign
        if (is_misread or cause in _MISENCODED) and not data.startswith(codecs.BOM_UTF8):
            raise UnicodeError from None
        raise Refusal("bad_xml", error.lineno, cause) from None
    except (ValueError, LookupError):  # The header names an encoding that expat cannot read.
        raise UnicodeError from None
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
