"""Text and references to outside files, as every class stores them."""

import re
from typing import NamedTuple

from mapksy._core.codecs import Codec, require_type
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy._limits import spend
from mapksy.generated.gbx.gbx_common import GbxCommon

_CODES = re.compile(r"\$(?:(\$)|[0-9a-f]{1,3}|[hlp]\[[^\]]*\]?|.|$)", re.IGNORECASE | re.DOTALL)


class FileRef(NamedTuple):
    """A file outside the map. The game looks for `path`, and otherwise downloads `url`."""

    path: str
    url: str = ""
    checksum: bytes = b""
    """32 bytes from ManiaPlanet on, and empty if there is none."""


def decode_text(data: bytes) -> str:
    """Without the byte order mark. Broken bytes show as U+FFFD, and stay in the tree."""
    return data.decode("utf-8-sig", "replace")


def encode_text(value: str) -> bytes:
    """The games put a byte order mark before text that is not ASCII."""
    return require_type(value, str).encode("ascii" if value.isascii() else "utf-8-sig")


def read_text(text: GbxCommon.Text) -> str:
    return decode_text(text.data)


def new_text(value: str) -> GbxCommon.Text:
    data = encode_text(value)
    return node(GbxCommon.Text, len_data=len(data), data=data)


TEXT = Codec(read_text, new_text)


def plain_text(text: str) -> str:
    """Text without its `$` codes for colour, style and links."""
    spend(text.count("$"), "the codes in a text", 8 * len(text))
    return _CODES.sub(lambda match: match[1] or "", text)


def read_file_ref(stored: GbxCommon.FileRef | None) -> FileRef | None:
    if stored is None:
        return None
    url = read_text(stored.url) if hasattr(stored, "url") else ""
    checksum = stored.checksum if hasattr(stored, "checksum") and any(stored.checksum) else b""
    return FileRef(read_text(stored.path), url, checksum) if stored.path.data or url else None


def as_file_ref(value: object) -> FileRef | None:
    if value is not None and not isinstance(value, str | FileRef):
        raise TypeError(f"expected a FileRef, a path or None, not {type(value).__name__}")
    return FileRef(value) if isinstance(value, str) else value


def new_file_ref(value: FileRef | str | None, version: int) -> GbxCommon.FileRef:
    """A version that cannot hold the URL is raised to the first that can. One without checksums drops it."""
    path, url, checksum = as_file_ref(value) or FileRef("")
    made = blank(GbxCommon.FileRef, version=version, path=new_text(path))
    while url and not stores(made, "url") and made.version < since(GbxCommon.FileRef, "checksum"):
        made.version += 1
    conform(made)
    if url:
        made.url = new_text(url)
    if checksum and hasattr(made, "checksum"):
        made.checksum = fit(GbxCommon.FileRef, "checksum", checksum)
    return made
