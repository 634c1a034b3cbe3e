"""Rewrites a map the way that a current editor stores it. Data that cannot be read is left as it is."""

from __future__ import annotations

from contextlib import suppress

from mapksy._errors import ParseError
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds import _saving
from mapksy.teeworlds._data_blocks import recast
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._groups import Group
from mapksy.teeworlds._item_nodes import NUMBERED, Kind, fields_of, grid_field, reread
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._record_layers import RecordLayer, SoundLayer
from mapksy.teeworlds._resources import Image, Sound
from mapksy.teeworlds._text import LONG_NAME, NAME


def _modernize(layer: Layer) -> None:
    """Converts DDRace's tiles of 2010 and DDNet's first sound sources to today's layouts."""
    if isinstance(layer, TileLayer):
        for buffer in filter(None, layer._all_buffers().values()):
            if buffer.size and not buffer.has_runs:
                buffer.renew()
    elif isinstance(layer, SoundLayer) and layer._node.type == TeeworldsLayer.LayerType.old_sounds:
        sources = recast(old := layer.sources, TeeworldsLayer.Source)
        sources["is_panned"] = 1
        sources["shape"] = TeeworldsLayer.Shape.circle
        sources["width"] = old["radius"]
        layer._all_buffers()
        layer._node.type, layer._node.body.is_old = TeeworldsLayer.LayerType.sounds, False  # type: ignore[union-attr]
        layer._node = reread(layer._node)
        layer._upgrade()
        layer.sources = sources


def tidy(map_: Map) -> bytes:
    """Normalises the map in place, and returns it as a file with correct sizes and ids and no shared blocks."""
    content, used = map_._content, set[int]()
    items: list[Item] = [*content.groups, *content.all_layers()]
    for item in items + [one for kind in (Kind.info, *NUMBERED) for one in content.resources[kind]]:
        with suppress(ParseError):
            _normalize(item)
            for buffer in item._all_buffers().values():
                if buffer and (block := buffer.block):
                    if block.number in used or len(block.inflate()) != block.node.len_data:
                        buffer.renew()
                    used.add(block.number)
    return _saving.write(content, tidy=True)


def _normalize(item: Item) -> None:
    """Gives an item the current version, a name in valid UTF-8, and data of exactly the right size."""
    if isinstance(item, Group | Envelope | Layer) and getattr(item, "kind", None) != LayerKind.UNKNOWN:
        item._upgrade()
        vars(fields_of(item._node))["name"] = (LONG_NAME if isinstance(item, Envelope) else NAME).store(
            item.name
        )
    if isinstance(item, Layer):
        _modernize(item)
    if isinstance(item, TileLayer) and (tiles := item.tiles).size:
        item.tiles = tiles
        if grid_field(item._fields) != "tiles_block":
            item._put("tiles_block", bytes(tiles.size * dtype(TeeworldsLayer.Tile).itemsize))
    elif isinstance(item, RecordLayer):
        # No array may stay alive here, or `_put` keeps the old memory to watch it.
        count, size = len(item._records()), item._records().itemsize
        item._put(item._block_field, item._records().tobytes() or bytes(size))
        item._set_count(count)
    elif isinstance(item, Image | Sound):
        item._put("name_block", item.name.encode() + b"\0")
        if isinstance(item, Sound) and (data := item.data) is not None:
            item.data = data
        elif isinstance(item, Image) and item.pixels is not None:
            item._put("pixels_block", item.pixels.tobytes())
