"""Where a map keeps its facts. Most are stored several times, in chunks that differ by game.

A header has only the places of the header chunks.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast, overload

from mapksy._core.codecs import Codec, require_type
from mapksy._core.places import Edit, Place, as_place, copies, path
from mapksy.gbx._engine.head import Head
from mapksy.gbx._engine.links import new_id
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from mapksy._core.document import Document
    from mapksy._core.fields import Field

N = TypeVar("N")
T = TypeVar("T")
A = TypeVar("A")


class OverFile(Protocol):
    """A model whose file can be replaced, so that a collection which is to stay live has to ask it each time."""

    @property
    def _node(self) -> MapFile: ...


def chunk(cls: type[N]) -> N:
    """A chunk of the header or the body."""
    return path(cls, lambda model: model._node.find(cls))


def parameter(cls: type[N]) -> N:
    return path(cls, lambda model: model._node.parameter(cls) if isinstance(model._node, MapFile) else None)


class _Name(Place):
    """The text of a string slot. A slot is never changed, but replaced by one of its kind."""

    def __init__(self, slot: Place) -> None:
        self.slot = slot
        super().__init__(lambda model: slot.read(model).value)

    def edits(self, model: object, value: Any) -> list[Edit]:
        return self.slot.edits(model, new_id(value, next(self.slot.stored(model), None)))


NAME = Codec[str, str, str](str, lambda value: require_type(value, str))


def names(*slots: GbxCommon.Id | GbxCommon.OpeningId) -> str:
    """String slots that hold the same text."""
    return cast(str, copies(*(_Name(as_place(slot)) for slot in slots)))


def in_xml(attribute: str, value: Callable[[Any], object]) -> Callable[[Any], None]:
    """What repeats a model's fact as "element.attribute" of the XML."""

    def follow(model: Any) -> None:
        head: Head = model._node
        _xml.set_attributes(head, {attribute: -1 if (now := value(model)) is None else now})

    return follow


class Shared(Generic[T, A]):
    """How a type checker is to see a `Field` that a header has too: it can be set only on a document."""

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, model: None, owner: type | None = None, /) -> Field[T, A]: ...
        @overload
        def __get__(self, model: object, owner: type | None = None, /) -> T: ...
        def __set__(self, model: Document, value: A, /) -> None: ...


def shared(field: Field[T, A]) -> Shared[T, A]:
    return cast(Shared[T, A], field)


description, identity = chunk(GbxHeader.Description), chunk(GbxHeader.Identity)
layout, node_layout = chunk(GbxBlock.Layout), chunk(GbxBlock.NodeLayout)
title, laps = chunk(GbxMapInfo.Title), chunk(GbxMapInfo.Laps)
goals, medals = parameter(GbxParameters.Goals), parameter(GbxParameters.Medals)
script = parameter(GbxParameters.MapType)
idents = (layout.ident, node_layout.ident, identity.ident, description.ident)
accounts = (chunk(GbxMapInfo.Author).author, chunk(GbxHeader.Author).author)
