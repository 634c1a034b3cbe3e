"""The base class of the GBX files that are not maps."""

from __future__ import annotations

from typing import Any

from mapksy._core.document import Document
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy.generated.gbx.gbx_file import GbxFile


def none_if_unset(number: int) -> int | None:
    """The games store -1 for a time or count that they did not record."""
    return None if number == -1 else number


class ReadOnlyFile(Document):
    """A GBX file that can be read and saved, but not edited."""

    __slots__ = ()

    _file: Any
    """The parsed file, which is a `File` unless the class overrides `_write`."""

    @property
    def _limits(self) -> Limits:
        limits: Limits = self._file.limits
        return limits

    def _write(self, compress: bool | None) -> bytes:
        """The file's bytes. If `compress` is None, the body keeps the compression that it has."""
        data: bytes = self._file.write(compress)
        return data

    @property
    def raw(self) -> GbxFile:
        """The file's Kaitai tree, as the official parser reads it from the uncompressed file."""
        return tree.parse(GbxFile, self._write(False), self._limits, stock=True)

    def to_bytes(self) -> bytes:
        """The file's content."""
        return self._write(None)
