"""Where a map keeps its facts. Most are stored several times, in chunks that differ by game.

A header has only the places of the header chunks.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast, overload

from mapksy._core.codecs import Codec, require_type
from mapksy._core.field_paths import Edit, Place, as_place, copies, path
from mapksy._core.fields import Field
from mapksy.gbx._file.string_and_node_tables import new_id
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

N = TypeVar("N")
T = TypeVar("T")
A = TypeVar("A")
S = TypeVar("S")
_Step = Callable[[Any], None]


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
        find, below = slot.steps
        self.steps = find, lambda found: below(found).value

    def edits(self, model: object, value: Any) -> list[Edit]:
        return self.slot.edits(model, new_id(value, *self.slot.stored(model)[:1]))


NAME = Codec[str, str, str](str, lambda value: require_type(value, str))


def names(*slots: GbxCommon.Id | GbxCommon.OpeningId) -> str:
    """String slots that hold the same text."""
    return cast(str, copies(*(_Name(as_place(slot)) for slot in slots)))


class Shared(Generic[T, A]):
    """How a type checker is to see a `Field` that a header has too: it can be set only on a map."""

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, model: None, owner: type | None = None, /) -> Field[T, A]: ...
        @overload
        def __get__(self, model: object, owner: type | None = None, /) -> T: ...
        def __set__(self, model: OverFile, value: A, /) -> None: ...


def fact(
    place: S,
    codec: Codec[S, T, A],
    xml: str = "",
    then: _Step | None = None,
    prepare: _Step | None = None,
    doc: str = "",
) -> Shared[T | None, A]:
    """A field that is None where the file lacks it, and that the XML repeats as "element.attribute"."""

    def follow(model: Any) -> None:
        if xml:
            value = field.__get__(model)
            _xml.set_attributes(model._node, {xml: -1 if value is None else value})
        if then:
            then(model)

    field = Field(place, codec, default=None, then=follow, prepare=prepare or (lambda _: None), doc=doc)
    return cast(Shared[T | None, A], field)


description, identity = chunk(GbxHeader.Description), chunk(GbxHeader.Identity)
layout, node_layout = chunk(GbxBlock.Layout), chunk(GbxBlock.NodeLayout)
title, laps = chunk(GbxMapInfo.Title), chunk(GbxMapInfo.Laps)
goals, medals = parameter(GbxParameters.Goals), parameter(GbxParameters.Medals)
script = parameter(GbxParameters.MapType)
idents = (layout.ident, node_layout.ident, identity.ident, description.ident)
times: tuple[GbxParameters.Goals | GbxParameters.Medals | GbxHeader.Description, ...] = (
    goals,
    medals,
    description,
)
camera, old_camera = chunk(GbxMapScene.ThumbnailCamera), chunk(GbxMapScene.OldThumbnailCamera)
thumbnail = chunk(GbxHeader.Thumbnail)
accounts = (chunk(GbxMapInfo.Author).author, chunk(GbxHeader.Author).author)
