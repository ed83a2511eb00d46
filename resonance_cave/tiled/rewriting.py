"""Storing a map's par or its designer's win, with every other byte of the file left as it was."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from xml.parsers.expat import ExpatError

from resonance_cave.decoding import encoding_of
from resonance_cave.storage import disk
from resonance_cave.tiled import documents
from resonance_cave.tiled.errors import Refusal, UnreadableMap
from resonance_cave.tiled.fields import property_name
from resonance_cave.tiled.files import Files, read_bytes
from resonance_cave.tiled.texts import WIN
from resonance_cave.words.system import cause_of


class _Property(NamedTuple):
    """Its value needs no escaping."""

    name: str
    type: str
    value: int | str

    def fits(self, old_type: str) -> bool:
        return old_type == "string" or (self.type == "int" and old_type in ("int", "float"))


def write_par(path: str | Path, par: int) -> None:
    """Leave the file wholly old or wholly new. Raises UnreadableMap if it cannot be changed."""
    _write(Path(path), _Property("par", "int", par))


def write_win(path: str | Path, letters: str) -> None:
    """As `write_par`."""
    _write(Path(path), _Property(WIN, "string", letters))


def _write(path: Path, wanted: _Property) -> None:
    try:
        Files(path).load(path, "map")
        old = read_bytes(path)
        new = _with_property(old, wanted)
        if new != old:
            _replace(path, new)
    except Refusal as refusal:
        raise UnreadableMap(path, (refusal.problem,)) from None


def _with_property(old: bytes, wanted: _Property) -> bytes:
    encoding = encoding_of(old)
    if not old.startswith("".encode(encoding)):  # Python would write the other byte order.
        encoding += "-be"
    try:
        whole = old.decode(encoding)
        if whole.encode(encoding) != old:
            raise Refusal("not_text")
        text = whole.lstrip("\ufeff \t\r\n")
        edit = _in_xml if text.startswith("<") else _in_json
        return (whole.removesuffix(text) + edit(text, wanted)).encode(encoding)
    except (ValueError, ExpatError):
        raise Refusal("not_text") from None


def _replace(path: Path, content: bytes) -> None:
    try:
        disk.save_as(path, content)
    except OSError as error:
        if isinstance(error, PermissionError) and disk.is_read_only(path):
            raise Refusal("read_only") from None
        raise Refusal("cannot_write", cause_of(error)) from None


def _space_before(text: str, position: int) -> str:
    """The line break and indent before `position`, to lay a new entry out like its neighbour."""
    before = text[:position]
    space = before[len(before.rstrip()) :]
    line = re.search(r"\r?\n[ \t]*\Z", space[-200:])
    return line[0] if line else ""


# XML

_TAG = re.compile(r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""\s([^\s=]++)\s*+=\s*+(["'])(.*?)\2""", re.DOTALL)


@dataclass
class _Node:
    tag: str
    attributes: dict[str, str]
    start: int
    inside: int
    end: int
    children: list["_Node"] = field(default_factory=list)


def _outline(text: str) -> _Node:
    """The top three levels of elements, with their places in `text`, one character a byte."""
    parser = documents.xml_parser(heeds_header=False)
    top = _Node("", {}, 0, 0, 0)
    open_nodes: list[_Node | None] = [top]

    def tag_end() -> int:
        tag = _TAG.match(text, parser.CurrentByteIndex)
        assert tag
        return tag.end()

    def start(tag: str, attributes: dict[str, str]) -> None:
        node = None
        if (parent := open_nodes[-1]) and len(open_nodes) <= 3:
            node = _Node(tag, attributes, parser.CurrentByteIndex, tag_end(), tag_end())
            parent.children.append(node)
        open_nodes.append(node)

    def end(_tag: str) -> None:
        if (node := open_nodes.pop()) and text[node.inside - 2] != "/":
            node.end = tag_end()

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.Parse(text.encode("latin-1"), True)
    return top.children[0]


def _in_xml(text: str, wanted: _Property) -> str:
    # expat counts bytes, so the editing is done on the bytes of UTF-8, seen as characters.
    edited = _in_xml_bytes(text.encode("utf-8").decode("latin-1"), wanted)
    return edited.encode("latin-1").decode("utf-8")


