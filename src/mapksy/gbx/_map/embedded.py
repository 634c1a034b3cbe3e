"""The ZIP archive of custom items and blocks inside a map."""

from __future__ import annotations

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from mapksy._errors import ParseError
from mapksy._limits import Limits

_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)
_UTF_8 = 0x800


@contextmanager
def _explained(name: str, offset: int) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise ParseError(
            f"the ZIP data is damaged: {error}", name, offset, "the embedded ZIP archive"
        ) from None


class EmbeddedFiles(Mapping[str, bytes]):
    """Names as stored, which can be absolute paths, to contents, which are inflated on each use."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self._limits = limits
        self.entries: list[tuple[str, zipfile.ZipInfo]] = []
        if data:
            limits.require("max_zip_entries", data.count(b"PK\x01\x02"), "the number of embedded files")
            with _explained("zip", 0):
                self._archive = zipfile.ZipFile(io.BytesIO(data))
            self.entries = [(_name(entry), entry) for entry in self._archive.infolist()]
        self._by_name = dict(self.entries)
        self._total = sum(entry.file_size for _, entry in self.entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> bytes:
        return self.read(name, self._by_name[name])

    def __repr__(self) -> str:
        return f"<EmbeddedFiles {len(self)}>"

    def read(self, name: str, entry: zipfile.ZipInfo) -> bytes:
        self._limits.require("max_part_size", entry.file_size, f"the size of embedded file {name!r}")
        self._limits.require("max_total_size", self._total, "the size of all embedded files")
        with _explained(name, entry.header_offset):
            if entry.compress_type not in (
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            ):  # The others have no bound.
                raise zipfile.BadZipFile(
                    f"compression method {entry.compress_type} is not one that the games use"
                )
            with self._archive.open(entry) as file:
                return file.read(entry.file_size + 1)


def _name(entry: zipfile.ZipInfo) -> str:
    """The games write UTF-8 without saying so."""
    if entry.flag_bits & _UTF_8:
        return entry.orig_filename
    try:
        return entry.orig_filename.encode("cp437").decode()
    except UnicodeError:
        return entry.orig_filename
