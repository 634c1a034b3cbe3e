"""Decodes and validates the records of a history, one window of the text at a time."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Raw
from msgspec.structs import astuple

from mapksy._core.text import decode_text, encoded_size
from mapksy._errors import LimitError, ParseError, UnknownFormatError
from mapksy._kaitai.tree import paused_collector
from mapksy._limits import Limits
from mapksy.gdplace import _base126
from mapksy.gdplace._json import (
    BEFORE_VALUE,
    BadJson,
    Name,
    count,
    locate,
    offset_of,
    split,
    syntax_error,
)
from mapksy.gdplace._objects import object_size
from mapksy.gdplace._table import Table
from mapksy.gdplace._times import TIMES
from mapksy.gdplace._writer import Container

WINDOW = 1 << 18
"""The bytes that are decoded together. Staying in the processor's cache is twice as fast as one call for the file."""

_AFTER_RECORD = re.compile(rb'\}\s*+(?:(,)\s*+(?=["{])|(?=\{))')
_EXPORTED = (
    "this looks like the output of `columns()` or `dump`, which is not read back; use the history's own JSON"
)


class _Record(msgspec.Struct, rename="camel", gc=False):
    """The known fields of a record."""

    obj_key: str
    username: str
    time: Annotated[int, msgspec.Meta(ge=TIMES[0], le=TIMES[-1])]
    object: str | None = None
    chunk: str | None = None
    push_id: str | None = None


class _PlainRecord(_Record, forbid_unknown_fields=True):
    pass


class _Columns(NamedTuple):
    """The records of a window: their keys in the file, their unknown and null fields, and each field of `_Record`."""

    names: list[str | None]
    extras: list[Any]
    keys: Sequence[str] = ()
    usernames: Sequence[str] = ()
    times: Sequence[int] = ()
    objects: Sequence[str | None] = ()
    chunks: Sequence[str | None] = ()
    push_ids: Sequence[str | None] = ()


class _BadRecord(Exception):
    """A fault in one field of a record. `index` counts from the start of the window."""

    def __init__(self, cause: str, index: int, field: str = "") -> None:
        self.cause, self.index, self.field = cause, index, field


def read_table(data: bytes, limits: Limits, stream: str) -> tuple[Table, Container]:
    """Reads every record, or raises a `ParseError` with the line, the record and the field."""
    _, encoding = decode_text(data[:4], errors="replace")
    is_ascii = encoding == "utf-8" and data.isascii()
    text = data if is_ascii else decode_text(data, stream)[0].encode()
    try:
        with paused_collector:
            container, start, end = locate(text)
            return _read_windows(text, start, end, container.shape, limits), container
    except BadJson as bad:
        if bad.field and not re.search(rb'(?i)"obj_?key"', text):
            expected = 'records with objKey, username and time, at the top or under "history"'
            raise UnknownFormatError(f"this JSON is not a GD Place history: expected {expected}") from None
        line = 1 + max(text.count(b"\n", 0, bad.offset), text.count(b"\r", 0, bad.offset))
        offset = encoded_size(text[: bad.offset].decode(errors="replace"), encoding)
        raise ParseError(bad.cause, f"line {line}, {bad.field}".removesuffix(", "), offset, stream) from None
    except RecursionError:
        cause = "the JSON nests too deeply for Python to read (Limits.max_depth)"
        raise LimitError(cause, "max_depth") from None


def _read_windows(text: bytes, start: int, end: int, shape: str, limits: Limits) -> Table:
    """Cuts the text where a record seems to end, and closes each piece with brackets so that it is valid JSON.

    A cut inside a string or a record does not parse. The window then grows, if need be to the end of the text.
    """
    opening, closing = (b"{", b"}") if shape == "keyed" else (b"[", b"]")
    table, prefix, size = Table(), b"", WINDOW
    while start < end:
        cut = _AFTER_RECORD.search(text, start + size, end)
        is_inside = bool(cut and cut[1])
        window = b"".join(
            (prefix, memoryview(text)[start : cut.start() + 1 if cut else end], closing * is_inside)
        )
        try:
            _add_records(table, _decode(window, shape, limits))
        except _BadRecord as bad:
            raise _locate_fault(bad, window, shape, start - len(prefix), len(table)) from None
        except msgspec.DecodeError as error:
            if not cut:
                raise syntax_error(error, window, start - len(prefix)) from None
            size = 2 * len(window)
            continue
        limits.require("max_records", len(table), "the number of records")
        start, prefix, size = cut.end() if cut else end, opening * is_inside, WINDOW
    return table


def _decode(window: bytes, shape: str, limits: Limits) -> _Columns:
    with suppress(msgspec.ValidationError):
        names, records = split(window, shape, str, _PlainRecord)
        found = _Columns(names, [None] * len(names), *zip(*map(astuple, records), strict=True))
        # Each member has one colon. More colons mean a null, or a repeated name that has hidden a member.
        members = 6 * len(names) - names.count(None) - found.push_ids.count(None)
        if count(window, b":") == members + "".join(filter(None, found.objects)).count(":"):
            return found
    if count(window, BEFORE_VALUE) > limits.max_count:
        _check_each_record(window, shape, limits)
    try:
        names, dicts = split(window, shape, Name, dict[str, Any])
        records = msgspec.convert(dicts, list[_Record], strict=False)
    except msgspec.ValidationError:
        _check_each_record(window, shape, limits)
        raise
    if count(window, b":") > count(msgspec.json.encode(dicts), b":") + len(names) - names.count(None):
        _check_each_record(window, shape, limits)
    return _Columns(names, _extras(dicts, limits), *zip(*map(astuple, records), strict=True))


