"""`Map.resize`."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any

from mapksy._errors import WriteError
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import TILE, UNIT, shifted, window
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._layers import LayerKind, TileLayer
from mapksy.teeworlds._record_layers import RecordLayer
from mapksy.teeworlds._transforms import (
    SMALLEST_SIDE,
    Change,
    apply,
    extended,
    group_change,
    is_aligned,
    is_design,
    is_fixed,
    require_game_layer,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

_Tile = TeeworldsLayer.GameTile


def resize(content: MapContent, margins: tuple[int, int, int, int], fill: str) -> None:
    if not all(hasattr(one, "__index__") for one in margins):
        raise WriteError(f"expected whole tiles, not {margins}", "left, top, right and bottom")
    if fill not in ("empty", "edge"):
        raise WriteError(f'expected "empty" or "edge", not {fill!r}', "fill")
    game, (left, top, right, bottom) = require_game_layer(content), map(operator.index, margins)
    width, height = game.width + left + right, game.height + top + bottom
    if min(width, height) < SMALLEST_SIDE:
        raise WriteError(f"that leaves {width} by {height} tiles, and a map needs {SMALLEST_SIDE} each way")
    dx, dy, changes = TILE * left, TILE * top, list[Change]()
    for group in content.groups:
        if min(group.clip[2:]) > 0:
            changes.append(
                group_change(group, "clip", group.clip[0] + dx, group.clip[1] + dy, *group.clip[2:])
            )
        if not (is_fixed(group) or is_aligned(group)):
            (x, y), (along, down) = group.offset, group.parallax
            changes.append(
                group_change(group, "offset", x - round(along * dx / 100), y - round(down * dy / 100))
            )
            continue
        for layer in group._layers:
            if isinstance(layer, RecordLayer):
                changes.append((layer, layer._array_name, shifted(layer._records(), dx * UNIT, dy * UNIT)))
            elif isinstance(layer, TileLayer):
                columns = _new_side(layer.width, game.width, left, right, is_design(group, layer))
                rows = _new_side(layer.height, game.height, top, bottom, is_design(group, layer))
                old = extended(layer, min(columns - left, game.width), min(rows - top, game.height))
                tiles = window(old, -left, -top, columns, rows, repeats_edge=fill == "edge")
                if fill == "edge" and layer.kind != LayerKind.TILES:
                    _clear_repeated_objects(tiles, window(old, -left, -top, columns, rows), layer.kind)
                changes.append((layer, "tiles", tiles))
    apply(changes)


def _new_side(own: int, game: int, before: int, after: int, may_be_smaller: bool) -> int:
    """Returns a layer's new width or height. A layer that reaches beyond the game layer keeps those tiles."""
    if own > game:
        return max(own + before, game + before + after)
    if own < game and may_be_smaller:
        return max(own + before, SMALLEST_SIDE)
    return game + before + after


def _clear_repeated_objects(tiles: NDArray[Any], unfilled: NDArray[Any], kind: LayerKind) -> None:
    """Outside a map the games repeat its border tiles, but not the spawns, pickups or teleporter exits among them."""
    index = tiles["index"]
    is_object = index >= _Tile.spawn
    if kind == LayerKind.TELE:
        is_object = (index == _Tile.tele_out) | (index == _Tile.tele_checkpoint_out)
    tiles[is_object] = unfilled[is_object]
