"""Parses bytes into a tree of nodes, and writes a tree back to bytes."""

import gc
from _thread import allocate_lock
from collections.abc import Callable
from functools import cache
from struct import Struct
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from mapksy._errors import LimitError, ParseError, WriteError
from mapksy._kaitai import lazy_import, runtime, tracing
from mapksy._kaitai.nodes import AnyNode as AnyNode
from mapksy._kaitai.nodes import N
from mapksy._kaitai.packing import Mismatch
from mapksy._kaitai.streams import Context, FastStream, Stream
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._work import Work

if TYPE_CHECKING:
    import numpy as np


class _PausedCollector:
    """Pauses the garbage collector, which would walk a growing tree again and again, and then restores it."""

    def __init__(self) -> None:
        self._lock = allocate_lock()
        self._users = 0
        self._was_enabled = False

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._was_enabled = gc.isenabled()
                gc.disable()
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users and self._was_enabled:
                gc.enable()


paused_collector = _PausedCollector()


class Trace(NamedTuple):
    """A tree with offsets, as far as it parsed. After an error, `steps` lead to the field at fault."""

    tree: Any
    """Its nodes are of the classes in `debug/`. After an error, any field may be missing."""
    error: ParseError | None
    steps: list[tracing.Step]


def parse(
    cls: type[N],
    data: bytes,
    limits: Limits = DEFAULT_LIMITS,
    *params: Any,
    stream: str = "the file",
    base: int = 0,
    stock: bool = False,
) -> N:
    """Parses all of `data`. Errors give offsets as if it started `base` bytes into the data called `stream`.

    With `stock`, no fast reader runs, and every node has its stream and parent.
    """
    tree = attempt(cls, (Stream if stock else FastStream)(data, Context(limits), stream, base), *params)
    if tree is None:
        error = trace(cls, data, limits, *params, stream=stream, base=base).error
        raise error or AssertionError(f"the parsers of {cls._ksy.path} disagree")
    return tree


def attempt(cls: type[N], stream: Stream, *params: Any) -> N | None:
    """The tree, or None if the content is bad. `trace` says why."""
    try:
        with paused_collector, Work(stream.context.limits):
            tree = cls(*params, stream)
        runtime.finish(stream)
    except tracing.FAULTS:
        return None
    except RecursionError:
        raise LimitError("the content nests deeper than Python's recursion limit", "max_depth") from None
    return tree


def detach(tree: N) -> N:
    """Clears the nodes' references to their parents and roots. No instance may need them afterwards.

    Without those cycles, a tree is freed when it is dropped, and does not wait for the garbage collector.
    """
    linked = tree._io.context.linked
    while linked:
        part = linked.pop()
        part._parent = part._root = None
    return tree


def trace(
    cls: type[N],
    data: bytes,
    limits: Limits = DEFAULT_LIMITS,
    *params: Any,
    stream: str = "the file",
    base: int = 0,
) -> Trace:
    """Reads with the parser that records each field's offsets in its node's `_debug`."""
    tree = tracing.debug_class(cls)(*params, Stream(data, Context(limits), stream, base))
    try:
        with paused_collector, Work(limits):
            tree._read()
    except tracing.FAULTS as fault:
        return Trace(tree, tracing.locate(tree, fault), tracing.steps(tree, fault))
    except RecursionError:
        raise LimitError("the content nests deeper than Python's recursion limit", "max_depth") from None
    if left := len(data) - tree._io.pos():
        cause = f"{left:,} bytes are left over after the last field"
        return Trace(tree, ParseError(cause, "", base + tree._io.pos(), stream), [])
    return Trace(tree, None, [])


def serialize(tree: AnyNode) -> bytes:
    """Writes a tree through its generated writer, which also brings its `len_` and `num_` fields up to date."""
    layout = tree._ksy
    write = lazy_import.companion(type(tree), "writers", "write")
    out = bytearray()
    try:
        write(tree, out, *(getattr(tree, name) for name in layout.params))
    except Mismatch as error:
        raise WriteError(str(error), error.path) from None
    except RecursionError:
        raise WriteError("the content nests too deeply, or holds itself") from None
    return bytes(out)


def node(cls: type[N], /, **fields: Any) -> N:
    """A new node. Derived counts and sizes, `contents` and parameters (but a root's) can be left out."""
    made = object.__new__(cls)
    for name, value in fields.items():
        if name not in cls._ksy.fields and name not in cls._ksy.params:
            raise TypeError(f"{cls.__qualname__} has no field {name}")
        setattr(made, name, value)
    return made


def row(cls: Any) -> Struct:
    """Unpacks the fields of a spec type marked `-dtype: true` that holds single numbers, without a node."""
    return Struct(cls._ksy.row)


def _dtype(cls: type[AnyNode]) -> "np.dtype[Any]":
    """The numpy type of a spec type marked `-dtype: true`."""
    import numpy as np

    made: np.dtype[Any] = np.dtype(list(cls._ksy.dtype))
    return made


dtype = cast("Callable[[type[AnyNode]], np.dtype[Any]]", cache(_dtype))  # mypy takes no class for hashable.
