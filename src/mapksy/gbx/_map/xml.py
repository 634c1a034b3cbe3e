"""Edits the XML in a map's header. The edits replace pieces of its text, so that the rest keeps its bytes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from mapksy.gbx._file.header_chunks import HeaderChunks
from mapksy.gbx._file.text import FileRef
from mapksy.generated.gbx.gbx_header import GbxHeader

_ENTITIES = dict.fromkeys([*map(chr, range(32)), "\ufffe", "\uffff"], "")  # XML has no way to hold these.
_ENTITIES |= {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}
_ESCAPES = str.maketrans(_ENTITIES | {"\t": "&#9;", "\n": "&#10;", "\r": "&#13;"})
_DEPENDENCIES = rb"(?s)<deps/>|<deps>.*</deps>"
_DEPENDENCY = rb'<dep file=("[^"]*")(?: url=("[^"]*"))?[^<>]*/>'


def _quoted(value: object) -> bytes:
    return f'"{str(value).translate(_ESCAPES)}"'.encode()


def _find(data: bytes, path: str) -> re.Match[bytes] | None:
    element, name = path.split(".")
    return re.search(rf'<{element}(?:\s+\w+="[^"<]*")*?\s+{name}=("[^"]*")'.encode(), data)


def attribute(head: HeaderChunks, path: str) -> str | None:
    """The text of the attribute "element.attribute", for one that holds a number. None if the XML lacks it."""
    found = _find(xml.text.data, path) if (xml := head.find(GbxHeader.Xml)) else None
    return found[1][1:-1].decode(errors="replace") if found else None


def set_attributes(head: HeaderChunks, values: Mapping[str, object]) -> None:
    """Sets attributes, named as "element.attribute". An attribute that the XML lacks is not added."""
    for xml in head.find_all(GbxHeader.Xml):
        for path, value in values.items():
            if found := _find(data := xml.text.data, path):
                xml.text.data = data[: found.start(1)] + _quoted(value) + data[found.end(1) :]


def _keys(files: Iterable[FileRef]) -> dict[tuple[bytes, bytes], None]:
    return dict.fromkeys((_quoted(one.path), _quoted(one.url) if one.url else b"") for one in files)


def change_dependencies(head: HeaderChunks, gone: Iterable[FileRef], new: Iterable[FileRef]) -> None:
    dropped, added = _keys(gone), _keys(new)
    for xml in head.find_all(GbxHeader.Xml) if dropped or added else ():
        data = re.sub(_DEPENDENCY, lambda dep: b"" if dep.groups(b"") in dropped else dep[0], xml.text.data)
        listed = set(re.findall(_DEPENDENCY, data))
        missing = (key for key in added if key not in listed)
        if entries := b"".join(b"<dep file=%b%b/>" % (path, url and b" url=" + url) for path, url in missing):
            data = data.replace(b"<deps/>", b"<deps></deps>").replace(b"</deps>", entries + b"</deps>", 1)
        xml.text.data = data


def dependencies(head: HeaderChunks) -> bytes:
    """The text of the whole `<deps>` element."""
    xml = head.find(GbxHeader.Xml)
    found = re.search(_DEPENDENCIES, xml.text.data) if xml else None
    return found[0] if found else b""


def restore_dependencies(head: HeaderChunks, element: bytes) -> None:
    if (xml := head.find(GbxHeader.Xml)) and element:
        xml.text.data = xml.text.data.replace(dependencies(head), element, 1)


def restore_dependency_order(head: HeaderChunks, element: bytes) -> None:
    """Goes back to an earlier `<deps>` element, if that lists the same files."""
    if set(re.findall(_DEPENDENCY, element)) == set(re.findall(_DEPENDENCY, dependencies(head))):
        restore_dependencies(head, element)
