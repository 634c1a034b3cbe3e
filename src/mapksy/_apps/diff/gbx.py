"""Describes a GBX map for `diff`. Strings and nodes are compared by their content, never by their numbers."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import repeat
from typing import Any

from mapksy._apps.diff.outline import Fields, Key, Listing, Opaque, all_but, or_error, same, show
from mapksy._apps.extract.asset import Asset
from mapksy._apps.extract.gbx import embedded_assets
from mapksy._core.fields import Field
from mapksy._core.models import plain, public_properties
from mapksy._core.text import counted
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits
from mapksy.gbx._file.chunks import content, type_of
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.lists import ElementList
from mapksy.gbx._map.elements.rows import Rows
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.media import Clip, MediaBlock, Track
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.values import Skin
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata

_DERIVED = (
    "plain_name",
    "xml",
    "checkpoint_count",
    "dependencies",
    "cell_size",
    "medal_unit",
)
_MODELLED: set[type[AnyNode]] = {
    *(GbxHeader.Description, GbxHeader.Identity, GbxHeader.Xml, GbxHeader.Thumbnail, GbxHeader.Author),
    *(GbxBlock.Layout, GbxBlock.NodeLayout, GbxBlock.BakedBlocks, GbxBlock.FreeBlocks, GbxItem.Items),
    *(GbxMapElements.Colors, GbxMapElements.AnimationOffsets, GbxMapElements.ForegroundSkins),
    *(GbxMapElements.LightmapQualities, GbxMap.Macroblocks, GbxEmbedded, GbxScriptMetadata),
    *(GbxMapInfo.Vehicle, GbxMapInfo.Parameters, GbxMapInfo.MapName, GbxMapInfo.Password, GbxMapInfo.Title),
    *(GbxMapInfo.Checkpoints, GbxMapInfo.Laps, GbxMapInfo.PlayMode, GbxMapInfo.PasswordHash),
    *(GbxMapInfo.Author, GbxMapInfo.OffZones, GbxMapInfo.BotPaths),
    *(
        GbxMapScene.TextureMod,
        GbxMapScene.Music,
        GbxMapScene.OldClips,
        GbxMapScene.GlobalClip,
        GbxMapScene.Clips,
    ),
    *(
        GbxMapScene.OldThumbnailCamera,
        GbxMapScene.ThumbnailCamera,
        GbxMapScene.DecorationHeight,
        GbxMapScene.Daylight,
    ),
    *(GbxParameters.Medals, GbxParameters.Stunts, GbxParameters.Goals, GbxParameters.MapType),
}
"""The chunks that the map's attributes cover. All other chunks are compared by a hash."""
_NAMED_FLAGS = sum(
    bits(GbxBlock.Block, name).mask for name, _ in GbxBlock.Block._ksy.bits if hasattr(Block, name)
)
"""The flags that show as attributes of a block."""
_BLOCK_PLACE, _ITEM_PLACE = ("grid_coord", "position"), ("position", "cell")
_BLOCK_KEYS = (same("name", *_BLOCK_PLACE), all_but(*_BLOCK_PLACE), same("name"))
_ITEM_KEYS = (same("model", "position"), all_but(*_ITEM_PLACE), same("model"))


def outline(map_: Map) -> Fields:
    readers = {
        "blocks": lambda: _blocks("block", map_.blocks),
        "unlimiter_blocks": lambda: _blocks("TMUnlimiter block", map_._elements.view("unlimiter_blocks")),
        "baked_blocks": lambda: _baked(map_.baked_blocks),
        "items": lambda: _listing("items", map_.items, _fields, _item_label, _ITEM_KEYS),
        "thumbnail": lambda: map_.thumbnail and Opaque.of(map_.thumbnail),
        "embedded_files": lambda: _embedded(map_),
        "clips": lambda: clips(map_.clips),
    }
    names = [name for name in public_properties(type(map_)) if name not in _DERIVED and name not in readers]
    fields = {name: or_error(map_._plain, name) for name in names}
    return fields | {name: or_error(read) for name, read in readers.items()} | _other_chunks(map_._node)


@cache
def _compared(cls: type) -> list[str]:
    """The attributes of a block or item that can be set. The others follow from them, as `coord` does."""
    return [
        name for name in public_properties(cls) if isinstance(getattr(cls, name), Field) and name != "coord"
    ]


def _fields(element: Block | Item) -> Fields:
    cls: type = type(element)
    return {name: or_error(element._plain, name) for name in _compared(cls)}


def _block_fields(block: Block) -> Fields:
    fields = _fields(block)
    fields["other_flags"] = fields.pop("flags") & ~_NAMED_FLAGS
    return fields | ({"grid_coord": None} if block.is_free else {})


