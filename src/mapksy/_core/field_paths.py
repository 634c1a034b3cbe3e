"""Paths that tell a `Field` where its value is stored.

`at = path(Cls)` is a placeholder for a node of that class, and `at.scene.name` records a path below that node.
A type checker treats the placeholder as the real node, so it checks each name and type against the spec's stubs.
"""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, cast

from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.validate import fit, has_place

N = TypeVar("N")
S = TypeVar("S")


class Edit(NamedTuple):
    """A validated value and the node to store it in. `owner` is None if the tree cannot store the field."""

    owner: object | None
    name: str
    value: object


class Place:
    def __init__(
        self, read: Callable[[Any], Any], sources: tuple[str, ...] = (), *, is_computed: bool = False
    ) -> None:
        self.read = read
        """Returns a model's stored value, or raises `AttributeError` if its tree lacks the field."""
        self.sources = sources
        """The dotted names of the stored values that `read` uses, one for each part of a tuple."""
        self.is_computed = is_computed
        """Whether `read` returns something other than those values themselves."""
        self.steps: tuple[Callable[[Any], Any], Callable[[Any], Any]] = (lambda model: model), read
        """`read` in two steps. The first returns None for a missing node, which is faster than raising."""

    def stored(self, model: object) -> list[Any]:
        """Every copy of the value that the tree stores."""
        try:
            return [self.read(model)]
        except AttributeError:
            return []

    def edits(self, model: object, value: Any) -> list[Edit]:
        """The edits that would store `value`. Raises `ValueError` if the value does not fit the spec."""
        raise NotImplementedError


class _Path(Place):
    def __init__(self, cls: type, root: Callable[[Any], object] | None, names: tuple[str, ...]) -> None:
        self.cls, self.root, self.names = cls, root, names
        super().__init__(self._reader(names), (".".join(names),))
        if root and names:
            self.steps = root, attrgetter(".".join(names))

    def _reader(self, names: tuple[str, ...]) -> Callable[[Any], Any]:
        root = self.root
        if root is None:
            return attrgetter(".".join(("_node", *names)))
        if not names:
            return root
        below = attrgetter(".".join(names))
        return lambda model: below(root(model))

    @cached_property
    def _parent(self) -> Place:
        return Place(self._reader(self.names[:-1]))

    def edits(self, model: object, value: Any) -> list[Edit]:
        (owner,), name = self._parent.stored(model) or [None], self.names[-1]
        cls = type(owner) if len(self.names) > 1 or isinstance(owner, AnyNode) else self.cls
        return [Edit(owner if has_place(cls, name) else None, name, fit(cls, name, value))]


class _Together(Place):
    def __init__(self, parts: list[Place]) -> None:
        self.parts = parts
        dotted = [".".join(("_node", *one.names)) for one in parts if isinstance(one, _Path) and not one.root]
        is_plain = len(dotted) == len(parts) > 1
        super().__init__(
            attrgetter(*dotted) if is_plain else lambda model: tuple(one.read(model) for one in parts),
            tuple(source for one in parts for source in one.sources),
            is_computed=any(one.is_computed for one in parts),
        )

    def edits(self, model: object, value: Any) -> list[Edit]:
        values = tuple(value)
        if len(values) != len(self.parts):
            raise ValueError(f"expected {len(self.parts)} values")
        return [edit for part, one in zip(self.parts, values, strict=True) for edit in part.edits(model, one)]


class _Copies(Place):
    def __init__(self, parts: list[Place]) -> None:
        self.parts, self._steps = parts, [part.steps for part in parts]
        super().__init__(self._first)

    def _first(self, model: object) -> Any:
        """Reads the first copy that is stored. A damaged copy is skipped, unless it is the only one."""
        error: Exception | None = None
        for find, below in self._steps:
            try:
                if (found := find(model)) is not None:
                    return below(found)
            except AttributeError:
                continue
            except ParseError as damage:
                error = error or damage
        raise error or AttributeError("no copy is stored")

    def stored(self, model: object) -> list[Any]:
        return [value for part in self.parts for value in part.stored(model)]

    def edits(self, model: object, value: Any) -> list[Edit]:
        present = [part for part in self.parts if part.stored(model)]
        return [edit for part in present or self.parts[:1] for edit in part.edits(model, value)]


class _Proxy:
    def __init__(self, place: _Path) -> None:
        self._place = place

    def __getattr__(self, name: str) -> "_Proxy":
        if name.startswith("_"):
            raise AttributeError(name)
        place = self._place
        return _Proxy(_Path(place.cls, place.root, (*place.names, name)))


def as_place(found: object) -> Place:
    """Converts a path, or a function that reads a value from a model, to a `Place`."""
    if isinstance(found, _Proxy):
        return found._place
    return Place(found, is_computed=True) if callable(found) else cast(Place, found)


def path(cls: type[N], root: Callable[[Any], N | None] | None = None) -> N:
    """A placeholder for the model's `_node`, or for the node that `root(model)` returns."""
    return cast(N, _Proxy(_Path(cls, root, ())))


def together(*places: S) -> tuple[S, ...]:
    """Several paths that make one tuple, such as the coordinates of a point."""
    return cast(tuple[S, ...], _Together([as_place(one) for one in places]))


def computed(read: Callable[[Any], S], place: object) -> Callable[[Any], S]:
    """Declares that `read(model)` computes its result from the value at `place`.

    If `place` is several paths made `together`, the result is a tuple whose nth part depends only on the nth path.
    """
    return cast(Callable[[Any], S], Place(read, as_place(place).sources, is_computed=True))


def copies(*places: S) -> S:
    """Several paths that store the same value. Reading uses the first that exists, and setting changes them all."""
    return cast(S, _Copies([as_place(one) for one in places]))
