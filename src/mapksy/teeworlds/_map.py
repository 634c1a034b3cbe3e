"""A Teeworlds, DDNet or PTUM map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from mapksy._core.document import Document
from mapksy._core.views import V, View, plain
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS
from mapksy.teeworlds import _ptum, _references, _saving
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._items import Kind
from mapksy.teeworlds._layers import Group, Layer, QuadLayer, TileLayer, make_quad
from mapksy.teeworlds._ptum import Entity, Zone
from mapksy.teeworlds._resources import Image, Info, Sound
from mapksy.teeworlds._store import Store
from mapksy.teeworlds._views import NumberedList, as_fixed, item_list, or_error

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


NOT_A_MAP = (
    "this datafile has no version item, so it holds no modern map (the Teewars maps of 2007 are like this)"
)


class Map(View, Document):
    """`Map(width, height)` makes one with an empty game layer, which Teeworlds 0.6, 0.7 and DDNet all know."""

    __slots__ = ()
    _shown = ("groups", "layers", "images")
    _node: Store

    def __init__(self, width: int = 50, height: int = 50) -> None:
        self._node = Store(_saving.empty_map(), DEFAULT_LIMITS)
        self.groups.append(Group("Game", [TileLayer("Game", width, height, kind="game")]))

    @property
    def format(self) -> str:
        return "teeworlds"

    @property
    def info(self) -> Info:
        return Info._of(self._node)

    @property
    def groups(self) -> MutableSequence[Group]:
        """From back to front."""
        return item_list(self._node.items[Kind.group], Group._of, Group)

    @groups.setter
    def groups(self, groups: Iterable[Group]) -> None:
        self.groups[:] = groups

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Those of all groups, from back to front."""
        return tuple(layer for group in self.groups for layer in group.layers)

    @property
    def game_layer(self) -> TileLayer | None:
        """The last one outside `#Zones` and `#Entities`, which is the one that a server uses."""
        return next(reversed(_ptum.game_layers(self._node)), None)

    def _numbered(self, what: str, cls: type[V]) -> MutableSequence[V]:
        return NumberedList(
            self._node.items[Kind.__members__[what]], cls, partial(_references.renumber, self._node, what)
        )

    @property
    def images(self) -> MutableSequence[Image]:
        """When one moves, the layers that use it follow; when one is removed, they have none."""
        return self._numbered("image", Image)

    @images.setter
    def images(self, images: Iterable[Image]) -> None:
        self.images[:] = images

    @property
    def envelopes(self) -> MutableSequence[Envelope]:
        """References from layers, quads and sound sources follow, as for `images`."""
        return self._numbered("envelope", Envelope)

    @envelopes.setter
    def envelopes(self, envelopes: Iterable[Envelope]) -> None:
        self.envelopes[:] = envelopes

    @property
    def sounds(self) -> MutableSequence[Sound]:
        """References from layers follow, as for `images`."""
        return self._numbered("sound", Sound)

    @sounds.setter
    def sounds(self, sounds: Iterable[Sound]) -> None:
        self.sounds[:] = sounds

    @property
    def zones(self) -> Mapping[str, Zone]:
        """The zones of `#Zones`, and `teeworlds` if there is a game layer. Any other name gives an empty zone."""
        return _ptum.Zones(self._node)

    @property
    def entities(self) -> Sequence[Entity]:
        """The quads of `#Entities` in file order, then the game layer's entity tiles row by row."""
        return _ptum.Entities(self._node)

    @property
    def generated_groups(self) -> tuple[Group, ...]:
        """The groups named `#Generated`, which a server made for its clients."""
        return tuple(group for group in self.groups if _ptum.is_named(group._node, _ptum.GENERATED))

    def remove_generated(self) -> int:
        """Drops `generated_groups`, as PTUM demands before hosting, and says how many. Images and envelopes stay."""
        generated = set(self.generated_groups)
        self.groups = [group for group in self.groups if group not in generated]
        return len(generated)

    def _add_special(self, name: str, layer: Layer) -> None:
        if group := _ptum.special_group(self._node, name):
            Group._of(group).layers.append(layer)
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
        self._add_special(_ptum.ZONES, layer)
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
        if as_fixed(position, "position").shape != (2,):
            raise WriteError(f"expected x and y, not {position!r}", "position")
        x, y = map(float, position)
        quad = make_quad([(x - 16, y - 16), (x + 16, y + 16)], pivot=pivot, envelope=envelope)
        own = QuadLayer(name, [quad])
        if same := [layer for layer in _ptum.entity_layers(self._node) if layer.name == name]:
            same[-1].quads = [*same[-1].quads, quad]
        else:
            self._add_special(_ptum.ENTITIES, own)
        return next(_ptum.quad_entities(self._node, [own]))

    @property
    def raw(self) -> Any:
        from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap

        return tree.parse(TeeworldsMap, self.to_bytes(), self._node.context.limits, stock=True)

    def _head(self) -> dict[str, Any]:
        file = self._node.datafile
        facts = {"format": self.format, "datafile_version": file.version}
        if not self._node.is_map:
            facts |= {"note": NOT_A_MAP, "datafile_items": file.num_items, "data_blocks": file.num_blocks}
        return facts

    def summary(self) -> dict[str, Any]:
        facts = self._head()
        if not self._node.is_map:
            return facts
        game, entities = self.game_layer, Counter[str]()
        for layer in _ptum.entity_layers(self._node):
            entities[layer.name] += max(layer._node.fields.num_quads, 0)
        facts |= self.info._texts()
        facts |= {"width": game.width if game else None, "height": game.height if game else None}
        facts["groups"] = [_outline(group) for group in self.groups]
        facts["layers"] = len(self.layers)
        facts["layer_kinds"] = dict(Counter(layer.kind.value for layer in self.layers))
        facts |= {"images": len(self.images), "envelopes": len(self.envelopes), "sounds": len(self.sounds)}
        facts |= {"zones": _ptum.zone_names(self._node), "quad_entities": dict(entities)}
        return facts | {"generated_groups": len(self.generated_groups)}

    def to_dict(self) -> dict[str, Any]:
        names = ("info", "groups", "images", "envelopes", "sounds")
        facts = self._head() | {name: plain(getattr(self, name)) for name in names}
        return facts | {"zones": list(self.zones), "entities": or_error(lambda: plain(iter(self.entities)))}

    def to_bytes(self) -> bytes:
        with tree.paused_collector:
            return _saving.write(self._node)


def _outline(group: Group) -> str:
    layers = (f"{layer.name} ({layer.kind})".lstrip() for layer in group.layers)
    return f"{group.name or '(unnamed)'}: {', '.join(layers) or 'no layers'}"
