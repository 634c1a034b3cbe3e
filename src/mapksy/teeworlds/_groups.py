"""Groups, and what happens as a group or a layer joins a map or leaves it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from mapksy._core.codecs import FLAG, VEC2, Codec
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field
from mapksy._core.lists import Held, ModelList
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.validate import fit
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import Layer, Member, TileLayer
from mapksy.teeworlds._references import Referents, Shelf, stand_in_for
from mapksy.teeworlds._text import NAME, name_bytes

ZONES, ENTITIES, GENERATED = "#Zones", "#Entities", "#Generated"

_at = path(TeeworldsItems.Group)
_CLIP = Codec[tuple[int, ...], tuple[int, ...], Sequence[int]](
    tuple, lambda clip: tuple(fit(TeeworldsItems.Clip, "x", one) for one in clip)
)


class Group(Member):
    """Layers that scroll together."""

    __slots__ = ("_layers",)
    _shown = ("name", "layers")
    _node: TeeworldsItems.Group
    _layers: Held[Layer]
    name = Field(
        _at.name,
        NAME,
        default="",
        prepare=Item._upgrade,
        then=Member._touch,
        doc="At most 11 bytes of UTF-8.",
    )
    offset = Field(together(_at.offset_x, _at.offset_y), VEC2, doc="Whole world units.")
    parallax = Field(together(_at.parallax_x, _at.parallax_y), VEC2, doc="Whole percent.")
    clipping = Field(
        _at.clip.is_used, FLAG, default=False, prepare=Item._upgrade, doc="Whether `clip` applies."
    )
    clip = Field(
        together(_at.clip.x, _at.clip.y, _at.clip.width, _at.clip.height),
        _CLIP,
        default=(0, 0, 0, 0),
        prepare=Item._upgrade,
        doc="Left, top, width and height, in whole world units.",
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
        self._layers = Held()
        self.name, self.parallax, self.clipping, self.layers = name, parallax, clipping, layers

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_layers": self._layers}

    @property
    def layers(self) -> ModelList[Layer]:
        """From back to front."""
        return MemberList(self._layers, Layer, self)

    @layers.setter
    def layers(self, layers: Iterable[Layer]) -> None:
        self.layers[:] = layers

    def _is_named(self, *names: str) -> bool:
        """Byte for byte, as a server compares."""
        return hasattr(self._node, "name") and name_bytes(self._node.name).decode("latin-1") in names


M = TypeVar("M", bound=Group | Layer)


def _layers_of(member: Group | Layer) -> list[Layer]:
    return member._layers if isinstance(member, Group) else [member]


def leave(member: Group | Layer) -> None:
    for layer in _layers_of(member):
        layer._referents, layer._shelf = layer._meanings(), None
    member._shelf = None


def _join(member: Group | Layer, shelf: Shelf) -> None:
    for layer in _layers_of(member):
        layer._fit(shelf.origin)
        shelf.bring(layer, layer._meanings())
        layer._referents, layer._shelf = Referents(), shelf
    member._shelf = shelf


class MemberList(ModelList[M]):
    """The groups of a map, or the layers of a group. What joins a map brings its images, envelopes and sounds."""

    __slots__ = ("_owner",)

    def __init__(self, held: Held[M], cls: type[M], owner: Group | Shelf) -> None:
        ModelList.__init__(self, held, cls)
        self._owner = owner

    def __setitem__(self, index: int | slice, value: Any) -> None:
        """The first half of a swap puts in a copy. The second gives its place to the original, which is leaving."""
        if isinstance(index, slice) or value is self[index]:
            return super().__setitem__(index, value)
        draft, old = list(self), self[index]
        draft[index] = value.copy() if value in draft else value
        if stand_in := stand_in_for(old, self._held):
            draft[self._held.index(stand_in)] = old
        self[:] = draft
        value._stand_in = None if self[index] is value else self[index]

    def _replace(self, start: int, stop: int, values: list[M]) -> None:
        shelf = self._owner._shelf if isinstance(self._owner, Group) else self._owner
        if shelf is None:
            return super()._replace(start, stop, values)
        for layer in (layer for one in values if isinstance(one, self._class) for layer in _layers_of(one)):
            if isinstance(layer, TileLayer) and layer._origin is not shelf.origin:
                layer.tiles  # noqa: B018 - If it cannot be read, that shows before anything changes.
        before = self._held[start:stop]
        super()._replace(start, stop, values)
        for member in before:
            if member._home is None:
                leave(member)
        for member in self._held[start : start + len(values)]:
            if member._shelf is None:
                _join(member, shelf)
        shelf.lookups.clear()
