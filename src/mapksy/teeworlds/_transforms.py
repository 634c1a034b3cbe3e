"""What resizing, mirroring and optimising share. Each works out all its changes before it applies any.

A client draws the point x of a group at x - offset - parallax * camera. So when the world moves, a group keeps its
place if either its content or its offset moves too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mapksy._errors import WriteError
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import as_fixed, window
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._data_blocks import reserve
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group
from mapksy.teeworlds._item_nodes import grid_field
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer

if TYPE_CHECKING:
    from numpy.typing import NDArray

Change = tuple[object, str, Any]
"""A model, the name of an attribute, and its new value."""
SMALLEST_SIDE = 2
"""DDNet refuses a layer that is narrower or lower."""


def apply(changes: list[Change]) -> None:
    for model, name, value in changes:
        setattr(model, name, value)


def group_change(group: Group, name: str, *numbers: float) -> Change:
    """Validates a new offset or clip."""
    return group, name, as_fixed(numbers, name, unit=1).tolist()


def require_game_layer(content: MapContent) -> TileLayer:
    game = content.physics_layer(LayerKind.GAME)
    if not game or not game.tiles.size:
        raise WriteError("the map has no game layer to take the size from")
    return game


def is_design(group: Group, layer: Layer) -> bool:
    """Returns whether a layer is made of tiles that are only drawn."""
    return layer.kind == LayerKind.TILES and not group._is_named(ZONES)


def is_fixed(group: Group) -> bool:
    """Returns whether a server reads the group. A server ignores offset and parallax, so they cannot move it."""
    is_physics = (isinstance(one, TileLayer) and one.kind != LayerKind.TILES for one in group._layers)
    return group._is_named(ZONES, ENTITIES) or any(is_physics)


def is_aligned(group: Group) -> bool:
    """Returns whether the group's tiles lie exactly over those of the game layer."""
    return (group.offset, group.parallax) == ((0, 0), (100, 100))


def reserve_tiles(layer: TileLayer, width: int, height: int) -> None:
    """Applies the map's limits before a layer grows to this size. DDNet's layers also store a grid of plain tiles."""
    sizes = [layer.tiles.itemsize]
    if grid_field(layer._fields) != "tiles_block":
        sizes.append(dtype(TeeworldsLayer.Tile).itemsize)
    added = max(width * height - layer.tiles.size, 0)
    if layer._resources:
        for size in sizes:
            reserve(layer._resources.loaded.context, added * size, f"the tiles added to {layer._label()}")


def extended(layer: TileLayer, width: int, height: int) -> NDArray[Any]:
    """Returns a copy of the tiles that covers at least this area. Design and zones repeat their border tiles."""
    width, height = max(width, layer.width), max(height, layer.height)
    reserve_tiles(layer, width, height)
    repeats_edge = layer.kind == LayerKind.TILES and (height, width) != layer.tiles.shape
    return window(layer.tiles, 0, 0, width, height, repeats_edge=repeats_edge)
