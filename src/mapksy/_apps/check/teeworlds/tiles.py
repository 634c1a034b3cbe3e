"""Rules for tile layers.

DDNet validates each layer strictly. The other games read every tile layer as a plain grid, or in 0.7 as runs
(run-length encoded tiles).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mapksy._apps.check.teeworlds.games import (
    CANNOT_READ,
    CRASHES,
    DDNET,
    INFCLASS,
    REFUSES,
    TW06,
    UNCHECKED,
    Effect,
    Effects,
    Fault,
    fault_for,
)
from mapksy._apps.check.teeworlds.layers import PLAIN, broken_name, surplus
from mapksy._apps.check.teeworlds.saved_map import (
    Layer,
    SavedMap,
    TileKind,
    byte_column,
    name_of,
    present,
    size_of,
)
from mapksy._core.text import counted
from mapksy._errors import MapError
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._groups import ENTITIES, ZONES
from mapksy.teeworlds._item_nodes import grid_field
from mapksy.teeworlds._layers import RECORDS

TileLayer = TeeworldsLayer.TileLayer
Tile = TeeworldsLayer.Tile
MIN_SIDE = 2
_STRICT = {DDNET: REFUSES}
_OLD_DDNET = {DDNET: Effect("16.4 can crash")}


def tile_layers(saved: SavedMap) -> Iterator[Fault]:
    for layer in saved.layers:
        if isinstance(grid := layer.item.body, TileLayer):
            for fault in (
                *_fields(layer, grid),
                *_tiles(saved, layer, grid),
                *_placeholder_tiles(saved, layer, grid),
            ):
                if layer.group or fault.code == "unreadable-part":
                    yield fault if layer.group else fault._replace(effects={})
    users = Counter(getattr(grid, grid_field(grid)) for _, grid in saved.grids)
    for number, count in users.items():
        if count > 1 and 0 <= number < saved.file.num_blocks:
            yield Fault(
                "shared-block", f"{count} tile layers have their tiles in data block {number}", _STRICT
            )


def flag_effects(grid: TileLayer) -> Effects:
    """The effects of flags that name two kinds of layer, or a kind for which the layer has no block."""
    stray = grid.flags & sum(TileKind) & ~grid.kind
    return (_STRICT if stray else {}) | (
        {INFCLASS: CRASHES} if stray & (TileKind.tele | TileKind.speedup) else {}
    )


def _fields(layer: Layer, grid: TileLayer) -> Iterator[Fault]:
    label = layer.label
    yield from broken_name(name_of(grid), label, _STRICT)
    if grid.flags != grid.kind:
        message = f"{label} has the flags {grid.flags}, probably a mod's"
        yield Fault("unknown-tile-flags", message, flag_effects(grid))
    if not 2 <= grid.version <= 4:
        yield Fault("layer-version", f"{label} has the unknown version {grid.version}", _STRICT)
    elif grid.version > 2 and not hasattr(grid, "name"):
        yield Fault("layer-version", f"{label} is too short for its version, {grid.version}", _STRICT)
    elif grid.version == 4 and grid.kind not in PLAIN:
        message = f"{label} has version 4, which is for runs"
        yield fault_for("layer-version", message, {DDNET: CANNOT_READ})
    if 0 <= min(grid.width, grid.height) < MIN_SIDE:
        effects = {**_STRICT, **(UNCHECKED if grid.kind == TileKind.game and not grid.num_tiles else {})}
        if layer.is_in(ZONES) and not grid.num_tiles:
            effects[INFCLASS] = CRASHES
        yield fault_for("small-layer", f"{label} is {grid.width} by {grid.height}, under 2 by 2", effects)
    color = (grid.color.r, grid.color.g, grid.color.b, grid.color.a)
    if grid.kind == TileKind.tiles and not 0 <= min(color) <= max(color) <= 255:
        yield fault_for("layer-color", f"{label} has the colour {color}, outside 0 to 255", _STRICT)


def _grid_block(
    saved: SavedMap, grid: TileLayer, number: int, record: Any, as_runs: bool
) -> tuple[bytes, int]:
    """Reads a block that must fill the layer. Returns its content and the number of records that are needed."""
    count = grid.num_tiles
    if min(grid.width, grid.height) < 0:
        raise MapError(f"its size is {grid.width} by {grid.height}")
    if not as_runs:
        return saved.block(number, count * size_of(record)), count
    saved.context.limits.require(
        "max_part_size", count * size_of(Tile), "the size of a layer's expanded runs"
    )
    data = saved.block(number)
    skips = byte_column(data, Tile, "skip", len(data))
    if (held := len(skips) + sum(skips)) < count:
        raise MapError(f"its runs hold {held:,} tiles where {count:,} are needed")
    if held == count:
        return data, len(skips)
    import numpy as np

    ends = np.add(np.frombuffer(skips[:count], np.uint8), 1, dtype=np.intp).cumsum()
    return data, int(ends.searchsorted(count)) + 1 if count else 0


def _tiles(saved: SavedMap, layer: Layer, grid: TileLayer) -> Iterator[Fault]:
    record, number = RECORDS.get(grid.kind.name, Tile), getattr(grid, grid_field(grid))
    is_game = bool(saved.game_layers) and saved.game_layers[-1][1] is grid
    is_listed = 0 <= number < saved.file.num_blocks and grid.num_tiles
    ddnet = {DDNET: CANNOT_READ if is_listed and not is_game else REFUSES}
    try:
        data, used = _grid_block(saved, grid, number, record, grid.has_runs)
    except MapError as error:
        others = (
            UNCHECKED if grid.kind in PLAIN else {INFCLASS: CRASHES} if grid.kind == TileKind.tele else {}
        )
        effects = {**ddnet, **others} if grid.num_tiles or min(grid.width, grid.height) < 0 else ddnet
        old = Fault("old-tiles", f"{layer.label} has its tiles in an old layout", effects)
        yield saved.unreadable(layer.label, error, effects, layer.reader("tiles")) or old
        return
    if used and (extra := len(data) - used * size_of(record)):
        yield surplus(layer, extra, ddnet if grid.has_runs and extra >= size_of(record) else {})
    for field in ("reserved",) if grid.has_runs else ("skip", "reserved"):
        column = byte_column(data, record, field, used) if field in record._ksy.fields else b""
        if count := len(column) - column.count(0):
            message = f"{layer.label} has {counted(count, 'tile')} whose `{field}` is not 0"
            yield fault_for("tile-padding", message, ddnet)


def _placeholder_tiles(saved: SavedMap, layer: Layer, grid: TileLayer) -> Iterator[Fault]:
    """Each of DDNet's physics layers also needs an empty plain grid, which the other games read instead."""
    if grid.kind in PLAIN or not grid.num_tiles:
        return
    try:
        _grid_block(saved, grid, grid.tiles_block, Tile, as_runs=False)
    except MapError as error:
        label = f"the plain tiles of {layer.label}"
        if saved.sizes.get(grid.tiles_block, 0) is None:
            yield from present(saved.unreadable(label, error, {**_OLD_DDNET, **UNCHECKED}))
        else:
            yield fault_for("no-plain-tiles", f"{label} are missing, as {error}", {**_OLD_DDNET, **UNCHECKED})


