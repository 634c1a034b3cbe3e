"""Summarizes a GBX file from its header, without reading its body."""

from typing import Any, BinaryIO

from mapksy._limits import Limits
from mapksy.gbx._file.header_chunks import read_header_chunks
from mapksy.gbx._map.header import Header
from mapksy.gbx._replay.replay import ReplayHeader


def read_summary(file: BinaryIO, limits: Limits) -> dict[str, Any] | None:
    """The summary that the header of a map or replay gives. It is None for other files."""
    chunks = read_header_chunks(file, limits)
    if chunks.header.is_replay:
        return ReplayHeader(chunks).summary()
    return Header._of(chunks).summary() if chunks.header.is_map else None
