"""The base of the generated classes, and what each says of its type."""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

if TYPE_CHECKING:
    KaitaiStruct = object  # The runtime has no types, and a base without them would allow any attribute.
else:
    from kaitaistruct import KaitaiStruct


class Layout(NamedTuple):
    """What a spec says of a type. Each generated class has one, as `_ksy`."""

    path: tuple[str, ...]
    """The spec's id, then the names of the enclosing types and the type."""
    params: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    holds: tuple[tuple[str, bool, int, int | None], ...] = ()
    """For each field, the arguments of `validate.Holds`."""
    values: tuple[str, ...] = ()
    """Instances that are computed from fields."""
    views: tuple[str, ...] = ()
    """Instances that read bytes when they are used. Peeks are left out."""
    role: str | None = None
    has_table: bool = False
    newest: tuple[tuple[str, int], ...] = ()
    links: tuple[str, ...] = ()
    """The fields under which a role or a version can be found."""
    shares_table: bool = False
    """Whether it can hold strings of the table around it."""
    cases: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """This and the next three are read through `facts`."""
    bits: tuple[tuple[str, tuple[str, int]], ...] = ()
    since: tuple[tuple[str, int], ...] = ()
    allowed: tuple[tuple[str, tuple[int, ...]], ...] = ()
    specs: tuple[tuple[str, str], ...] = ()
    """In a spec's root, the fields that hold the root of another, each with that spec's id."""
    texts: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The fields whose type is marked `-text`, each with that type's path."""
    original_names: tuple[tuple[str, str], ...] = ()
    """The `-orig-id` of the members of its enums."""
    row: str | None = None
    dtype: Any = None


class _SpanStream:
    """Makes the stream of a node from its `_span`. Most are never asked for."""

    def __get__(self, node: Any, owner: type) -> Any:
        whole, start, end = node._span
        node._io = stream = whole.window(start, end)
        return stream


class AnyNode(KaitaiStruct):
    """A node of any spec type. Its attributes are the spec's fields; an absent field has none."""

    _ksy: ClassVar[Layout]
    _parent: Any = None
    _root: Any = None
    _span: tuple[Any, int, int]
    """Where a specialised reader found a sized node, or one whose instances need its stream."""
    _io: Any = _SpanStream()
    _debug: dict[str, Any]
    """The offsets of the fields, in a traced tree only."""

    if TYPE_CHECKING:

        def __init__(self, *params_and_stream: Any) -> None: ...


N = TypeVar("N", bound=AnyNode)