def _check_each_record(window: bytes, shape: str, limits: Limits) -> None:
    """Raises for the first record that is invalid or too large. This is slow, so it runs only on a sign of a fault."""
    for index, text in enumerate(split(window, shape, Name, Raw)[1]):
        limits.require("max_count", count(text, BEFORE_VALUE), "the number of JSON values in one record")
        try:
            split(text, "lines", str, _Record), split(text, "lines", str, dict[str, Any])
        except msgspec.ValidationError as error:
            raise _explain(error, text, index) from None
        ((name, repeats),) = Counter(split(text, "keyed", Name, Raw)[0]).most_common(1)
        if repeats > 1:
            raise _BadRecord("the field appears twice in the record", index, name[:40])


def _explain(error: msgspec.ValidationError, record: Raw, index: int) -> _BadRecord:
    """Rewords msgspec's message about a record."""
    if b'"obj_key"' in bytes(record) or b'"is_placement"' in bytes(record):
        return _BadRecord(_EXPORTED, index)
    if match := re.match(r"Object missing required field `(\w+)`", str(error)):
        return _BadRecord(f"the record lacks the field {match[1]}, spelt exactly so", index, match[1])
    if match := re.search(r"\]\.(\w+)`$", str(error)):
        expected = "whole milliseconds since 1970" if match[1] == "time" else "a string"
        found = bytes(msgspec.json.decode(record, type=dict[str, Raw])[match[1]])[:40].decode(
            errors="replace"
        )
        return _BadRecord(f"expected {expected}, found {found}", index, match[1])
    reason = str(error).partition(" - at ")[0]
    return _BadRecord(
        f"expected a record, which is an object with objKey, username and time ({reason})", index
    )


def _locate_fault(bad: _BadRecord, window: bytes, shape: str, start: int, records_before: int) -> BadJson:
    names, records = split(window, shape, Name, Raw)
    push_id, record = names[bad.index], records[bad.index]
    members = re.finditer(rb'"%b"\s*:\s*' % re.escape(bad.field.encode()), bytes(record))
    offset = start + offset_of(record, window) + max((member.end() for member in members), default=0)
    name = f"record {records_before + bad.index + 1}" + (f" ({push_id!r:.40})" if push_id else "")
    return BadJson(bad.cause, offset, f"{name}, {bad.field}".removesuffix(", "))


def _add_records(table: Table, found: _Columns) -> None:
    is_placement = bytes([text is not None for text in found.objects])
    if is_placement != bytes([chunk is None for chunk in found.chunks]):
        index = next(at for at, chunk in enumerate(found.chunks) if is_placement[at] != (chunk is None))
        cause = "expected object for a placement or chunk for a deletion"
        raise _BadRecord(f"{cause}, found {'both' if is_placement[index] else 'neither'}", index, "object")
    table.objects += _objects(list(itertools.compress(found.objects, is_placement)), is_placement)
    table.push_ids += _push_ids(found.push_ids, found.names)
    table.keys += found.keys
    table.usernames += found.usernames
    table.times.fromlist(list(found.times))
    table.chunks += found.chunks
    table.is_placement += is_placement
    table.extras += found.extras


def _push_ids(fields: Sequence[str | None], names: list[str | None]) -> list[str | None]:
    """A record's push id is its key in the file, or else its field `pushId`. If it has both, they have to agree."""
    if fields.count(None) == len(fields):
        return names
    for index, (field, name) in enumerate(zip(fields, names, strict=True)):
        if field is not None and name is not None and field != name:
            raise _BadRecord(f"expected the record's key, found {field!r:.40}", index, "pushId")
    return [field if name is None else name for field, name in zip(fields, names, strict=True)]


def _extras(records: list[dict[str, Any]], limits: Limits) -> list[dict[str, Any] | None]:
    """The unknown and null fields of each record, which are kept for saving."""
    known = frozenset(_Record.__struct_encode_fields__)
    extras = [
        {name: value for name, value in one.items() if value is None or name not in known} for one in records
    ]
    for index, extra in enumerate(extras):
        if "is_placement" in extra:
            raise _BadRecord(_EXPORTED, index)
    level: list[Any] = extras
    for depth in itertools.count(1):
        limits.require("max_depth", depth, "the nesting of a record's unknown fields")
        children = (child for one in level for child in (one.values() if type(one) is dict else one))
        if not (level := [child for child in children if type(child) in (dict, list)]):
            break
    return [extra or None for extra in extras]


def _objects(texts: list[Any], is_placement: bytes) -> bytes:
    """The stored bytes of each placement's object, and zeros for each deletion."""
    objects = np.zeros(len(is_placement), f"V{object_size()}")
    try:
        decoded = _base126.decode_many(texts, object_size())
    except _base126.BadText as bad:
        index = np.flatnonzero(list(is_placement))[texts.index(bad.text)]
        raise _BadRecord(bad.cause, int(index), "object") from None
    objects[np.frombuffer(is_placement, bool)] = decoded
    return objects.tobytes()
