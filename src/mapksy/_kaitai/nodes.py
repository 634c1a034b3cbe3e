"""The base class of the generated parsers, and the description of its spec type that each one carries."""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

if TYPE_CHECKING:
    KaitaiStruct = object  # The runtime has no types, and a base without them would allow any attribute.
else:
    from kaitaistruct import KaitaiStruct


class Layout(NamedTuple):
    """The description of a spec type. Each generated class has one, as `_ksy`."""

    path: tuple[str, ...]
    """The spec's id, then the names of the enclosing types and the type."""
    params: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    holds: tuple[tuple[str, bool, int, int | None], ...] = ()
    """For each field, the arguments of `validate.Holds`."""
    values: tuple[str, ...] = ()
    """Instances that are computed from fields."""
    views: tuple[str, ...] = ()
    """Instances that parse bytes when they are first used, except those that only look ahead."""
    role: str | None = None
    has_table: bool = False
    newest: tuple[tuple[str, int], ...] = ()
    links: tuple[str, ...] = ()
    """The fields that can contain a string reference, a node reference or a version."""
    shares_table: bool = False
    """Whether the type can refer to the string table of the enclosing node."""
    cases: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """This and the next three are read through `spec_constants`."""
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
    """Creates a node's stream from its `_span` on first use. Most nodes never need one."""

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
    """The stream, start and end of a node from a fast reader, if the node is sized or its instances need a stream."""
    _io: Any = _SpanStream()
    _debug: dict[str, Any]
    """The offsets of the fields, in a traced tree only."""

    if TYPE_CHECKING:

        def __init__(self, *params_and_stream: Any) -> None: ...


N = TypeVar("N", bound=AnyNode)
