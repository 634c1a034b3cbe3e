"""Finds the records in each shape of file, and reads those that `_bulk` leaves."""

from __future__ import annotations

import re
from typing import Any

from mapksy._core.text import encoding_of
from mapksy._errors import LimitError, ParseError, UnknownFormatError
from mapksy._kaitai.tree import paused_collector
from mapksy._limits import Limits, spend
from mapksy.gdplace import _base126, _bulk
from mapksy.gdplace._objects import object_size
from mapksy.gdplace._scanner import BadJson, Scanner
from mapksy.gdplace._table import TIMES, Row, Table
from mapksy.gdplace._writer import Container, Shape

_FIELDS = {name.lower(): name for name in ("objKey", "username", "time", "object", "chunk", "pushId")}


def _field(name: str) -> str | None:
    """The proper spelling of a known field."""
    return _FIELDS.get(name.lower().replace("_", ""))


def _is_record(value: Any) -> bool:
    """Whether it is meant as a record, even if a broken one."""
    fields = set(map(_field, value)) - {None} if isinstance(value, dict) else set()
    return "objKey" in fields or len(fields) >= 3


def read_table(
    data: bytes, limits: Limits, stream: str, table: Table | None = None
) -> tuple[Table, Container]:
    """A `table` that is passed in keeps the records that come before a fault."""
    encoding = encoding_of(data)
    is_utf8 = encoding.name == "utf-8"
    text = data if is_utf8 else encoding.decode(data, stream).encode()
    reader = _Reader(
        Scanner(text, len(encoding.mark) if is_utf8 else 0, limits), Table() if table is None else table
    )
    try:
        with paused_collector:
            return reader.table, reader.file()
    except BadJson as bad:
        line = 1 + max(text.count(b"\n", 0, bad.at), text.count(b"\r", 0, bad.at))
        offset = bad.at if is_utf8 else len(encoding.encode(text[: bad.at].decode()))
        raise ParseError(bad.cause, f"line {line}, {bad.field}".removesuffix(", "), offset, stream) from None
    except RecursionError:
        raise LimitError("the content nests deeper than Python's recursion limit", "max_depth") from None


class _Reader:
    def __init__(self, scanner: Scanner, table: Table) -> None:
        self.scanner, self.table = scanner, table
        self.shared: dict[Any, Any] = {}
        self.slow_until = 0

    def file(self) -> Container:
        scanner = self.scanner
        first, start = scanner.peek(), scanner.at
        shape: Shape = "array" if first == b"[" else "lines"
        if first == b"{":
            found = self._top_object()
            if isinstance(found, Container):
                if scanner.peek():
                    raise scanner.expected("the end of the file")
                return found._replace(had_comments=scanner.saw_comment)
            shape, scanner.at = found, start
        elif first not in (b"[", b""):
            raise scanner.expected("{ or [ with no title before it")
        while scanner.peek():  # Files that were joined end to end read as one.
            if shape == "lines":
                self._some_records(shape)
                scanner.take(b",")
            else:
                self._container(shape)
        return Container(shape, None, scanner.saw_comment)

    def _top_object(self) -> Shape | Container:
        """Tells a record, keyed records and a wrapper apart. Only a wrapper is read for good."""
        scanner, others = self.scanner, dict[str, Any]()
        start = scanner.at
        shape: Shape | None = None
        for _ in scanner.entries_of(b"{"):
            name = scanner.key()
            if name.lower() == "history" and scanner.peek() in (b"{", b"["):
                if shape:
                    raise BadJson('"history" appears twice', scanner.at)
                shape, entries = "keyed" if scanner.peek() == b"{" else "array", scanner.entries
                self._container(shape)
                scanner.entries = entries
                continue
            if not shape and _field(name) == "objKey":
                return "lines"
            try:
                others[name] = scanner.value()
            except BadJson as bad:
                if not shape and re.search(rb"(?i)objKey", scanner.text[start : bad.at + 200]):
                    return "lines" if _field(name) else "keyed"  # Reading it as a record names the field.
                bad.field = name[:40]
                raise
            if not shape and _is_record(others[name]):
                return "keyed"
        if shape:
            return Container(shape, others)
        if _is_record(others):
            return "lines"
        if others:
            raise UnknownFormatError(
                "this JSON is not a GD Place history: expected records with objKey, username and time,"
                f' at the top or under "history", and found the member {next(iter(others))!r:.40}'
            )
        return "keyed"

    def _container(self, shape: Shape) -> None:
        for _ in self.scanner.entries_of(b"{" if shape == "keyed" else b"["):
            self._some_records(shape)

    def _some_records(self, shape: Shape) -> None:
        scanner = self.scanner
        start = end = scanner.at
        if start >= self.slow_until:
            end = _bulk.window_end(scanner.text, start, shape)
            self.slow_until = end if end > start else start + _bulk.WINDOW
        window = memoryview(scanner.text)[start:end]
        if window and _bulk.add_records(self.table, window, shape, self.shared):
            spend(0, "the records", 4 * (end - start))
            scanner.at = end
        else:
            self._record(shape)
        scanner.limits.require("max_records", len(self.table), "the number of records")

    def _record(self, shape: Shape) -> None:
        push_id, self.scanner.entries = None, 0
        try:
            push_id = self.scanner.key() if shape == "keyed" else None
            self.table.add(_Members(self.scanner).row(push_id))
        except BadJson as bad:
            record = f"record {len(self.table) + 1}" + (f" ({push_id!r:.40})" if push_id else "")
            bad.field = f"{record}, {bad.field}".removesuffix(", ")
            raise


