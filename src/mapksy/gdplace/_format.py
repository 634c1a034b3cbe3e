"""Detection and loading."""

from __future__ import annotations

from mapksy._core.text import start_of


def sniff(data: bytes) -> bool:
    start = start_of(data, 1 << 16).lstrip()
    return start.startswith(("{", "[")) and '"objKey"' in start
