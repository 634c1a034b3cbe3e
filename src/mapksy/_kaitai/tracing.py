"""Finds the field and offset of a fault, with the variant of a parser that records offsets."""

import struct
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

import kaitaistruct

from mapksy._errors import ParseError
from mapksy._kaitai.streams import Context, Fault, LeftOver, Stream

FAULTS = (
    Fault,
    kaitaistruct.KaitaiStructError,
    struct.error,
    UnicodeDecodeError,
    # An expression can meet an absent field, an index out of range or a division by zero.
    AttributeError,
    IndexError,
    ArithmeticError,
)
"""The exceptions that a generated parser raises on bad content."""


class Step(NamedTuple):
    """A field of a traced node, on the way to a fault."""

    node: Any
    name: str
    offset: int
    stream: Stream


def debug_class(cls: Any) -> Any:
    package, _, module = cls.__module__.rpartition(".")
    return reduce(getattr, cls.__qualname__.split("."), import_module(f"{package}.debug.{module}"))


def again(node: Any, start: int) -> tuple[Any, Exception]:
    """Parses a damaged skippable chunk again, this time recording offsets."""
    old = node._io
    stream = Stream(old.data, Context(old.context.limits), old.name, old.base)
    stream.context.linked = old.context.linked
    stream.seek(start)
    params = (getattr(node, name) for name in node._ksy.params)
    traced = debug_class(type(node))(*params, stream, node._parent, node._root)
    try:
        traced._read_strictly()
    except FAULTS as fault:
        return traced, fault
    raise AssertionError(f"the parsers of {node._ksy.path} disagree")


def steps(node: Any, fault: Exception) -> list[Step]:
    """The path from a traced node down to the field that was being read when it failed."""
    found: list[Step] = []
    while getattr(node, "_debug", None):
        entries = node._debug.items()
        unfinished = [entry for entry in entries if "end" not in entry[1]]
        key, span = (
            unfinished or [entry for entry in entries if not entry[0].startswith("_m_")] or [*entries]
        )[-1]
        name, child = key.removeprefix("_m_"), vars(node).get(key)
        stream = span.get("io", node._io)
        if span.get("arr"):
            index = len(span["arr"]) - 1
            name = f"{name}[{index}]"
            span = span["arr"][index]
            child = child[index] if child[index:] else None
        found.append(Step(node, name, stream.base + span["start"], stream))
        is_whole = isinstance(fault, LeftOver) and getattr(child, "_io", None) is fault.stream
        node = None if is_whole or "end" in span else child
    return found


def locate(node: Any, fault: Exception) -> ParseError:
    path = steps(node, fault)
    stream = path[-1].stream if path else node._io
    offset = path[-1].offset if path else stream.base
    if isinstance(fault, LeftOver):
        stream, offset = fault.stream, fault.stream.base + fault.stream.pos()
    return ParseError(cause(fault), ".".join(step.name for step in path), offset, stream.name)


def cause(fault: Any) -> str:
    if isinstance(fault, kaitaistruct.NoTerminatorFoundError):
        return "the data ends inside a string"
    if isinstance(fault, kaitaistruct.EndOfStreamError):
        return f"the data ends early: {fault.bytes_needed:,} bytes are needed and {fault.bytes_available:,} are left"
    if isinstance(fault, kaitaistruct.ValidationFailedError):
        found = _show(fault.actual)
        for name, words in (("expected", ""), ("min", "at least "), ("max", "at most ")):
            if hasattr(fault, name):
                return f"expected {words}{_show(getattr(fault, name))}, found {found}"
        return f"{found} is not a value that the format allows here"
    if isinstance(fault, UnicodeDecodeError):
        return f"the text is not valid {fault.encoding}"
    if isinstance(fault, AttributeError):
        return f"this needs {fault.name}, which is absent"
    return str(fault)


def _show(value: object) -> str:
    if isinstance(value, int):
        return f"0x{value:08X}" if value > 0xFFFFFF else str(int(value))
    return repr(value)
