"""The lines that `inspect` prints."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import reduce
from typing import Any

from mapksy._apps.inspect.entries import Entry, Inspection, NoValue, PathError, is_eager, length
from mapksy._apps.inspect.specs import field_keys, type_keys
from mapksy._errors import ParseError
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.tracing import FAULTS

_LONG_LIST, _LIST_START = 64, 8
_SHORT_TEXT, _SHORT_BYTES, _SHORT_DUMP, _ROW = 120, 12, 64, 16
_MARGIN = " " * 20


class _ErrorIndex:
    """The errors of an inspection, by the paths that lead to them."""

    def __init__(self) -> None:
        self.count = 0
        self.below: defaultdict[str, list[str]] = defaultdict(list)
        """For a path, the paths of the errors inside it."""
        self._at: defaultdict[str, list[ParseError]] = defaultdict(list)

    def add(self, error: ParseError, path: str) -> None:
        self._at[path].append(error)
        for end in (0, *(step.start() for step in re.finditer(r"[.\[]", path))):
            self.below[path[:end]].append(path)

    def causes(self, entry: Entry) -> list[str]:
        """An error without a field belongs to the root of its own stream."""
        return [one.cause for one in self._at.get(entry.path, ()) if one.field or one.stream == entry.name]


@dataclass
class Listing:
    inspection: Inspection
    depth: int = 2
    with_bytes: bool = False
    with_docs: bool = False
    unfolded: bool = False
    _stream: str = ""
    _index: _ErrorIndex = field(default_factory=_ErrorIndex)

    def lines(self, path: str = "", offset: int | None = None) -> Iterator[str]:
        """Yields the lines for the tree under `path`. With `offset`, only the fields that contain that byte."""
        starts = [self.inspection.find(path)] if path else self.inspection.roots
        if offset is None:
            for entry in starts:
                yield from self._tree(entry, entry.path or entry.name, 0)
            return
        ways = [way for entry in starts if (way := self.inspection.at(entry, offset))]
        if not ways:
            raise PathError(
                f"offset {offset} is outside {' and '.join(one.path or one.name for one in starts)}"
            )
        for *above, last in ways:
            for level, entry in enumerate(above):
                yield from self._entry(entry, entry.name if level else entry.path or entry.name, level)
            yield from self._entry(last, last.path or last.name, len(above), is_chosen=True)

    def _tree(self, entry: Entry, name: str, level: int) -> Iterator[str]:
        """Past the depth limit, only the entries that lead to an error are shown."""
        yield from self._entry(entry, name, level, is_chosen=not level and bool(entry.path))
        faults = self._errors().below.get(entry.path, [])
        if level >= self.depth and not faults:
            return
        if not isinstance(entry.value, list):
            for child in self.inspection.children(entry):
                if child.value is NoValue.LAZY and any(child.leads_to(f"{path}.") for path in faults):
                    child = self.inspection.open(entry, child)
                if child.value is not None:
                    yield from self._tree(child, child.name, level + 1)
            return
        count, last = length(entry), -1
        wanted = set(range(count if self.unfolded or count <= _LONG_LIST else _LIST_START)) | {count - 1}
        wanted = wanted if level < self.depth else set()
        for fault in faults:
            index = int(match[1]) if (match := re.match(r"\[(\d+)", fault[len(entry.path) :])) else -1
            wanted |= {index - 1, index}
        for index in [*sorted(one for one in wanted if 0 <= one < count), count]:
            if index > last + 1:
                yield f"{_MARGIN}{'  ' * (level + 1)}... {index - last - 1:,} more"
            if (last := index) < count:
                child = self.inspection.element(entry, index)
                yield from self._tree(child, child.name, level + 1)

    def _entry(self, entry: Entry, name: str, level: int, is_chosen: bool = False) -> Iterator[str]:
        margin, indent = _MARGIN, "  " * level
        if entry.stream is not None:
            if entry.stream.name != self._stream:
                self._stream = entry.stream.name
                yield f"{'offset':>9} {'size':>8}  (offsets count from the start of {self._stream})"
            margin = f"{entry.start:>9} {'?' if entry.end is None else entry.end - entry.start:>8}  "
        yield f"{margin}{indent}{name}{self._describe(entry)}"
        below = [f"^^^ {cause}" for cause in self._errors().causes(entry)]
        if self.with_docs:
            below += [
                f"# {line}"
                for doc in _docs(entry, is_chosen or not level or name == "[0]")
                for line in textwrap.wrap(doc, 90)
            ]
        if self.with_bytes and (is_chosen or not (entry.node or isinstance(entry.value, list))):
            below += self._dump(entry)
        yield from (f"{_MARGIN}{indent}  {line}" for line in below)

    def _errors(self) -> _ErrorIndex:
        """Opening a lazy part can add errors, so the index is updated on each use."""
        for error in self.inspection.errors[self._index.count :]:
            self._index.count += 1
            if isinstance(error, ParseError):
                self._index.add(error, self.inspection.path_of(error.field))
        return self._index

    def _describe(self, entry: Entry) -> str:
        if isinstance(entry.value, list):
            return f": list of {length(entry):,}"
        if (node := entry.node) is None:
            return f" = {self._value(entry.value)}"
        if node._ksy.role == "string-ref" and "value" in vars(node):
            return f" = {self._value(node.value)}"
        summary = self._cut(self._summary(node))
        state = " (stays as bytes)" if isinstance(entry.value, Undecoded) else ""
        return f": {'::'.join(node._ksy.path)}{state}  {summary}".rstrip()

    def _summary(self, value: Any, style: str = "") -> str:
        """A node's `-webide-representation`, with GBX strings in place of their numbers."""
        if isinstance(value, list):
            return ", ".join(self._summary(one) for one in value[:_LIST_START])
        if value is None or isinstance(value, NoValue):
            return ""
        if isinstance(value, str):
            return value
        if not hasattr(value, "_ksy"):
            if isinstance(value, int) and not isinstance(value, Enum | bool):
                return f"0x{value:08X}" if style == "hex" else str(value)
            return self._value(value)
        if value._ksy.role == "string-ref" and "value" in vars(value):
            return str(value.value)

        def fill(match: re.Match[str]) -> str:
            return self._summary(reduce(_peek, match[1].split("."), value), match[2] or "")

        template = type_keys(value).get("-webide-representation", "")
        return " ".join(re.sub(r"\{([\w.]+)(?::([^}]*))?\}", fill, template).split())

    def _value(self, value: Any) -> str:
        if isinstance(value, NoValue):
            return value.value
        if isinstance(value, Enum):
            return f"{value.name} ({value.value})"
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int):
            return f"{value} (0x{value:08X})" if value > 0xFFFFFF else str(value)
        if isinstance(value, float):
            return f"{value:.9g}"
        if isinstance(value, str):
            return f'"{self._cut(value)}"'
        if 0 < len(value) <= _SHORT_TEXT and value.isascii() and value.decode().isprintable():
            return repr(bytes(value))
        return f"[{value[:_SHORT_BYTES].hex(' ')}{' ...' * (len(value) > _SHORT_BYTES)}]"

    def _cut(self, text: str) -> str:
        return text if self.unfolded or len(text) <= _SHORT_TEXT else f"{text[:_SHORT_TEXT]}..."

    def _dump(self, entry: Entry) -> Iterator[str]:
        data = entry.data
        shown = data if self.unfolded else data[:_SHORT_DUMP]
        for at in range(0, len(shown), _ROW):
            row = shown[at : at + _ROW]
            yield f"{row.hex(' '):{3 * _ROW}} {''.join(chr(one) if 32 <= one < 127 else '.' for one in row)}"
        if len(shown) < len(data):
            yield f"... {len(data) - len(shown):,} more bytes"


def _peek(node: Any, name: str) -> Any:
    """A field's value for a summary, or None if it is lazy or damaged. The field's own line shows the error."""
    layout = getattr(node, "_ksy", None)
    if layout is None or name not in (*layout.values, *layout.views) or not is_eager(node, name):
        return vars(node).get(name) if layout else None
    try:
        return getattr(node, name)
    except (ParseError, *FAULTS):
        return None


def _docs(entry: Entry, is_first: bool) -> list[str]:
    """The spec's docs for the field and for its type. In a list, only the first element shows the type's."""
    is_field = entry.owner is not None and not entry.name.startswith("[")
    keys = [field_keys(entry.owner, entry.name)] if is_field else []
    if entry.node is not None and (is_field or is_first):
        keys.append(type_keys(entry.node))
    return [one["doc"] for one in keys if "doc" in one]
