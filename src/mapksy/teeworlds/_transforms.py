"""Edits of a whole map. Each works out all that changes before it changes anything.

A client shows the point x of a group at x - offset - parallax * camera. So where the world moves, a group stays in
place against it if either its content or its offset makes up for that.
"""

from __future__ import annotations

import operator
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from mapksy._errors import ParseError, WriteError
from mapksy.teeworlds._arrays import TILE, UNIT, as_fixed, shifted, window
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._data_blocks import reserve
from mapksy.teeworlds._envelopes import EnvelopeKind
from mapksy.teeworlds._groups import ENTITIES, ZONES, Group, group_list
from mapksy.teeworlds._item_nodes import NUMBERED, Kind
from mapksy.teeworlds._layers import Layer, LayerKind, RecordLayer, TileLayer
from mapksy.teeworlds._records import GameTile, TileFlag

if TYPE_CHECKING:
    from numpy.typing import NDArray

_Change = tuple[object, str, Any]
_SMALLEST = 2
"""DDNet refuses a layer with a shorter side."""
_BULLETS = (GameTile.EXPLODING_BULLET, GameTile.BULLET)
_DIRECTED = (
    *(
        GameTile.STOP,
        GameTile.STOP_BOTH_WAYS,
        GameTile.MOVER,
        GameTile.FAST_MOVER,
        GameTile.HOOK_THROUGH_ONE_WAY,
    ),
    *_BULLETS,
)
_HALF_TURN = TileFlag.FLIP_X | TileFlag.FLIP_Y


def _game_layer(content: MapContent) -> TileLayer:
    game = content.physics_layer(LayerKind.GAME)
    if not game or not game.tiles.size:
        raise WriteError("the map has no game layer to take the size from")
    return game


def _is_design(group: Group, layer: Layer) -> bool:
    return layer.kind == LayerKind.TILES and not group._is_named(ZONES)


def _is_fixed(group: Group) -> bool:
    """Whether a server reads it, and so pays no heed to its offset and parallax."""
    is_physics = (isinstance(one, TileLayer) and one.kind != LayerKind.TILES for one in group._layers)
    return group._is_named(ZONES, ENTITIES) or any(is_physics)


def _is_aligned(group: Group) -> bool:
    return (group.offset, group.parallax) == ((0, 0), (100, 100))


def _covering(layer: TileLayer, width: int, height: int) -> NDArray[Any]:
    """Its tiles over at least this area. The border tiles of design and zones repeat for ever."""
    import numpy as np

    width, height = max(width, layer.width), max(height, layer.height)
    if layer._resources and (added := width * height - layer.tiles.size):
        reserve(
            layer._resources.loaded.context,
            added * layer.tiles.itemsize,
            f"the tiles added to {layer._label()}",
        )
    tiles = window(layer.tiles, 0, 0, width, height)
    if layer.kind == LayerKind.TILES and layer.tiles.size:
        rows = np.arange(height).clip(max=layer.height - 1)
        columns = np.arange(width).clip(max=layer.width - 1)
        return tiles[rows][:, columns] if tiles.shape != layer.tiles.shape else tiles
    return tiles


def _whole(group: Group, name: str, *numbers: float) -> _Change:
    return group, name, as_fixed(numbers, name, unit=1).tolist()


def _apply(changes: list[_Change]) -> None:
    for model, name, value in changes:
        setattr(model, name, value)


