"""`Map.remove_unused` and `Map.optimize`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from mapksy._errors import ParseError
from mapksy.teeworlds._arrays import TILE
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._groups import Group
from mapksy.teeworlds._item_nodes import NUMBERED, Kind
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._record_layers import RecordLayer
from mapksy.teeworlds._transforms import SMALLEST_SIDE, Change, apply, group_change

if TYPE_CHECKING:
    from numpy.typing import NDArray


def remove_unused(content: MapContent) -> int:
    """If a layer is damaged or of an unknown type, everything that it might use is kept."""
    layers = content.grouped_layers()
    used: dict[Kind, set[int]] = {}
    for kind in NUMBERED if all(layer.kind != LayerKind.UNKNOWN for layer in layers) else ():
        with suppress(ParseError):
            used[kind] = {number for layer in layers for number in layer._numbers(kind)}
    count, content.ungrouped_layers = len(content.ungrouped_layers), []
    for kind, numbers in used.items():
        items = content.resources.editable(kind)
        kept = [item for number, item in enumerate(items) if number in numbers]
        count += len(items) - len(kept)
        items[:] = kept
    return count


def optimize(content: MapContent) -> int:
    """Groups whose name starts with "#" are left alone, because servers read them."""
    changes, count, emptied = list[Change](), 0, set[Group]()
    for group in (one for one in content.groups if not one.name.startswith("#")):
        kept = [layer for layer in group._layers if not _is_empty(layer)]
        count += len(group._layers) - len(kept)
        changes += [(group, "layers", kept), *_shrunk(group, kept)]
        if not kept:
            emptied.add(group)
    apply(changes)
    content.editable_groups()[:] = [one for one in content.groups if one not in emptied]
    content.keeps_unused_blocks = False
    return count + len(emptied) + remove_unused(content)


def _design_tiles(layer: Layer) -> NDArray[Any] | None:
    """Returns the tiles of a design layer. It returns None for a damaged one, and for one that has a mod's flags."""
    if isinstance(layer, TileLayer) and not layer._fields.flags:
        with suppress(ParseError):
            return layer.tiles
    return None


def _is_empty(layer: Layer) -> bool:
    """An empty physics layer does not count, since it can matter: DDNet's doors work only with a switch layer."""
    if isinstance(layer, RecordLayer):
        return not layer._count()
    return (tiles := _design_tiles(layer)) is not None and not tiles["index"].any()


def _shrunk(group: Group, layers: list[Layer]) -> Iterator[Change]:
    """Cuts off the outer rows and columns that clients would draw anyway, by repeating the border.

    Cutting at the left or the top changes the group's offset, so it needs a group that has only design tiles.
    """
    grids = {layer: tiles for layer in layers if (tiles := _design_tiles(layer)) is not None}
    bounds = {layer: _needed_part(tiles) for layer, tiles in grids.items()}
    left = top = 0
    if grids and len(grids) == len(layers):
        top, left = (min(spans[axis].start for spans in bounds.values()) for axis in (0, 1))
        yield group_change(group, "offset", group.offset[0] - TILE * left, group.offset[1] - TILE * top)
    for layer, (rows, columns) in bounds.items():
        part = grids[layer][top : rows.stop, left : columns.stop]
        if part.shape != grids[layer].shape:
            yield layer, "tiles", part.copy()


def _needed_part(tiles: NDArray[Any]) -> tuple[range, range]:
    """Returns the rows and columns that remain when repeats of the border are left out."""
    looks = tiles["index"] + 256 * (tiles["flags"] * (tiles["index"] > 0)).astype("u2")

    def span(lines: NDArray[Any]) -> range:
        differing = (lines[1:] != lines[:-1]).any(axis=1).nonzero()[0].tolist() or [0]
        return range(differing[0], differing[-1] + SMALLEST_SIDE)

    return span(looks), span(looks.T)