class _Members:
    """The members of one record, each with the offset of its value."""

    def __init__(self, scanner: Scanner) -> None:
        self.values: dict[str, Any] = {}
        self.offsets: dict[str, int] = {}
        if scanner.peek() != b"{":
            raise scanner.expected("a record, which is an object with objKey, username and time")
        self.start = scanner.at
        for _ in scanner.entries_of(b"{"):
            name = scanner.key()
            name = _field(name) or name
            scanner.peek()
            self.offsets[name] = scanner.at
            if name in self.values:
                raise BadJson("the field appears twice in the record", scanner.at, name[:40])
            try:
                self.values[name] = scanner.value()
            except BadJson as bad:
                bad.field = name[:40]
                raise

    def row(self, push_id: str | None) -> Row:
        """What is left of `values` afterwards is unknown, or a null that stands for an absent field."""
        key, username, time = self._text("objKey"), self._text("username"), self._time()
        if self.values.get("pushId") is not None:
            own = self._text("pushId")
            if push_id not in (None, own):
                raise self._bad("pushId", f"expected the record's key, found {own!r:.40}")
            push_id = own
        self.values.pop("pushId", None)
        has_object, has_chunk = (self.values.get(name) is not None for name in ("object", "chunk"))
        if has_object == has_chunk:
            found = "both" if has_object else "neither"
            raise self._bad(
                "object", f"expected object for a placement or chunk for a deletion, found {found}"
            )
        if has_chunk:
            return Row(key, username, time, b"", self._text("chunk"), push_id, self.values)
        try:
            data = _base126.decode(self._text("object"), object_size())
        except _base126.BadText as bad:
            raise self._bad("object", bad.cause) from None
        return Row(key, username, time, data, None, push_id, self.values)

    def _bad(self, name: str, cause: str) -> BadJson:
        return BadJson(cause, self.offsets.get(name, self.start), name)

    def _take(self, name: str) -> Any:
        if name not in self.values:
            raise self._bad(name, f"expected the field {name}, which the record lacks")
        return self.values.pop(name)

    def _text(self, name: str) -> str:
        value = self._take(name)
        if not isinstance(value, str):
            raise self._bad(name, f"expected a string, found {_show(value)}")
        return value

    def _time(self) -> int:
        value = self._take("time")
        is_digits = isinstance(value, str) and re.fullmatch("-?[0-9]{1,19}", value)
        if is_digits or (isinstance(value, float) and value.is_integer() and abs(value) <= 2**53):
            value = int(value)
        if type(value) is not int or value not in TIMES:
            raise self._bad("time", f"expected whole milliseconds since 1970, found {_show(value)}")
        return value


def _show(value: Any) -> str:
    if isinstance(value, dict | list):
        return "an array" if isinstance(value, list) else "an object"
    return "null" if value is None else f"{value!r:.40}"