def resize(content: MapContent, *margins: int) -> None:
    if not all(hasattr(one, "__index__") for one in margins):
        raise WriteError(f"expected whole tiles, not {margins}", "left, top, right and bottom")
    game, (left, top, right, bottom) = _game_layer(content), map(operator.index, margins)
    width, height = game.width + left + right, game.height + top + bottom
    if min(width, height) < _SMALLEST:
        raise WriteError(f"that leaves {width} by {height} tiles, and a map needs {_SMALLEST} each way")
    dx, dy, changes = TILE * left, TILE * top, list[_Change]()
    for group in content.groups:
        if min(group.clip[2:]) > 0:
            changes.append(_whole(group, "clip", group.clip[0] + dx, group.clip[1] + dy, *group.clip[2:]))
        if not (_is_fixed(group) or _is_aligned(group)):
            (x, y), (along, down) = group.offset, group.parallax
            changes.append(_whole(group, "offset", x - round(along * dx / 100), y - round(down * dy / 100)))
            continue
        for layer in group._layers:
            if isinstance(layer, RecordLayer):
                changes.append((layer, layer._array_name, shifted(layer._records(), dx * UNIT, dy * UNIT)))
            elif isinstance(layer, TileLayer):
                size = (
                    _side(layer.width, game.width, left, right),
                    _side(layer.height, game.height, top, bottom),
                )
                if not _is_design(group, layer):
                    size = (
                        max(size[0], width) if layer.width > game.width else width,
                        max(size[1], height) if layer.height > game.height else height,
                    )
                tiles = _covering(layer, min(size[0] - left, game.width), min(size[1] - top, game.height))
                changes.append((layer, "tiles", window(tiles, -left, -top, *size)))
    _apply(changes)


def _side(own: int, game: int, before: int, after: int) -> int:
    """A design layer ends with the game layer if it did, and otherwise where it did."""
    return max(
        own + before + (after if own == game else 0), game + before + after if own > game else _SMALLEST
    )


def mirror(content: MapContent) -> None:
    game = _game_layer(content)
    runs = {group: list(_runs(group, game)) for group in content.groups}
    plans = {group: [list(_mirrored(group, *run, game)) for run in some] for group, some in runs.items()}
    for envelope in content.resources[Kind.envelope]:
        envelope._points()
    groups = group_list(content.groups, content.resources)
    for group, some in runs.items():
        own = next(at for at, (_, is_fixed) in enumerate(some) if is_fixed or len(some) == 1)
        parts = [group if at == own else Group("", parallax=group.parallax) for at in range(len(some))]
        if len(parts) > 1:
            groups[groups.index(group) : groups.index(group) + 1] = parts
            group.layers = some[own][0]
        for part, (layers, _) in zip(parts, some, strict=True):
            if part is not group:
                part.layers, part.clipping, part.clip = layers, group.clipping, group.clip
        for part, changes in zip(parts, plans[group], strict=True):
            _apply([(part if model is group else model, name, value) for model, name, value in changes])
    _mirror_envelopes(content)


def _runs(group: Group, game: TileLayer) -> Iterator[tuple[list[Layer], bool]]:
    """Its layers, and whether they are fixed. Design that is wider than the physics needs a group with an offset."""
    layers, is_fixed = list(group._layers), _is_fixed(group)
    wide = [at for at, one in enumerate(layers) if isinstance(one, TileLayer) and one.width > game.width]
    wide = [at for at in wide if _is_design(group, layers[at])] if game in layers else []
    behind = layers[: max((at + 1 for at in wide if at < layers.index(game)), default=0)]
    ahead = layers[min((at for at in wide if at > layers.index(game)), default=len(layers)) :]
    behind, ahead = (
        [one for one in some if one.kind == LayerKind.TILES or not isinstance(one, TileLayer)]
        for some in (behind, ahead)
    )
    yield from [(behind, False)] * bool(behind)
    yield [one for one in layers if one not in behind + ahead], is_fixed
    yield from [(ahead, False)] * bool(ahead)


def _mirrored(group: Group, layers: list[Layer], is_fixed: bool, game: TileLayer) -> Iterator[_Change]:
    world, width = TILE * game.width, game.width
    scrolled = round(group.parallax[0] * world / 100)
    widths = [one.width for one in layers if isinstance(one, TileLayer)]
    if not is_fixed and widths:
        width = max(*widths, game.width if _is_aligned(group) else 1)
    axis = TILE * width if is_fixed or widths else scrolled
    if not group._is_named(ZONES, ENTITIES):
        yield _whole(group, "offset", axis - group.offset[0] - scrolled, group.offset[1])
    if min(group.clip[2:]) > 0:
        yield _whole(group, "clip", world - group.clip[0] - group.clip[2], *group.clip[1:])
    for layer in layers:
        if isinstance(layer, RecordLayer):
            yield layer, layer._array_name, shifted(layer._records(), axis * UNIT, 0, mirrors=True)
        elif isinstance(layer, TileLayer) and layer.tiles.size:
            _require_no_overhang(layer, width)
            tiles = _covering(layer, width, 0)[:, width - 1 :: -1].copy()
            if not group._is_named(ZONES):
                _turn_over(tiles, layer.kind)
            yield layer, "tiles", tiles


