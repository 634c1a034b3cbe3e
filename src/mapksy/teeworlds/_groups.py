"""Groups, and the updates that follow when a group or layer is added to a map or removed from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mapksy._core.codecs import FLAG, VEC2, Codec
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field, list_field
from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.validate import fit
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import GroupOrLayer, Layer, TileLayer
from mapksy.teeworlds._references import ReferenceTargets, ResourceLists
from mapksy.teeworlds._text import NAME, name_bytes

ZONES, ENTITIES, GENERATED = "#Zones", "#Entities", "#Generated"

_at = path(TeeworldsItems.Group)
_CLIP = Codec[tuple[int, ...], tuple[int, ...], Sequence[int]](
    tuple, lambda clip: tuple(fit(TeeworldsItems.Clip, "x", one) for one in clip)
)


class Group(GroupOrLayer):
    """A list of layers that scroll together."""

    __slots__ = ("_layers",)
    _shown = ("name", "layers")
    _node: TeeworldsItems.Group
    _layers: Members[Layer]
    name = Field(
        _at.name,
        NAME,
        default="",
        prepare=Item._upgrade,
        then=GroupOrLayer._clear_zone_cache,
        doc='The name, of at most 11 bytes of UTF-8. It is "" in old groups.',
    )
    offset = Field(
        together(_at.offset_x, _at.offset_y),
        VEC2,
        doc="How far the group is shifted left and up, in whole world units.",
    )
    parallax = Field(
        together(_at.parallax_x, _at.parallax_y),
        VEC2,
        doc="How fast the group scrolls in x and y, in whole percent. 100 is as fast as the game layer.",
    )
    clipping = Field(
        _at.clip.is_used, FLAG, default=False, prepare=Item._upgrade, doc="Whether `clip` applies."
    )
    clip = Field(
        together(_at.clip.x, _at.clip.y, _at.clip.width, _at.clip.height),
        _CLIP,
        default=(0, 0, 0, 0),
        prepare=Item._upgrade,
        doc="The rectangle that the group is drawn in: left, top, width and height in whole world units.",
    )

    def __init__(
        self,
        name: str = "",
        layers: Iterable[Layer] = (),
        *,
        parallax: Sequence[float] = (100, 100),
        clipping: bool = False,
    ) -> None:
        self._start(blank(TeeworldsItems.Group))
        self._layers = Members()
        self.name, self.parallax, self.clipping, self.layers = name, parallax, clipping, layers

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_layers": self._layers}

    @list_field
    def layers(self) -> ModelList[Layer]:
        """The group's layers, from back to front."""
        return ModelList(self._layers, Layer, lambda change: move_references(self._resources, change))

    def _is_named(self, *names: str) -> bool:
        """Compares the stored bytes of the name, as a server does."""
        return hasattr(self._node, "name") and name_bytes(self._node.name).decode("latin-1") in names


M = TypeVar("M", bound=Group | Layer)


def _layers_of(member: Group | Layer) -> list[Layer]:
    return member._layers if isinstance(member, Group) else [member]


def detach(member: Group | Layer) -> None:
    """Takes a group or layer out of its map. Each layer remembers the items that it referred to."""
    for layer in _layers_of(member):
        layer._targets, layer._resources = layer._reference_targets(), None
    member._resources = None


def _attach(member: Group | Layer, resources: ResourceLists) -> None:
    for layer in _layers_of(member):
        layer._adapt_to(resources.loaded)
        resources.import_targets(layer, layer._reference_targets())
        layer._targets, layer._resources = ReferenceTargets(), resources
    member._resources = resources


def move_references(resources: ResourceLists | None, change: ListChange[M]) -> None:
    """A group or layer that is added to a map brings the images, envelopes and sounds that it uses."""
    if resources is None:
        return
    for layer in (layer for one in change.added for layer in _layers_of(one)):
        if isinstance(layer, TileLayer) and layer._loaded is not resources.loaded:
            layer.tiles  # noqa: B018 - Damaged tiles raise here, before anything changes.
    for member in change.removed:
        detach(member)
    for member in change.added:
        _attach(member, resources)
    resources.zone_cache.clear()
