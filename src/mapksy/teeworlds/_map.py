"""A Teeworlds, DDNet or PTUM map."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Literal, Self

from mapksy._core.editing import Editable
from mapksy._core.fields import list_field
from mapksy._core.lists import ModelList
from mapksy._core.models import plain
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds import _mirroring, _optimizing, _resizing, _saving
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._editing import editing
from mapksy.teeworlds._entities import Entities, Entity, add_quad_entity, entity_layers
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._groups import GENERATED, ZONES, Group
from mapksy.teeworlds._info import Info
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._items import or_error
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._record_layers import QuadLayer
from mapksy.teeworlds._records import make_quad
from mapksy.teeworlds._resources import Image, Sound
from mapksy.teeworlds._zones import Zones, zone_names

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


NOT_A_MAP = (
    "this datafile has neither a version item nor layers, so it holds no modern map "
    "(the Teewars maps of 2007 are like this)"
)


class Map(Editable):
    """A Teeworlds, DDNet or PTUM map.

    `Map(width, height)` makes a map with an empty game layer of that many tiles, for Teeworlds 0.6, 0.7 and DDNet.
    """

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
        return self.to_bytes(), self._limits

    def __setstate__(self, state: tuple[bytes, Limits]) -> None:
        self._content = MapContent(*state)

    @property
    def format(self) -> str:
        """Always "teeworlds"."""
        return "teeworlds"

    @property
    def info(self) -> Info:
        """The map's credits and server settings."""
        info: Info = self._content.resources[Kind.info][0]
        return info

    @list_field
    def groups(self) -> ModelList[Group]:
        """The groups of layers, from back to front."""
        return self._content.editable_groups()

    @property
    def layers(self) -> tuple[Layer, ...]:
        """The layers of all groups, from back to front. To add or remove one, edit `Group.layers`."""
        return tuple(self._content.grouped_layers())

    @property
    def game_layer(self) -> TileLayer | None:
        """The layer with the walls and spawns, or None. Like a server, it takes the last if there are several."""
        return self._content.physics_layer(LayerKind.GAME)

    @list_field
    def images(self) -> ModelList[Image]:
        """The textures. Layers keep their image when it moves in the list, and have none once it is removed."""
        return self._content.resources.editable(Kind.image)

    @list_field
    def envelopes(self) -> ModelList[Envelope]:
        """The animations. Editing the list updates the layers, quads and sound sources that use them."""
        return self._content.resources.editable(Kind.envelope)

    @list_field
    def sounds(self) -> ModelList[Sound]:
        """The sound files. Editing the list updates the layers that use them."""
        return self._content.resources.editable(Kind.sound)

    @property
    def zones(self) -> Zones:
        """The zones of `#Zones` by name, and `teeworlds` if there is a game layer."""
        return Zones(self._content)

    @property
    def entities(self) -> Entities:
        """The spawns, flags and pickups: the quads of `#Entities`, then the tiles of the game and front layers."""
        return Entities(self._content)

    @property
    def generated_groups(self) -> tuple[Group, ...]:
        """The groups named `#Generated`, which a server made for its clients."""
        return tuple(group for group in self.groups if group.name.startswith(GENERATED))

    def remove_generated(self) -> int:
        """Removes `generated_groups`, as PTUM requires before hosting, and returns their number. Images stay."""
        generated = set(self.generated_groups)
        self.groups = [group for group in self.groups if group not in generated]
        return len(generated)

    def add_zone(
        self, name: str, tiles: ArrayLike | None = None, *, quads: Any = None
    ) -> TileLayer | QuadLayer:
        """Adds a layer to the zone `name`, on top of its other layers, and returns the layer.

        Pass either `tiles`, an array of indices `[y, x]`, or `quads` from `make_quad`. With neither, the layer is
        an empty tile layer of the game layer's size.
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
        self._content.add_special_layer(ZONES, layer)
        return layer

    def add_entity(
        self,
        name: str,
        position: Sequence[float],
        *,
        envelope: int | None = None,
        pivot: Sequence[float] | None = None,
    ) -> Entity:
        """Adds an entity at a position in world units, as a quad in `#Entities`, and returns it.

        `envelope` is the index in `envelopes` of an animation, which turns the entity about `pivot`.
        """
        x, y = as_fixed(position, "position", (2,)) / UNIT
        corners = [(x - TILE / 2, y - TILE / 2), (x + TILE / 2, y + TILE / 2)]
        quad = make_quad(corners, pivot=pivot, envelope=envelope)
        return add_quad_entity(self._content, name, quad)

    def resize(
        self,
        left: int = 0,
        top: int = 0,
        right: int = 0,
        bottom: int = 0,
        *,
        fill: Literal["empty", "edge"] = "empty",
    ) -> None:
        """Adds this many tiles at each side of the map. A negative number cuts tiles off.

        Scenery, quads, sounds and clips keep their place relative to the physics. The new tiles are empty. With
        `fill="edge"` they repeat the border, as the games do outside a layer, so that the picture stays the same.
        """
        _resizing.resize(self._content, (left, top, right, bottom), fill)

    def mirror(self, *, target: str | None = None) -> None:
        """Mirrors the map from left to right, with its scenery, physics and animations.

        Tiles 203 to 209 are renumbered only in a DDNet map, where they are turning lasers. If the map does not show
        which game it is for, this raises `WriteError`; pass one of the targets of `check`, such as "ddnet".
        """
        _mirroring.mirror(self._content, target)

    def remove_unused(self) -> int:
        """Removes unused images, envelopes and sounds, and layers that are in no group. Returns how many."""
        return _optimizing.remove_unused(self._content)

    def optimize(self) -> int:
        """Makes the map smaller, without changing how it looks or plays. Returns how many things it removed.

        It removes empty scenery layers, empty groups and whatever is unused, and shrinks the design tile layers.
        """
        return _optimizing.optimize(self._content)

    def embed_images(self, folder: str | os.PathLike[str]) -> list[str]:
        """Embeds each external image for which `folder` has a `NAME.png`, and returns their names."""
        files = set(os.listdir(folder))  # A name comes from the map, and must not lead out of the folder.
        wanted = (image for image in self.images if image.is_external and f"{image.name}.png" in files)
        found = {image: Image("", os.path.join(folder, f"{image.name}.png")) for image in wanted}
        for image, read in found.items():
            image.pixels = read.pixels
        return [image.name for image in found]

    @property
    def _limits(self) -> Limits:
        return self._content.limits

    @property
    def raw(self) -> Any:
        """A snapshot of the map as the specs' tree. Editing it changes nothing; use `edit()` for that."""
        return tree.parse(TeeworldsMap, self.to_bytes(), self._limits, stock=True)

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
        """Returns the facts that `mapksy info` prints, without opening any layer or image."""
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
        """Returns the map as plain values, with tiles, quads and pixels as their size and hash."""
        names = ("info", "groups", "images", "envelopes", "sounds")
        facts = self._head() | {name: plain(getattr(self, name)) for name in names}
        return facts | {"zones": list(self.zones), "entities": or_error(lambda: plain(iter(self.entities)))}

    def to_bytes(self) -> bytes:
        """Returns the map as a file. A map that was not edited gives the bytes that it was loaded from."""
        with tree.paused_collector:
            return _saving.write(self._content)


def _outline(group: Group) -> str:
    layers = (f"{layer.name} ({layer.kind})".lstrip() for layer in group.layers)
    return f"{group.name or '(unnamed)'}: {', '.join(layers) or 'no layers'}"
