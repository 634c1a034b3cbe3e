"""Parses a part of a GBX file and resolves its strings and nodes. Errors speak of chunks and classes."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from mapksy._errors import MapError, ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.streams import Context, Stream
from mapksy._kaitai.tree import Trace
from mapksy._limits import Limits
from mapksy.gbx._file.scanning import ColumnStream
from mapksy.gbx._file.string_and_node_tables import ResolveError, Resolver

BODY = "the GBX body"


def external_indices(file: AnyNode) -> Collection[int]:
    nodes = getattr(getattr(file, "references", None), "nodes", ())
    return {getattr(one, "node_index", -1) for one in nodes}


def read(
    cls: type[N],
    data: bytes,
    limits: Limits,
    *params: Any,
    stream: str = "the file",
    base: int = 0,
    external: Collection[int] = (),
    stock: bool = False,
) -> tuple[N, Resolver]:
    """The tree and its resolver. With `stock`, no fast reader runs, and every node keeps its stream and parent."""
    root = tree.attempt(
        cls, (Stream if stock else ColumnStream)(data, Context(limits), stream, base), *params
    )
    if root is not None:
        resolver = Resolver(external or external_indices(root))
        try:
            resolver.visit(root)
        except ResolveError:
            pass  # The slower parse below finds the error's offset.
        else:
            _limit_repeats(resolver, root._io.context)
            return root if stock else tree.detach(root), resolver
    raise explain(tree.trace(cls, data, limits, *params, stream=stream, base=base), external) or MapError(
        f"the parsers of {cls._ksy.path[0]} disagree"
    )


def _size(value: object, known: dict[AnyNode, int]) -> int:
    """The size of a part of a tree in list entries. 100 bytes count as one entry."""
    if isinstance(value, list):
        return len(value) + sum(_size(one, known) for one in value)
    if not isinstance(value, AnyNode):
        return len(value) // 100 if isinstance(value, bytes) else 0
    if value not in known:
        known[value] = sum(
            _size(getattr(value, name, None), known) for name in (*value._ksy.fields, "target")
        )
    return known[value]


def _limit_repeats(resolver: Resolver, context: Context) -> None:
    """Counts a shared node once for each reference to it, since the models show it that often."""
    known: dict[AnyNode, int] = {}
    context.add_entries(sum(_size(part, known) * count for part, count in resolver.repeated.items()))
    context.limits.require(
        "max_total_size", resolver.longest * context.count, "the longest name times the entries"
    )


def explain(trace: Trace, external: Collection[int] = ()) -> ParseError | None:
    """The first error in a traced tree. A bad string or node reference comes first, since it causes later errors."""
    try:
        unfinished = {step.node for step in trace.steps}
        Resolver(external or external_indices(trace.tree), unfinished).visit(trace.tree)
    except ResolveError as broken:
        return broken.located()
    error, steps = trace.error, trace.steps
    if error is None or len(steps) < 2 or steps[-1].name not in vars(steps[-1].node):
        return error
    last, chunk = steps[-1], steps[-2].node
    if last.node._ksy.role == "skippable" and last.name == "magic":
        owner = getattr(steps[-3].node, "class_id", None) if len(steps) > 2 else None
        of_class = "" if owner is None else f" of class 0x{owner:08X}"
        cause = f"chunk 0x{chunk.chunk_id:08X}{of_class} is not known, and has no size to skip it by"
        field = ".".join([*(step.name for step in steps[:-2]), "chunk_id"])
        return ParseError(cause, field, chunk._io.base + chunk._debug["chunk_id"]["start"], error.stream)
    stream = last.node._io
    if last.node._ksy.path[-1] == "null_ref" and stream.size() - stream.pos() >= 4:
        cause = f"a node of class 0x{stream.read_u4le():08X} is here, where no known map has one"
        return ParseError(cause, error.field, error.offset, error.stream)
    return error
