"""The base class of the GBX files that are not maps."""

from __future__ import annotations

from copy import copy
from typing import Any

from mapksy._core.document import Document
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode
from mapksy._limits import Limits
from mapksy.gbx._file import lzo
from mapksy.gbx._file.classes import body_field
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader


def with_body(file: GbxFile, body: AnyNode | bytes, compress: bool) -> bytes:
    """The bytes of a file that has the header and tables of `file`, and another body."""
    header, forms = copy(file.header), GbxHeader.Compression
    header.body_compression = forms.compressed if compress else forms.uncompressed
    made = tree.node(GbxFile, header=header, node_count=file.node_count, references=file.references)
    made.trailing = file.trailing
    if compress:
        data = body if isinstance(body, bytes) else tree.serialize(body)
        made.uncompressed_size, made.compressed_body = len(data), lzo.compress(data)
    else:
        setattr(made, body_field(header), body)
    return tree.serialize(made)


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
