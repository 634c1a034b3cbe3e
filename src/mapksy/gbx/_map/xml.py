"""Edits of the header's XML. They work on its text, so that everything else in it stays as it is."""

from __future__ import annotations

import re

from mapksy._kaitai.tree import Node
from mapksy.gbx._engine.text import FileRef

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}
_ENTITIES |= {"\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_NOT_IN_XML = [*(chr(code) for code in range(32) if chr(code) not in _ENTITIES), "\ufffe", "\uffff"]
_ESCAPES = str.maketrans(_ENTITIES | dict.fromkeys(_NOT_IN_XML, ""))


def _quoted(value: object) -> bytes:
    return f'"{str(value).translate(_ESCAPES)}"'.encode()


def _attribute(path: str) -> re.Pattern[bytes]:
    element, name = path.split(".")
    return re.compile(rf'(<{element}(?:\s+\w+="[^"]*")*?\s+{name}=)("[^"]*")'.encode())


def set_attribute(xml: Node | None, path: str, value: object) -> None:
    """Changes "element.attribute" where the XML has it."""
    if xml is not None:
        xml.text.data = _attribute(path).sub(lambda match: match[1] + _quoted(value), xml.text.data, count=1)


def replace_dependency(xml: Node | None, old: FileRef | None, new: FileRef | None) -> None:
    if xml is None:
        return
    entry = b""
    if new:
        entry = b"<dep file=" + _quoted(new.path) + (b" url=" + _quoted(new.url) if new.url else b"") + b"/>"
    data, found = xml.text.data, 0
    if old:
        pattern = rb"<dep file=" + re.escape(_quoted(old.path)) + rb'(?:\s+\w+="[^"]*")*\s*/>'
        data, found = re.subn(pattern, lambda _: entry, data, count=1)
    if entry and not found:
        data = data.replace(b"<deps/>", b"<deps></deps>").replace(b"</deps>", entry + b"</deps>", 1)
    xml.text.data = data
