"""A Teeworlds, DDNet or PTUM map."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Self

from mapksy._core.editing import Editable
from mapksy._core.lists import ModelList
from mapksy._core.models import plain
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds import _saving, _transforms
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._editing import editing
from mapksy.teeworlds._entities import Entities, Entity, entity_layers, quad_entities
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._groups import ENTITIES, GENERATED, ZONES, Group, group_list
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._items import or_error
from mapksy.teeworlds._layers import Layer, LayerKind, QuadLayer, TileLayer
from mapksy.teeworlds._records import make_quad
from mapksy.teeworlds._references import resource_list
from mapksy.teeworlds._resources import Image, Info, Sound
from mapksy.teeworlds._zones import QuadReader, Zones, zone_names

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


NOT_A_MAP = (
    "this datafile has neither a version item nor layers, so it holds no modern map "
    "(the Teewars maps of 2007 are like this)"
)


class Map(Editable):
    """`Map(width, height)` makes one with an empty game layer, which Teeworlds 0.6, 0.7 and DDNet all know."""

    __slots__ = ("_content",)
    _shown = ("groups", "layers", "images")

    def __init__(self, width: int = 50, height: int = 50) -> None:
        self._content = MapContent(_saving.empty_map(), DEFAULT_LIMITS)
        self.groups.append(Group("Game", [TileLayer("Game", width, height, kind="game")]))

    @classmethod
    def _of(cls, content: MapContent) -> Self:
        made = object.__new__(cls)
        made._content = content
        return made

    def __getstate__(self) -> tuple[bytes, Limits]:
        return self.to_bytes(), self._content.loaded.context.limits

    def __setstate__(self, state: tuple[bytes, Limits]) -> None:
        self._content = MapContent(*state)

    @property
    def format(self) -> str:
        return "teeworlds"

    @property
    def info(self) -> Info:
        info: Info = self._content.resources[Kind.info][0]
        return info

    @property
    def groups(self) -> ModelList[Group]:
        """From back to front."""
        return group_list(self._content.groups, self._content.resources)

    @groups.setter
    def groups(self, groups: Iterable[Group]) -> None:
        self.groups[:] = groups

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Those of all groups, from back to front."""
        return tuple([layer for group in self._content.groups for layer in group._layers])

    @property
    def game_layer(self) -> TileLayer | None:
        """The last one outside `#Zones` and `#Entities`, which is the one that a server uses."""
        return self._content.physics_layer(LayerKind.GAME)

    @property
    def images(self) -> ModelList[Image]:
        """When one moves, the layers that use it follow; when one is removed, they have none."""
        return resource_list(self._content.resources, Kind.image)

    @images.setter
    def images(self, images: Iterable[Image]) -> None:
        self.images[:] = images

    @property
    def envelopes(self) -> ModelList[Envelope]:
        """References from layers, quads and sound sources follow, as for `images`."""
        return resource_list(self._content.resources, Kind.envelope)

    @envelopes.setter
    def envelopes(self, envelopes: Iterable[Envelope]) -> None:
        self.envelopes[:] = envelopes

    @property
    def sounds(self) -> ModelList[Sound]:
        """References from layers follow, as for `images`."""
        return resource_list(self._content.resources, Kind.sound)

    @sounds.setter
    def sounds(self, sounds: Iterable[Sound]) -> None:
        self.sounds[:] = sounds

    @property
    def zones(self) -> Zones:
        """The zones of `#Zones`, and `teeworlds` if there is a game layer. Any other name gives an empty zone."""
        return Zones(self._content)

    @property
    def entities(self) -> Entities:
        """The quads of `#Entities` in file order, then the entity tiles of the game and the front layer."""
        return Entities(self._content)

    @property
    def generated_groups(self) -> tuple[Group, ...]:
        """The groups named `#Generated`, which a server made for its clients."""
        return tuple(group for group in self.groups if group._is_named(GENERATED))

    def remove_generated(self) -> int:
        """Drops `generated_groups`, as PTUM demands before hosting, and says how many. Images and envelopes stay."""
        generated = set(self.generated_groups)
        self.groups = [group for group in self.groups if group not in generated]
        return len(generated)

    def _add_special(self, name: str, layer: Layer) -> None:
        if group := self._content.special_group(name):
            group.layers.append(layer)
        else:
            self.groups.append(Group(name, [layer], clipping=True))

    def add_zone(
        self, name: str, tiles: ArrayLike | None = None, *, quads: Any = None
    ) -> TileLayer | QuadLayer:
        """Adds a layer to the zone `name`, over those that it has, and returns it.

        Give `tiles`, an array of indices `[y, x]`, or `quads` from `make_quad`. With neither, it is an empty
        tile layer as large as the game layer.
        """
        if tiles is not None and quads is not None:
            raise TypeError("a layer has tiles or quads, not both")
        layer: TileLayer | QuadLayer
        if quads is not None:
            layer = QuadLayer(name, quads)
        elif tiles is not None:
            layer = TileLayer(name, 1, 1)
            layer.indices = tiles
        elif game := self.game_layer:
            layer = TileLayer(name, game.width, game.height)
        else:
            raise WriteError("the map has no game layer to take the size from", "tiles")
        self._add_special(ZONES, layer)
        return layer

    def add_entity(
        self,
        name: str,
        position: Sequence[float],
        *,
        envelope: int | None = None,
        pivot: Sequence[float] | None = None,
    ) -> Entity:
        """Adds a quad of one tile's size to `#Entities`. `envelope` is a position in `envelopes`."""
        x, y = as_fixed(position, "position", (2,)) / UNIT
        corners = [(x - TILE / 2, y - TILE / 2), (x + TILE / 2, y + TILE / 2)]
        quad = make_quad(corners, pivot=pivot, envelope=envelope)
        if layer := next((one for one in reversed(entity_layers(self._content)) if one.name == name), None):
            layer._append(quad)
        else:
            self._add_special(ENTITIES, layer := QuadLayer(name, [quad]))
        return quad_entities(QuadReader(self._content), layer, layer._count() - 1)[0]

    def resize(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> None:
        """Adds empty tiles at each side, or with a negative number cuts tiles off.

        All physics and zone layers get the new size. Design, quads, sounds and clips stay in place against them.
        """
        _transforms.resize(self._content, left, top, right, bottom)

    def mirror(self) -> None:
        """Turns the map over from left to right: its looks, its physics and its animations."""
        _transforms.mirror(self._content)

    def remove_unused(self) -> int:
        """Drops the images, envelopes and sounds that no layer uses, and layers in no group. It says how many."""
        return _transforms.remove_unused(self._content)

    def embed_images(self, folder: str | os.PathLike[str]) -> list[str]:
        """Embeds each external image for which `folder` has a `NAME.png`, and gives their names."""
        files = set(os.listdir(folder))  # A name comes from the map, and must not lead out of the folder.
        wanted = (image for image in self.images if image.is_external and f"{image.name}.png" in files)
        found = {image: Image("", os.path.join(folder, f"{image.name}.png")) for image in wanted}
        for image, read in found.items():
            image.pixels = read.pixels
        return [image.name for image in found]

    @property
    def _limits(self) -> Limits:
        return self._content.loaded.context.limits

    @property
    def raw(self) -> Any:
        return tree.parse(TeeworldsMap, self.to_bytes(), self._content.loaded.context.limits, stock=True)

    def _snapshot(self) -> bytes:
        return self.to_bytes()

    def _draft(self, snapshot: bytes) -> AbstractContextManager[Any]:
        return editing(self._content, snapshot)

    def _head(self) -> dict[str, Any]:
        file = self._content.loaded.file
        facts = {"format": self.format, "datafile_version": file.version}
        if not self._content.loaded.is_map:
            facts |= {"note": NOT_A_MAP, "datafile_items": file.num_items, "data_blocks": file.num_blocks}
        return facts

    def summary(self) -> dict[str, Any]:
        facts = self._head()
        if not self._content.loaded.is_map:
            return facts
        game, entities = self.game_layer, Counter[str]()
        for layer in entity_layers(self._content):
            entities[layer.name] += layer._count()
        facts |= self.info._texts()
        facts |= {"width": game.width if game else None, "height": game.height if game else None}
        facts["groups"] = [_outline(group) for group in self.groups]
        facts["layers"] = len(self.layers)
        facts["layer_kinds"] = dict(Counter(layer.kind.value for layer in self.layers))
        facts |= {"images": len(self.images), "envelopes": len(self.envelopes), "sounds": len(self.sounds)}
        facts |= {"zones": zone_names(self._content), "quad_entities": dict(entities)}
        return facts | {"generated_groups": len(self.generated_groups)}

    def to_dict(self) -> dict[str, Any]:
        names = ("info", "groups", "images", "envelopes", "sounds")
        facts = self._head() | {name: plain(getattr(self, name)) for name in names}
        return facts | {"zones": list(self.zones), "entities": or_error(lambda: plain(iter(self.entities)))}

    def to_bytes(self) -> bytes:
        with tree.paused_collector:
            return _saving.write(self._content)


def _outline(group: Group) -> str:
    layers = (f"{layer.name} ({layer.kind})".lstrip() for layer in group.layers)
    return f"{group.name or '(unnamed)'}: {', '.join(layers) or 'no layers'}"
