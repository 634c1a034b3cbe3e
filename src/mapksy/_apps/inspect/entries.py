"""A parsed file as a tree of entries. Each entry has its path, and its offsets in a stream."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from mapksy._apps.inspect.parts import load_error
from mapksy._apps.inspect.specs import field_keys
from mapksy._apps.per_format import module_for
from mapksy._core.formats import detect
from mapksy._errors import MapError, ParseError
from mapksy._kaitai import tracing
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.streams import Stream
from mapksy._kaitai.tree import AnyNode, Trace
from mapksy._limits import DEFAULT_LIMITS, Limits, for_file

_STEP = re.compile(r"\[-?\d{1,18}\]|\w+")


class PathError(LookupError):
    """A path or an offset leads to no field."""


class NoValue(Enum):
    UNREAD = "(not read)"
    LAZY = "(lazy)"


@dataclass(frozen=True)
class Entry:
    """A field, an instance or an element of a list. `start` and `end` count from the start of `stream.name`."""

    path: str
    name: str
    value: Any
    owner: Any = None
    """The node that has this field. It is None for the root of a stream."""
    stream: Stream | None = None
    start: int = 0
    end: int | None = None
    """The end offset, or None if reading failed in this entry."""
    spans: Any = ()
    """For a list, the start and end of each element."""

    @property
    def node(self) -> Any:
        """The node that holds this entry's own fields, or None if it has no fields."""
        value = self.value.partial if isinstance(self.value, Undecoded) else self.value
        return value if hasattr(value, "_ksy") else None

    @property
    def data(self) -> bytes:
        """The entry's bytes. If reading failed in this entry, they run to the end of the stream."""
        if self.stream is None:
            return b""
        base = self.stream.base
        return self.stream.data[self.start - base : None if self.end is None else self.end - base]

    def covers(self, stream: str, offset: int) -> bool:
        if self.stream is None or self.stream.name != stream:
            return False
        last = self.stream.base + self.stream.size()
        return self.start <= offset < (last + 1 if self.end is None else self.end)

    def leads_to(self, path: str) -> bool:
        return not self.path or path.startswith((f"{self.path}.", f"{self.path}["))


