"""Undoes the edits to a tree after an error."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def undone_on_error(*trees: object) -> Iterator[None]:
    """If the block raises, every node and list of these trees is put back as it was."""
    nodes: list[tuple[Any, dict[str, Any]]] = []
    lists: list[tuple[list[Any], list[Any]]] = []
    pending: list[Any] = list(trees)
    for one in pending:
        if isinstance(one, list):
            lists.append((one, one.copy()))
            pending += one
        elif hasattr(one, "_ksy"):
            nodes.append((one, vars(one).copy()))
            pending += (getattr(one, name, None) for name in one._ksy.fields)
    try:
        yield
    except BaseException:
        for node, fields in nodes:
            node.__dict__ = fields
        for held, entries in lists:
            held[:] = entries
        raise
