"""Text and references to outside files, as every class stores them."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from mapksy._kaitai.tree import Node, node
from mapksy.generated.gbx.gbx_common import GbxCommon

_BOM = "\ufeff"
_CODES = re.compile(r"\$(?:(\$)|[0-9a-f]{1,3}|[hlp]\[[^\]]*\]?|.|$)", re.IGNORECASE | re.DOTALL)


class FileRef(NamedTuple):
    """A file outside the map. The game looks for `path`, and otherwise downloads `url`."""

    path: str
    url: str = ""
    checksum: bytes = b""
    """32 bytes from ManiaPlanet on, and empty if there is none."""


def read_text(text: Node) -> str:
    """Without the byte order mark. Broken bytes show as U+FFFD, and stay in the tree."""
    value: str = text.data.decode("utf-8", "replace")
    return value.removeprefix(_BOM)


def encode_text(value: str) -> bytes:
    """The games put a byte order mark before text that is not ASCII."""
    return str.encode(value) if str.isascii(value) else (_BOM + value).encode()


def new_text(value: str) -> Node:
    return node(GbxCommon.Text, data=encode_text(value))


def plain_text(text: str) -> str:
    """Text without its `$` codes for colour, style and links."""
    return _CODES.sub(lambda match: match[1] or "", text)


def read_file_ref(stored: Node | None) -> FileRef | None:
    if stored is None:
        return None
    url, checksum = getattr(stored, "url", None), getattr(stored, "checksum", b"")
    found = FileRef(read_text(stored.path), read_text(url) if url else "", checksum if any(checksum) else b"")
    return found if found.path or found.url else None


def as_file_ref(value: Any) -> FileRef | None:
    if value is not None and not isinstance(value, str | FileRef):
        raise TypeError(f"expected a FileRef, a path or None, not {type(value).__name__}")
    return FileRef(value) if isinstance(value, str) else value


def new_file_ref(value: FileRef | str | None, version: int) -> Node:
    """A version that cannot hold the URL is raised to the first that can."""
    path, url, checksum = as_file_ref(value) or FileRef("")
    made = node(GbxCommon.FileRef, version=max(version, 1) if url else version, path=new_text(path))
    if version >= 3 or checksum:
        made.checksum = checksum or bytes(32)
    if version >= 3 or url or (path and version >= 1):
        made.url = new_text(url)
    return made