class Inspection:
    """A file being inspected. `roots` has an entry for each stream, and `errors` grows as lazy parts are opened."""

    def __init__(self, data: bytes, limits: Limits = DEFAULT_LIMITS) -> None:
        format, limits = detect(data), for_file(limits, len(data))
        module = module_for("inspect", format.name)
        self._explain = getattr(module, "explain", lambda trace: trace.error)
        self._locate = getattr(module, "locate", lambda tree, field: field)
        self.roots: list[Entry] = []
        self.errors: list[MapError] = []
        for trace in module.traces(data, limits):
            stream = trace.tree._io
            self.roots.append(Entry("", stream.name, trace.tree, None, stream, 0, stream.size()))
            self.errors += [*_undecoded(trace.tree, ""), *filter(None, [trace.error])]
        # Some errors show only on loading, such as damaged LZO data or an index out of range.
        error = load_error(format, data, limits)
        if error and _place(error) not in map(_place, self.errors):
            self.errors.insert(0, error)

    def path_of(self, field: str) -> str:
        """Converts the field path in an error to the path in this tree."""
        return str(self._locate(self.roots[0].value, field))

    def children(self, entry: Entry) -> list[Entry]:
        """A node's fields and instances. Instances are opened where the Web IDE opens them."""
        node = entry.node
        if node is None:
            return []
        layout = node._ksy
        found = [_field(entry, name, name) for name in layout.fields if name in node._debug]
        # A peek at the next word is shown only if it is what failed.
        names = (key.removeprefix("_m_") for key, span in node._debug.items() if "end" not in span)
        shown = (*layout.fields, *layout.values, *layout.views)
        found += [_field(entry, name, f"_m_{name}") for name in names if name not in shown]
        is_whole = all(one.end is not None for one in found)
        for name in (*layout.values, *layout.views):
            closed = Entry(_join(entry.path, name), name, NoValue.LAZY, node)
            if not is_eager(node, name):
                found.append(closed)
            elif is_whole:  # Otherwise it would fail on the fields that are missing.
                found.append(self.open(entry, closed))
        return [one for one in found if one.value is not None]

    def element(self, entry: Entry, index: int) -> Entry:
        value = entry.value[index] if index < len(entry.value) else NoValue.UNREAD
        made = Entry(f"{entry.path}[{index}]", f"[{index}]", value, entry.owner)
        return _placed(made, entry.stream, entry.spans[index]) if entry.spans else made

    def find(self, path: str) -> Entry:
        """The entry at a path such as `chunks[3].body`, with the lazy parts on the way opened."""
        path = self.path_of(path)
        steps = _STEP.findall(path)
        if not steps or "".join(steps) != path.replace(".", ""):
            raise PathError(f"{path!r} is not a path such as chunks[3].body")
        # A part that is read in place, such as an uncompressed body, has errors that start from that part.
        tops = [one for root in self.roots for one in self.children(root)]
        for entry in (*self.roots, *tops):
            if steps[0] in (one.name for one in self.children(entry)):
                break
        else:
            raise PathError(f"there is no {steps[0]}; a path starts with one of {_names(tops)}")
        for step in steps:
            entry = self._step(entry, step)
        return entry

    def at(self, entry: Entry, offset: int) -> list[Entry]:
        """The entries from `entry` down to the smallest one that contains the offset. It is empty if none does."""
        if entry.stream is None or not entry.covers(entry.stream.name, offset):
            return []
        if isinstance(entry.value, list):
            inside: Any = (self.element(entry, index) for index in range(length(entry)))
        else:
            inside = self.children(entry)
        child = next((one for one in inside if one.covers(entry.stream.name, offset)), None)
        return [entry, *(self.at(child, offset) if child else ())]

    def _step(self, entry: Entry, step: str) -> Entry:
        if isinstance(entry.value, list):
            count = length(entry)
            if not step.startswith("[") or not -count <= int(step[1:-1]) < count:
                raise PathError(f"{entry.path} is a list of {count}, and has no {step}")
            return self.element(entry, int(step[1:-1]) % count)
        children = self.children(entry)
        child = next((one for one in children if one.name == step), None)
        if child and child.value is NoValue.LAZY:
            child = self.open(entry, child)
            if child.value is None:
                raise PathError(f"{child.path} is absent: it is there only if {_condition(child)}")
        if child is None:
            raise PathError(f"{entry.path} has no {step}" + (f"; it has {_names(children)}" * bool(children)))
        return child

    def open(self, parent: Entry, closed: Entry) -> Entry:
        """Reads a lazy instance, and returns its entry. The value is None if the file does not have it."""
        node, key = closed.owner, f"_m_{closed.name}"
        try:
            value = getattr(node, closed.name)
        except UnicodeDecodeError as fault:
            if key not in node._debug:  # Broken text for display, whose bytes are among the fields.
                return replace(closed, value=None)
            return self._failed(parent, closed, fault)
        except (ParseError, *tracing.FAULTS) as fault:
            return self._failed(parent, closed, fault)
        if key not in node._debug:
            return replace(closed, value=value)
        if hasattr(value, "_ksy") and (error := self._explain(Trace(value, None, []))):
            self._note(closed.path, error)
        return _field(parent, closed.name, key)

    def _failed(self, parent: Entry, closed: Entry, fault: Exception) -> Entry:
        node, key = closed.owner, f"_m_{closed.name}"
        if isinstance(fault, ParseError):
            self._note(closed.path, ParseError(fault.cause, "", fault.offset, fault.stream))
        elif key in node._debug:
            self._note(parent.path, tracing.locate(node, fault))
        else:
            self._note(closed.path, ParseError(tracing.cause(fault), "", node._io.base, node._io.name))
        return (
            _field(parent, closed.name, key) if key in node._debug else replace(closed, value=NoValue.UNREAD)
        )

    def _note(self, path: str, error: ParseError) -> None:
        error = _under(path, error)
        if _place(error) not in map(_place, self.errors):
            self.errors.append(error)


def is_eager(node: AnyNode, instance: str) -> bool:
    """Whether to show an instance at once. As in the Web IDE, computed values are, unless the spec says otherwise."""
    keys = field_keys(node, instance)
    return bool(keys.get("-webide-parse-mode", "eager" if "value" in keys else "lazy") == "eager")


def length(entry: Entry) -> int:
    """The length of a list, including a last element that could not be read."""
    return max(len(entry.value), len(entry.spans))


def _field(parent: Entry, name: str, key: str) -> Entry:
    node = parent.node
    span = node._debug[key]
    made = Entry(_join(parent.path, name), name, vars(node).get(key, NoValue.UNREAD), node)
    return _placed(replace(made, spans=span.get("arr", ())), span.get("io", node._io), span)


def _placed(entry: Entry, stream: Any, span: dict[str, Any]) -> Entry:
    end = stream.base + span["end"] if "end" in span else None
    return replace(entry, stream=stream, start=stream.base + span["start"], end=end)


def _undecoded(value: Any, path: str) -> Iterator[ParseError]:
    """Yields the errors of the skippable chunks that could not be decoded and were kept as bytes."""
    if isinstance(value, list):
        for index, one in enumerate(value):
            yield from _undecoded(one, f"{path}[{index}]")
    elif hasattr(value, "_ksy") and value._ksy.role != "string-ref":
        if isinstance(body := vars(value).get("body"), Undecoded):
            yield _under(path, body.error)
        for name in value._ksy.links:
            yield from _undecoded(vars(value).get(name), _join(path, name))


def _under(path: str, error: ParseError) -> ParseError:
    return ParseError(error.cause, _join(path, error.field), error.offset, error.stream)


def _join(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name else path or name


def _place(error: MapError) -> object:
    return (error.stream, error.offset) if isinstance(error, ParseError) else error


def _names(entries: list[Entry]) -> str:
    return ", ".join(one.name for one in entries)


def _condition(entry: Entry) -> str:
    return " ".join(str(field_keys(entry.owner, entry.name).get("if", "its type is known")).split())
