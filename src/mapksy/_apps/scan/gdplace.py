"""Measures a GD Place history, which may be compressed with gzip."""

from mapksy.gdplace import _gzip


def text_is_longer(data: bytes, size: int) -> bool:
    """Whether the history's text is longer than `size` bytes, once it is decompressed."""
    return _gzip.inflates_beyond(data, size) if data.startswith(_gzip.MAGIC) else len(data) > size