def _marks(rows: Rows) -> list[Hashable]:
    """For each member, the stored values that its attributes are read from. They are quick to compare."""
    cls: type = rows.cls
    places = (getattr(cls, name).place for name in _compared(cls))
    sources = dict.fromkeys(source.partition(".")[0] for place in places for source in place.sources)
    columns: list[Iterable[Hashable]] = [repeat(rows.context.version), *map(rows.comparable, sources)]
    for read in (partial(rows.comparable, "waypoint"), partial(_skins, rows)):
        values = or_error(read)
        columns.append(values if isinstance(values, list) else repeat(values))
    return list(zip(*columns, strict=False))


def _skins(rows: Rows) -> list[Skin | None]:
    keys, skins = rows.skins()
    return list(map(skins.get, keys))


def _listing(
    plural: str,
    members: ElementList[Any],
    fields: Callable[[Any], Fields],
    label: Callable[[Fields], str],
    keys: tuple[Key, ...],
) -> Listing:
    marks = _marks(members._rows)
    return Listing(plural, range(len(marks)), lambda at: fields(members[at]), label, keys, marks.__getitem__)


def _blocks(noun: str, blocks: ElementList[Block]) -> Listing:
    def label(block: Fields) -> str:
        if block["grid_coord"] is None:
            return f"free {noun} {block['name']} at {show(block['position'])}"
        return f"{noun} {block['name']} at {show(block['grid_coord'])}"

    return _listing(f"{noun}s", blocks, _block_fields, label, _BLOCK_KEYS)


def _item_label(item: Fields) -> str:
    return f"item {item['model']} at {show(item['position'])}"


def _baked(blocks: ElementList[Block]) -> Opaque:
    """The game regenerates thousands of baked blocks at once, so they count as one change."""
    marks = sorted(map(repr, _marks(blocks._rows)))
    return Opaque.of(ascii(marks).encode(), counted(len(blocks), "block"))


def _content(asset: Asset) -> Opaque:
    return Opaque.of(asset.content())


def _embedded(map_: Map) -> Listing:
    files = [{"name": one.name, "data": or_error(_content, one)} for one in embedded_assets(map_)]
    keys = (same("name"), same("data"))
    return Listing("embedded files", files, dict, lambda file: f"embedded file {show(file['name'])}", keys)


def clips(slots: Mapping[str, Sequence[Clip]]) -> Listing:
    digests = _Digests()

    def block(one: MediaBlock) -> Fields:
        return {
            "kind": one.kind,
            "start": one.start,
            "end": one.end,
            "text": one.text,
            "data": digests.of(one._node),
        }

    def track(one: Track) -> Fields:
        keys = (same("kind", "start"), same("kind"))
        blocks = Listing(
            "blocks", one.blocks, block, lambda at: f"{at['kind']} at {show(at['start'])} s", keys
        )
        return {"name": one.name, "blocks": blocks}

    def clip(placed: tuple[str, Clip]) -> Fields:
        slot, one = placed
        keys = (same("name"), same("blocks"))
        tracks = Listing("tracks", one.tracks, track, lambda at: f"track {show(at['name'])}", keys)
        return {"slot": slot, "name": one.name, "trigger_cells": plain(one.trigger_cells), "tracks": tracks}

    placed = [(slot, one) for slot, members in slots.items() for one in members]
    keys = (same("slot", "name"), same("slot", "tracks"))
    return Listing("clips", placed, clip, lambda at: f"{at['slot']} clip {show(at['name'])}", keys)


def _other_chunks(file: MapFile) -> Fields:
    table, modelled = file.table, {cls._ksy.path for cls in _MODELLED}
    parts = [(one.key, part) for one, part in zip(table.entries, table.chunks, strict=True)] if table else []
    chunks: list[Any] = [*file.body.chunks[:-1], *(file.parameters.chunks[:-1] if file.parameters else ())]
    parts += [(one.key, content(one)) for one in chunks]
    found, seen, digests = {}, Counter[int](), _Digests()
    for key, part in parts:
        if type_of(part) not in modelled:
            seen[key] += 1
            name = f" ({part._ksy.path[-1].removeprefix('gbx_')})" if isinstance(part, AnyNode) else ""
            found[f"chunk 0x{key:08X}{name}{f' #{seen[key]}' if seen[key] > 1 else ''}"] = digests.of(part)
    return found


class _Digests:
    """Hashes trees. Each node is hashed once, however many references lead to it."""

    def __init__(self) -> None:
        self._known: dict[AnyNode, bytes] = {}

    def of(self, part: Any) -> Opaque:
        return Opaque.of(part) if isinstance(part, bytes) else Opaque("", self._digest(part))

    def _digest(self, value: Any) -> bytes:
        if isinstance(value, list):
            return _hash(b"".join(map(self._digest, value)))
        if not isinstance(value, AnyNode):
            return _hash(value if isinstance(value, bytes) else ascii(value).encode())
        layout = value._ksy
        if layout.role == "string-ref":
            return self._digest(vars(value)["value"])
        if layout.role == "node-ref":
            return self._digest(target(value))
        if value not in self._known:
            names = [name for name in layout.fields if not name.startswith(("len_", "num_"))]
            self._known[value] = self._digest([getattr(value, name, None) for name in names])
        return self._known[value]


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
