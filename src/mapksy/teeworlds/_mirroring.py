"""`Map.mirror`. The rules for DDNet's tiles are from its `gamecontroller.cpp`, `collision.cpp` and editor."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, Any

from mapksy._core.formats import BY_NAME
from mapksy._errors import WriteError
from mapksy.generated.teeworlds.enums import EnvelopeKind, TileFlag
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import TILE, UNIT, shifted
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._record_layers import RecordLayer
from mapksy.teeworlds._transforms import (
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
_BULLETS = (_Tile.exploding_bullet, _Tile.bullet)
_DIRECTED = (_Tile.stop, _Tile.stop_both_ways, _Tile.mover, _Tile.fast_mover, _Tile.hook_through_one_way)
_PICKUPS = (*range(_Tile.armor, _Tile.rifle + 1), *range(_Tile.shotgun_armor, _Tile.rifle_armor + 1))
_DDNET_LAYERS = (LayerKind.FRONT, LayerKind.TELE, LayerKind.SPEEDUP, LayerKind.SWITCH, LayerKind.TUNE)
_HALF_TURN = TileFlag.FLIP_X | TileFlag.FLIP_Y


def mirror(content: MapContent, target: str | None) -> None:
    if target is not None:
        BY_NAME["teeworlds"].require_target(target)
    game = require_game_layer(content)
    has_lasers = _has_ddnet_lasers(content, game) if target is None else target == "ddnet"
    changes, splits = list[Change](), dict[Group, list[Group]]()
    for group in content.groups:
        behind, own, ahead = _split_off_wide_design(group, game)
        changes += _mirrored(group, own, game, has_lasers)
        if behind or ahead:
            splits[group] = [Group()] * bool(behind) + [group] + [Group()] * bool(ahead)
            changes.append((group, "layers", own))
            for part, layers in ((splits[group][0], behind), (splits[group][-1], ahead)):
                if layers:
                    changes += [(part, "layers", layers), *_mirrored(part, layers, game, has_lasers)]
    for envelope in content.resources[Kind.envelope]:
        envelope._points()  # A limit can stop this, so it comes before any change.
    groups = content.editable_groups()
    for group, parts in splits.items():
        groups[groups.index(group) : groups.index(group) + 1] = parts
    apply(changes)
    _mirror_envelopes(content)


def _has_ddnet_lasers(content: MapContent, game: TileLayer) -> bool:
    """Returns whether tiles 203 to 209 are DDNet's turning lasers. Other mods use them for spawns and the like."""
    if any(map(content.physics_layer, _DDNET_LAYERS)):
        return True
    if game._fields.has_runs or content.special_group(ZONES) or content.special_group(ENTITIES):
        return False
    indices = game.indices
    if (indices == _Tile.start).any() and (indices == _Tile.finish).any():
        return True
    # A laser needs a tile beside it that gives its length. Without one, the direction does not matter even in DDNet.
    is_length = (indices >= _Tile.laser_short) & (indices <= _Tile.laser_long)
    rows, columns = (_is_laser(indices) & (indices != _Tile.laser_still)).nonzero()
    for dy, dx in product((-1, 0, 1), repeat=2):
        if is_length[(rows + dy).clip(0, game.height - 1), (columns + dx).clip(0, game.width - 1)].any():
            raise WriteError(
                "tiles 203 to 209 may be DDNet's turning lasers or another mod's tiles; "
                'name the game as the target, such as "ddnet" or "teeworlds-0.6"'
            )
    return False


def _is_laser(indices: NDArray[Any]) -> NDArray[Any]:
    return (indices >= _Tile.laser_fast_ccw) & (indices <= _Tile.laser_fast_cw)


def _split_off_wide_design(group: Group, game: TileLayer) -> tuple[list[Layer], list[Layer], list[Layer]]:
    """Returns the layers for a new group behind this one, those that stay, and those for a new group in front.

    Mirrored design that is wider than the game layer needs an offset, and clients ignore that of the game's group.
    """
    layers = list(group._layers)
    if game not in layers:
        return [], layers, []
    middle = layers.index(game)
    wide = [
        at
        for at, one in enumerate(layers)
        if isinstance(one, TileLayer) and one.width > game.width and is_design(group, one)
    ]
    first = max((at + 1 for at in wide if at < middle), default=0)
    last = min((at for at in wide if at > middle), default=len(layers))
    behind, ahead = (
        [one for one in some if one.kind == LayerKind.TILES or not isinstance(one, TileLayer)]
        for some in (layers[:first], layers[last:])
    )
    moved = {*behind, *ahead}
    return behind, [one for one in layers if one not in moved], ahead


