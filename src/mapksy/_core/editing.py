"""`edit()`, which lets a program change any field of the specs."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from difflib import get_close_matches
from typing import Any, ClassVar

from mapksy._core.document import Document
from mapksy._errors import WriteError
from mapksy._kaitai.nodes import AnyNode, N


class Editable(Document):
    """A document that is stored as a tree of the specs' nodes."""

    __slots__ = ()
    _resolved_names: ClassVar[frozenset[str]] = frozenset()
    """The attributes that the format adds to string and node references, beside their fields."""

    @contextmanager
    def edit(self) -> Iterator[Any]:
        """Gives the tree of the whole file, with the specs' names and with names as `str`, for editing.

        When the `with` block ends, the map takes the tree's content. Lengths and counts are updated for you.
        A misspelt field, or a tree that cannot be written, is a `WriteError`. After any error the map is unchanged.
        """
        before = self._snapshot()
        with self._draft(before) as tree:
            yield tree
            if self._snapshot() != before:
                raise WriteError("the map itself was changed inside `edit()`, so the tree is out of date")
            for node, path in walk(tree):
                self._require_known_fields(node, path)

    def _snapshot(self) -> bytes:
        """The bytes that the draft is parsed from. They are empty if the draft is the document's own tree."""
        return b""

    @abstractmethod
    def _draft(self, snapshot: bytes) -> AbstractContextManager[AnyNode]:
        """Gives the tree to edit, and applies it to the document unless the block raises."""

    def _require_known_fields(self, node: AnyNode, path: str) -> None:
        layout = node._ksy
        for name in vars(node).keys() - layout.fields - {*layout.params}:
            if not name.startswith("_") and not (layout.role and name in self._resolved_names):
                hint = "".join(f"; did you mean {one}?" for one in get_close_matches(name, layout.fields, 1))
                raise WriteError(f"{layout.path[-1]} has no such field{hint}", path + name)


def find_nodes(tree: AnyNode, cls: type[N]) -> list[N]:
    """Every node of the class `cls` in a tree from `edit()` or `raw`, or in a part of one, in the order of the file.

    A node that several references share is listed once. A part that the specs parse on demand (an instance, such as
    a lightmap's `content`) is searched only if it has been read.
    """
    if not isinstance(tree, AnyNode):
        raise TypeError(
            f"expected the tree from `edit()` or `raw`, or one of its nodes, not {type(tree).__name__}"
        )
    return [node for node, _ in walk(tree) if isinstance(node, cls)]


def walk(root: AnyNode) -> Iterator[tuple[Any, str]]:
    """Yields each node once, with its path as a prefix such as "body.chunks[2].". Opened instances are included.

    A node's children are collected after the node is yielded, so the caller may replace them.
    """
    pending, seen = [(root, "")], {id(root)}
    while pending:
        parent, path = pending.pop()
        yield parent, path
        children = []
        for key, value in vars(parent).items():
            if isinstance(value, AnyNode | list) and not (name := key.removeprefix("_m_")).startswith("_"):
                for at, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
                    if isinstance(child, AnyNode) and id(child) not in seen:
                        seen.add(id(child))
                        children.append((child, f"{path}{name}{'' if at is None else [at]}."))
        pending += reversed(children)
