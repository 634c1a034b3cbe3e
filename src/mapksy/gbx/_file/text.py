"""Text, and references to files outside the GBX file."""

import ntpath
import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from mapksy._core.codecs import Codec, require_type
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.generated.gbx.gbx_common import GbxCommon

_CODES = re.compile(r"\$(?:(\$)|[0-9a-f]{1,3}|[hlp]\[[^\]]*\]?|.|$)", re.IGNORECASE | re.DOTALL)
_URL_STARTS = ("http://", "https://", "ftp://")


class FileRef(NamedTuple):
    """A file outside the map, such as a texture mod. The game looks for `path`, and otherwise downloads `url`."""

    path: str
    """Where the file is in the game's folders, with backslashes."""
    url: str = ""
    """Where the file can be downloaded. It is empty if the map does not say."""
    checksum: bytes = b""
    """32 bytes from ManiaPlanet on, and empty if there is none."""


def decode_text(data: bytes) -> str:
    """Drops the byte order mark. Invalid bytes show as U+FFFD, and stay unchanged in the tree."""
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
    """Removes the `$` codes for colour, style and links from a name or other text."""
    return _CODES.sub(lambda match: match[1] or "", text)


def read_file_ref(stored: GbxCommon.FileRef | None) -> FileRef | None:
    if stored is None:
        return None
    url = read_text(stored.url) if hasattr(stored, "url") else ""
    checksum = stored.checksum if hasattr(stored, "checksum") and any(stored.checksum) else b""
    return FileRef(read_text(stored.path), url, checksum) if stored.path.data or url else None


def _file_name(url: str) -> str:
    if name := ntpath.basename(unquote(urlsplit(url).path)):
        return name
    raise ValueError("the URL does not end with a file name; give one with FileRef(path, url)")


def as_file_ref(value: object, folder: str = "") -> FileRef | None:
    """A string is a path or a URL. A URL gets the path that the games give it: its file name, in `folder`."""
    if isinstance(value, str):
        is_url = value.lower().startswith(_URL_STARTS)
        return FileRef(folder + _file_name(value), value) if is_url else FileRef(value)
    if value is not None and not isinstance(value, FileRef):
        raise TypeError(f"expected a FileRef, a path, a URL or None, not {type(value).__name__}")
    return value


def new_file_ref(value: FileRef | str | None, version: int) -> GbxCommon.FileRef:
    """The node for a file, in this version.

    Old versions drop the checksum, and store a URL only beside a path. The oldest is raised to one that has URLs.
    """
    path, url, checksum = as_file_ref(value) or FileRef("")
    made = blank(GbxCommon.FileRef, version=version, path=new_text(path))
    if url and not path and not stores(made, "url"):
        made.path = new_text(_file_name(url))
    while url and not stores(made, "url"):
        made.version += 1
    conform(made)
    if url:
        made.url = new_text(url)
    if checksum and hasattr(made, "checksum"):
        made.checksum = fit(GbxCommon.FileRef, "checksum", checksum)
    return made