def _mirrored(group: Group, layers: list[Layer], game: TileLayer, has_lasers: bool) -> Iterator[Change]:
    """Yields the changes that mirror a group with these layers."""
    world, width = TILE * game.width, game.width
    scrolled = round(group.parallax[0] * world / 100)
    widths = [one.width for one in layers if isinstance(one, TileLayer)]
    if widths and not is_fixed(group):
        width = max(*widths, game.width if is_aligned(group) else 1)
    axis = TILE * width if widths or is_fixed(group) else scrolled
    if not group._is_named(ZONES, ENTITIES):
        yield group_change(group, "offset", axis - group.offset[0] - scrolled, group.offset[1])
    if min(group.clip[2:]) > 0:
        yield group_change(group, "clip", world - group.clip[0] - group.clip[2], *group.clip[1:])
    for layer in layers:
        if isinstance(layer, RecordLayer):
            yield layer, layer._array_name, shifted(layer._records(), axis * UNIT, 0, mirrors=True)
        elif isinstance(layer, TileLayer) and layer.tiles.size:
            _require_no_overhang(layer, width)
            tiles = extended(layer, width, 0)[:, width - 1 :: -1].copy()
            if not group._is_named(ZONES):
                _mirror_each_tile(tiles, layer.kind, has_lasers)
            yield layer, "tiles", tiles


def _require_no_overhang(layer: TileLayer, width: int) -> None:
    """Mirroring moves the columns beyond `width` to negative x, where a layer can only repeat its first column."""
    border = layer.indices[:, width - 1 : width] if layer.kind == LayerKind.TILES else 0
    if (layer.indices[:, width:] != border).any():
        raise WriteError(
            f"{layer._label()} has tiles to the right of the game layer, which mirroring would cut off; "
            f"widen the map first with resize(right={layer.width - width}), or cut the layer with its own resize()"
        )


def _mirror_each_tile(tiles: NDArray[Any], kind: LayerKind, has_lasers: bool) -> None:
    import numpy as np

    index = tiles["index"]
    if kind == LayerKind.SPEEDUP:
        used = (index > 0) | (tiles["force"] > 0)
        tiles["angle"][used] = (180 - tiles["angle"][used].astype(int)) % 360
    if "flags" not in (tiles.dtype.names or ()):
        return
    flags, is_turned = tiles["flags"], tiles["flags"] & TileFlag.ROTATE > 0
    is_picture = index > 0 if kind == LayerKind.TILES else np.isin(index, _PICKUPS)
    flags[is_picture & is_turned] ^= TileFlag.FLIP_Y
    flags[is_picture & ~is_turned] ^= TileFlag.FLIP_X
    if kind == LayerKind.TILES:
        return
    # A server compares these tiles' flags with the four rotations. Any other flags send a bullet to the left.
    is_odd = np.isin(index, _BULLETS) & ~np.isin(flags, (0, TileFlag.ROTATE, _HALF_TURN))
    flags[np.isin(index, (*_DIRECTED, *_BULLETS)) & is_turned] ^= _HALF_TURN
    flags[is_odd] = TileFlag.ROTATE
    if has_lasers:
        is_laser = _is_laser(index)
        index[is_laser] = 2 * _Tile.laser_still - index[is_laser].astype(int)


def _mirror_envelopes(content: MapContent) -> None:
    """Negates x and the angle. An envelope that also drives a colour or a volume is copied first."""
    envelopes, moving, others = content.resources.editable(Kind.envelope), set[int](), set[int]()
    layers = content.grouped_layers()
    columns = [one._records()["position_envelope"] for one in layers if isinstance(one, RecordLayer)]
    for layer in layers:
        numbers = layer._numbers(Kind.envelope)
        count = layer._count() if isinstance(layer, RecordLayer) else 0
        moving.update(numbers[:count])
        others.update(numbers[count:])
    for number, (envelope, points) in enumerate([(one, one.points.copy()) for one in envelopes]):
        if number in moving and number in others:
            envelopes.append(envelope := envelope.copy())
            for column in columns:
                column[column == number] = len(envelopes) - 1
        if number in moving or (envelope.kind == EnvelopeKind.POSITION and number not in others):
            for values in (points["values"], points["handles"]["in_value"], points["handles"]["out_value"]):
                values[:, 0:3:2] *= -1
            envelope.points = points