def _require_no_overhang(layer: TileLayer, width: int) -> None:
    """Mirroring moves the columns beyond `width` to negative x, where a layer can only repeat its first column."""
    beyond = layer.indices[:, width:]
    if (
        beyond.size
        and (beyond != (layer.indices[:, width - 1 : width] if layer.kind == LayerKind.TILES else 0)).any()
    ):
        raise WriteError(
            f"{layer._label()} has tiles to the right of the game layer, which mirroring would cut off; "
            f"widen the map first with resize(right={layer.width - width}), or cut the layer with its own resize()"
        )


def _turn_over(tiles: NDArray[Any], kind: LayerKind) -> None:
    """Mirrors each tile by itself."""
    import numpy as np

    index = tiles["index"]
    if kind == LayerKind.SPEEDUP:
        used = (index > 0) | (tiles["force"] > 0)
        tiles["angle"][used] = (180 - tiles["angle"][used].astype(int)) % 360
    if "flags" not in (tiles.dtype.names or ()):
        return
    flags, is_turned = tiles["flags"], tiles["flags"] & TileFlag.ROTATE > 0
    if kind == LayerKind.TILES:
        flags[(index > 0) & is_turned] ^= TileFlag.FLIP_Y
        flags[(index > 0) & ~is_turned] ^= TileFlag.FLIP_X
        return
    # A server compares the flags with the four turns, and so knows no flip. Any others send a bullet to the left.
    is_odd = np.isin(index, _BULLETS) & ~np.isin(flags, (0, TileFlag.ROTATE, _HALF_TURN))
    flags[np.isin(index, _DIRECTED) & is_turned] ^= _HALF_TURN
    flags[is_odd] = TileFlag.ROTATE
    is_laser = (index >= GameTile.LASER_FAST_CCW) & (index <= GameTile.LASER_FAST_CW)
    index[is_laser] = 2 * GameTile.LASER_STILL - index[is_laser].astype(int)


def _mirror_envelopes(content: MapContent) -> None:
    """One that both moves and colours something is left for the colours, and a copy does the moving."""
    envelopes, moving, others = content.resources.editable(Kind.envelope), set[int](), set[int]()
    layers = [layer for group in content.groups for layer in group._layers]
    columns = [one._records()["position_envelope"] for one in layers if isinstance(one, RecordLayer)]
    for layer in layers:
        numbers = layer._numbers(Kind.envelope)
        count = layer._count() if isinstance(layer, RecordLayer) else 0
        moving.update(numbers[:count])
        others.update(numbers[count:])
    for number, (envelope, points) in enumerate([(one, one.points.copy()) for one in envelopes]):
        if number in moving & others:
            envelopes.append(envelope := envelope.copy())
            for column in columns:
                column[column == number] = len(envelopes) - 1
        if number in moving or (envelope.kind == EnvelopeKind.POSITION and number not in others):
            for values in (points["values"], points["handles"]["in_value"], points["handles"]["out_value"]):
                values[:, 0:3:2] *= -1
            envelope.points = points


def remove_unused(content: MapContent) -> int:
    """What a layer that cannot be read, or one of an unknown type, may use is kept."""
    count, layers = (
        len(content.ungrouped_layers),
        [layer for group in content.groups for layer in group._layers],
    )
    used: dict[Kind, set[int]] = {}
    for kind in NUMBERED if all(layer.kind != LayerKind.UNKNOWN for layer in layers) else ():
        with suppress(ParseError):
            used[kind] = {number for layer in layers for number in layer._numbers(kind)}
    content.ungrouped_layers = []
    for kind, numbers in used.items():
        items = content.resources.editable(kind)
        kept = [item for number, item in enumerate(items) if number in numbers]
        count += len(items) - len(kept)
        items[:] = kept
    return count
