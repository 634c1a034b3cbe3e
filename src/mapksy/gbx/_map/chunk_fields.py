"""Declares `Field`s over a map's chunks. A map stores most values several times, in chunks that differ by game.

A `Header` has only the header's chunks, so it reads the copies there.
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
    """A model over a whole map file. `edit()` replaces the file, so a live collection asks the model for it."""

    @property
    def _node(self) -> MapFile: ...


def chunk(cls: type[N]) -> N:
    """The start of a field path: the chunk of this type in the header or the body."""
    return path(cls, lambda model: model._node.find(cls))


def parameter(cls: type[N]) -> N:
    """The start of a field path: the chunk of this type in the map's parameters node."""
    return path(cls, lambda model: model._node.parameter(cls) if isinstance(model._node, MapFile) else None)


class _SlotText(Place):
    """The text of a string slot. Slots can be shared, so setting the text replaces the slot."""

    def __init__(self, slot: Place) -> None:
        self.slot = slot
        super().__init__(lambda model: slot.read(model).value)
        find, below = slot.steps
        self.steps = find, lambda found: below(found).value

    def edits(self, model: object, value: Any) -> list[Edit]:
        return self.slot.edits(model, new_id(value, *self.slot.stored(model)[:1]))


NAME = Codec[str, str, str](str, lambda value: require_type(value, str))


def names(*slots: GbxCommon.Id | GbxCommon.OpeningId) -> str:
    """Like `copies`, for string slots."""
    return cast(str, copies(*(_SlotText(as_place(slot)) for slot in slots)))


class SetOnMap(Generic[T, A]):
    """The static type of a `Field` that `Header` and `Map` share. A type checker allows setting it only on a map."""

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, model: None, owner: type | None = None, /) -> Field[T, A]: ...
        @overload
        def __get__(self, model: object, owner: type | None = None, /) -> T: ...
        def __set__(self, model: OverFile, value: A, /) -> None: ...


def stored_field(
    place: S,
    codec: Codec[S, T, A],
    xml: str = "",
    then: _Step | None = None,
    prepare: _Step | None = None,
    doc: str = "",
) -> SetOnMap[T | None, A]:
    """A `Field` that is None if the file lacks it. `xml` names its copy in the XML, as "element.attribute"."""

    def update_copies(model: Any) -> None:
        if xml:
            value = field.__get__(model)
            _xml.set_attributes(model._node, {xml: -1 if value is None else value})
        if then:
            then(model)

    field = Field(
        place, codec, default=None, then=update_copies, prepare=prepare or (lambda _: None), doc=doc
    )
    return cast(SetOnMap[T | None, A], field)


def computed_field(read: Callable[[Any], T], write: Callable[[Any, A], object], doc: str) -> SetOnMap[T, A]:
    """`Field(read, write=write)`, for a value that `Header` has too."""
    return cast(SetOnMap[T, A], Field(read, write=write, doc=doc))


def file_field(read: Callable[[MapFile], T], write: Callable[[MapFile, A], object], doc: str) -> Field[T, A]:
    """`Field(read, write=write)`, for functions that take the map's file."""
    return Field(lambda map_: read(map_._node), write=lambda map_, value: write(map_._node, value), doc=doc)


description, identity = chunk(GbxHeader.Description), chunk(GbxHeader.Identity)
layout, node_layout = chunk(GbxBlock.Layout), chunk(GbxBlock.NodeLayout)
title, laps = chunk(GbxMapInfo.Title), chunk(GbxMapInfo.Laps)
goals, medals = parameter(GbxParameters.Goals), parameter(GbxParameters.Medals)
stunts, script = parameter(GbxParameters.Stunts), parameter(GbxParameters.MapType)
idents = (layout.ident, node_layout.ident, identity.ident, description.ident)
times: tuple[GbxParameters.Goals | GbxParameters.Medals | GbxHeader.Description, ...] = (
    goals,
    medals,
    description,
)
camera, old_camera = chunk(GbxMapScene.ThumbnailCamera), chunk(GbxMapScene.OldThumbnailCamera)
thumbnail = chunk(GbxHeader.Thumbnail)
accounts = (chunk(GbxMapInfo.Author).author, chunk(GbxHeader.Author).author)