def physics_sizes(saved: SavedMap) -> Iterator[Fault]:
    """The games index a physics layer by the size of the game layer."""
    teles = [
        grid for one, grid in saved.grids if grid.kind == TileKind.tele and not one.is_in(ZONES, ENTITIES)
    ]
    for _, game in saved.game_layers[-1:]:
        for layer, grid in saved.grids:
            if grid.kind in PLAIN or (grid.width, grid.height) == (game.width, game.height):
                continue
            effects = (
                {DDNET: Effect("puts its tiles in the wrong places")} if grid.width != game.width else {}
            )
            if grid.num_tiles < game.num_tiles:
                effects = _STRICT | ({INFCLASS: CRASHES} if grid in teles[-1:] else {})
            sizes = f"{grid.width} by {grid.height}, and the game layer {game.width} by {game.height}"
            yield Fault("physics-size", f"{layer.label} is {sizes}", effects)


def runs(saved: SavedMap) -> Iterator[Fault]:
    """Reports packed runs. Runs that are all one tile long are also a valid plain grid."""
    found: dict[str, list[tuple[Layer, bool]]] = {"runs": [], "zone-runs": []}
    for layer, grid in saved.grids:
        if grid.has_runs and (size := saved.sizes.get(grid.tiles_block)):
            is_packed = size < grid.num_tiles * size_of(Tile)
            found["zone-runs" if layer.is_in(ZONES) else "runs"].append((layer, is_packed))
    for code, layers in found.items():
        if packed := [layer for layer, is_packed in layers if is_packed]:
            effects = {TW06: CANNOT_READ, INFCLASS: CANNOT_READ, **_OLD_DDNET}
            more = f" and {len(packed) - 1} more are" if packed[1:] else " is"
            yield fault_for(code, f"{packed[0].label}{more} stored as runs", effects)
