"""Trims `gbx.ksy` to the chunks of one file, because the Web IDE's time goes into compiling the spec.

`codegen/bundle/pieces.py` writes and explains the index that this follows. `web/page/trimming.js` does the same.
"""

from __future__ import annotations

import json
from importlib.resources import files
from itertools import islice
from typing import Any

_BLOCK = 1 << 20
"""How many bytes are searched at a time, which bounds the memory that the search needs."""


def trimmed_spec(bundle: bytes, data: bytes) -> bytes:
    """The lines of the GBX bundle that can apply to `data`, which is an unpacked file."""
    index: dict[str, Any] = json.loads(
        (files("mapksy.generated") / "gbx" / "bundle_pieces.json").read_bytes()
    )
    available = _found(index["chunks"], data) | _found(index["classes"], data[: index["header_size"]])
    count = None
    while count != len(available):
        count = len(available)
        for _, needs, gives in index["pieces"]:
            if available.issuperset(needs):
                available.update(gives)
    lines, text = iter(bundle.decode().splitlines()), ""
    for length, needs, _ in index["pieces"]:
        piece = "".join(f"{line}\n" for line in islice(lines, length))
        if available.issuperset(needs):
            text += piece
    for old, new in index["edits"]:
        text = text.replace(old, new.replace("{size}", str(len(data))))
    return text.encode()


def _found(ids_by_name: dict[str, list[int]], data: bytes) -> set[str]:
    """The names of which an id occurs in `data`, as four bytes at any offset."""
    import numpy as np

    high_halves = [one >> 16 for ids in ids_by_name.values() for one in ids]
    words = np.ndarray((max(len(data) - 3, 0),), "<u4", data, strides=(1,))
    present = np.zeros(0, np.uint32)
    for start in range(0, len(words), _BLOCK):
        block = words[start : start + _BLOCK]
        present = np.union1d(present, block[np.isin(block >> 16, high_halves, kind="table")])
    stored = set(present.tolist())
    return {name for name, ids in ids_by_name.items() if not stored.isdisjoint(ids)}
