"""The base of the generated classes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

if TYPE_CHECKING:
    from mapksy._kaitai.runtime import Layout

    KaitaiStruct = object  # The runtime has no types, and a base without them would allow any attribute.
else:
    from kaitaistruct import KaitaiStruct


class AnyNode(KaitaiStruct):
    """A node of any spec type. Its attributes are the spec's fields; an absent field has none."""

    _ksy: ClassVar[Layout]
    _parent: Any = None
    _root: Any = None
    _io: Any
    """A specialised reader sets it only for a sized node, and for one whose instances need it."""
    _debug: dict[str, Any]
    """The offsets of the fields, in a traced tree only."""

    if TYPE_CHECKING:

        def __init__(self, *params_and_stream: Any) -> None: ...


N = TypeVar("N", bound=AnyNode)
