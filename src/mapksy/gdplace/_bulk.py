"""The fast way through a history: many plain records at a time.

It takes only what `_reader` would take with the same result, and leaves everything else to that.
"""

from __future__ import annotations

import re
from typing import Annotated, Any

import msgspec
import numpy as np

from mapksy.gdplace import _base126
from mapksy.gdplace._objects import object_size
from mapksy.gdplace._table import TIMES, Table
from mapksy.gdplace._writer import Shape

WINDOW = 1 << 18
"""Small enough for the processor's cache, and for one odd record to cost little."""

_ABSENT: Any = None  # As a default for `str`, since a null in the file is not a plain record.
_AFTER_RECORD = re.compile(rb'\}[ \t\r\n]*+,[ \t\r\n]*+["{]')
_BOUNDARIES = {"keyed": _AFTER_RECORD, "array": _AFTER_RECORD, "lines": re.compile(rb"\}[ \t\r]*+\n")}


class _Keyed(msgspec.Struct, forbid_unknown_fields=True, gc=False, rename="camel"):
    obj_key: str
    username: str
    time: Annotated[int, msgspec.Meta(ge=TIMES[0], le=TIMES[-1])]
    object: str = _ABSENT
    chunk: str = _ABSENT


class _Listed(_Keyed):
    push_id: str = _ABSENT


_KEYED = msgspec.json.Decoder(dict[str, _Keyed])
_ARRAY = msgspec.json.Decoder(list[_Listed])
_LINES = msgspec.json.Decoder(_Listed)


def window_end(text: bytes, start: int, shape: Shape) -> int:
    """Where a record probably ends, up to a window further on, or `start`. A wrong guess does not parse."""
    reach = min(WINDOW, len(text) - start)
    for back in (2048, reach):
        ends = [
            match.start() + 1
            for match in _BOUNDARIES[shape].finditer(text, max(start, start + reach - back), start + reach)
        ]
        if ends:
            return ends[-1]
    return start


def add_records(table: Table, window: memoryview, shape: Shape, shared: dict[Any, Any]) -> bool:
    """Adds all records of `window`, or none. `shared` holds one copy of each name and chunk."""
    records: list[Any]
    push_ids: list[Any]
    try:
        if shape == "keyed":
            by_id = _KEYED.decode(b"".join((b"{", window, b"}")))
            records, push_ids = list(by_id.values()), list(by_id)
        else:
            is_array = shape == "array"
            records = (
                _ARRAY.decode(b"".join((b"[", window, b"]"))) if is_array else _LINES.decode_lines(window)
            )
            push_ids = [record.push_id for record in records]
    except ValueError:
        return False
    chunks = [record.chunk for record in records]
    texts = [record.object for record in records if record.chunk is None]
    # Each member has one colon. Any more, and a repeated name may have hidden a value, or a deletion has an object.
    members = 5 * len(records) - (0 if shape == "keyed" else push_ids.count(None))
    colons = np.count_nonzero(np.frombuffer(window, np.uint8) == ord(":"))
    if not all(texts) or colons != members + "".join(texts).count(":"):
        return False
    decoded = _base126.decode_many(texts, object_size())
    if decoded is None:
        return False
    objects = np.zeros(len(records), decoded.dtype)
    is_placement = bytes([chunk is None for chunk in chunks])
    objects[np.frombuffer(is_placement, bool)] = decoded
    names = [record.username for record in records]
    table.keys += [record.obj_key for record in records]
    table.usernames += map(shared.setdefault, names, names)
    table.times.fromlist([record.time for record in records])
    table.chunks += map(shared.setdefault, chunks, chunks)
    table.is_placement += is_placement
    table.push_ids += push_ids
    table.objects += objects.tobytes()
    return True