def _in_xml_bytes(text: str, wanted: _Property) -> str:
    root = _outline(text)
    if not root.children:
        raise Refusal("not_a_map")
    blocks = [node for node in root.children if node.tag == "properties"]
    entries = [entry for block in blocks for entry in block.children]
    names = [entry.attributes.get("name", "") for entry in entries]
    typed = "" if wanted.type == "string" else f' type="{wanted.type}"'
    line = f'<property name="{wanted.name}"{typed} value="{wanted.value}"/>'
    if (index := _index_of(wanted.name, names)) is not None:
        entry = entries[index]
        values = _ATTRIBUTE.finditer(text, entry.start, entry.inside)
        value = next((match for match in values if match[1] == "value"), None)
        if value and wanted.fits(entry.attributes.get("type", "string")):
            return text[: value.start(3)] + str(wanted.value) + text[value.end(3) :]
        return text[: entry.start] + line + text[entry.end :]
    if entries:
        spans = [(entry.start, entry.end) for entry in entries]
        return _insert(text, spans, names, line, "", wanted.name)
    first = blocks[0] if blocks else root.children[0]
    space = _space_before(text, first.start)
    block = f"<properties>{space and space + ' '}{line}{space}</properties>"
    if blocks:
        return text[: first.start] + block + text[first.end :]
    return text[: first.start] + block + space + text[first.start :]


def _index_of(name: str, names: list[str]) -> int | None:
    """The entry that the loader reads: the last with the plain name, or else the first."""
    plain = property_name(name)
    exact = [index for index, other in enumerate(names) if other == plain]
    loose = [index for index, other in enumerate(names) if property_name(other) == plain]
    return exact[-1] if exact else loose[0] if loose else None


def _insert(
    text: str,
    spans: list[tuple[int, int]],
    names: list[str],
    entry: str,
    comma: str,
    name: str,
) -> str:
    """Add `entry` in alphabetical order, where Tiled would put it."""
    for (start, _), other in zip(spans, names, strict=True):
        if other > name:
            return text[:start] + entry + comma + _space_before(text, start) + text[start:]
    start, end = spans[-1]
    return text[:end] + comma + _space_before(text, start) + entry + text[end:]


# JSON

_SEPARATORS = re.compile(r"[\s,:]*")


class _Member(NamedTuple):
    name: str
    value: Any
    start: int
    value_start: int
    end: int


def _members(text: str, opening: int) -> Iterator[_Member]:
    """The members of the object, or the items of the array, that opens at `opening`."""

    def skip(position: int) -> int:
        separators = _SEPARATORS.match(text, position)
        assert separators
        return separators.end()

    decoder = json.JSONDecoder()
    start = skip(opening + 1)
    while text[start] not in "]}":
        name, value_start = "", start
        if text[opening] == "{":
            name, after = decoder.raw_decode(text, start)
            value_start = skip(after)
        value, end = decoder.raw_decode(text, value_start)
        yield _Member(name, value, start, value_start, end)
        start = skip(end)


def _in_json(text: str, wanted: _Property) -> str:
    def put(member: _Member, value: str) -> str:
        return text[: member.value_start] + value + text[member.end :]

    def add(members: list[_Member], names: list[str], entry: str, name: str) -> str:
        return _insert(text, [(m.start, m.end) for m in members], names, entry, ",", name)

    entry = json.dumps(wanted._asdict())
    top = list(_members(text, 0))
    block = {member.name: member for member in top}.get("properties")
    if block is None:
        return add(top, [member.name for member in top], f'"properties":[{entry}]', "properties")
    if not block.value:
        return put(block, f"[{entry}]")
    entries = list(_members(text, block.value_start))
    is_table = isinstance(block.value, dict)  # before Tiled 1.2
    names = [item.name if is_table else str(item.value.get("name", "")) for item in entries]
    index = _index_of(wanted.name, names)
    if index is None:
        pair = f'"{wanted.name}":{json.dumps(wanted.value)}'
        return add(entries, names, pair if is_table else entry, wanted.name)
    found = entries[index]
    if not is_table:
        value = {member.name: member for member in _members(text, found.start)}.get("value")
        if value is None or not wanted.fits(found.value.get("type", "string")):
            return put(found, entry)
        found = value
    return put(
        found, json.dumps(str(wanted.value) if isinstance(found.value, str) else wanted.value)
    )
