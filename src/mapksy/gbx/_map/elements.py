"""A map's blocks and items, and the chunks that hold something for each of them.

On loading, each block and item is handed its part of those chunks. On saving, the chunks are made again from
the lists, so that they follow every edit.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, compress, repeat
from typing import Any, NamedTuple

from mapksy._core.views import Codec
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.facts import keys_for
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import content, first_with, is_newer, type_of
from mapksy.gbx._engine.links import target
from mapksy.gbx._map.adoption import duplicate
from mapksy.gbx._map.blocks import FREE, FREE_PLACEMENT, Home
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.indices import Snapping, Unlimiter
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements


def _split_placements(data: bytes) -> list[bytes]:
    size = FREE_PLACEMENT.size
    return [] if len(data) % size else [data[at : at + size] for at in range(0, len(data), size)]


def _join_placements(placements: list[bytes | None]) -> bytes:
    if None in placements:
        raise ValueError("a block has the flag of a free one, but no position")
    return b"".join(filter(None, placements))


_SAME, _BYTES = Codec(lambda values: values, list), Codec(lambda values: values, bytes)
_PLACEMENTS = Codec(_split_placements, _join_placements)
_FILES = Codec(
    lambda skins: [getattr(skin, "file", None) for skin in skins],
    lambda files: [
        node(GbxMapElements.ForegroundSkin, has_file=int(one is not None), file=one) for one in files
    ],
)
_ALL = ("blocks", "baked", "items")


class _Column(NamedTuple):
    """A field of a chunk that has an entry for each element of some lists."""

    cls: Any
    field: str
    name: str
    """The attribute that an element's node gets, unless its value is the default."""
    lists: tuple[str, ...]
    default: Any
    codec: Codec


_COLUMNS = (
    _Column(GbxBlock.FreeBlocks, "data", "free", _ALL[:2], None, _PLACEMENTS),
    _Column(GbxMapElements.Colors, "values", "color", _ALL, 0, _BYTES),
    _Column(GbxMapElements.AnimationOffsets, "values", "animation_offset", ("items",), 0, _BYTES),
    _Column(GbxMapElements.ForegroundSkins, "skins", "foreground", ("items",), None, _FILES),
    _Column(GbxMapElements.LightmapQualities, "values", "lightmap_quality", _ALL, 0, _BYTES),
    _Column(GbxMap.Macroblocks, "block_macroblocks", "macroblock", ("blocks",), -1, _SAME),
    _Column(GbxMap.Macroblocks, "item_macroblocks", "macroblock", ("items",), -1, _SAME),
)
_ESSENTIAL = [cls._ksy.path for cls in (GbxItem.Items, GbxBlock.BakedBlocks, GbxBlock.FreeBlocks)]


class Unplaced(Exception):
    """An item, or a block of TrackMania 1.0, that lacks the chunk with its name and place."""

    def located(self, traced: MapFile) -> ParseError:
        is_item, at = self.args
        part: Node = traced.find(GbxItem.Items if is_item else GbxBlock.NodeLayout)
        holder, name = (part.content.item_list, "items") if is_item else (part, "blocks")
        offset = holder._io.base + holder._debug[name]["arr"][at]["start"]
        field = f"content.item_list.items[{at}]" if is_item else f"blocks[{at}]"
        return traced.under(
            part, ParseError("no chunk gives its name and place", field, offset, holder._io.name)
        )


class Elements:
    """`lists`, `homes` and `loaded` have the keys "blocks", "baked" and "items"."""

    def __init__(self, chunks: MapFile) -> None:
        self.chunks = chunks
        self.errors: dict[str, ParseError] = {}
        """By the name of the list or attribute that cannot be had."""
        for chunk in chunks.body.chunks:
            body = content(chunk)
            if isinstance(body, Undecoded) and type_of(body) in _ESSENTIAL and not is_newer(body.partial):
                raise chunks.locate(body)
        self.layout: Node = chunks.find(GbxBlock.Layout) or chunks.find(GbxBlock.NodeLayout)
        self.baked_part, self.item_part = (
            self._part(GbxBlock.BakedBlocks, "baked"),
            self._part(GbxItem.Items, "items"),
        )
        try:
            self.lists = {
                "blocks": self._blocks(),
                "baked": self.baked_part.block_list.blocks if self.baked_part else [],
                "items": _unwrap(self.item_part.content.item_list.items, "model") if self.item_part else [],
            }
        except Unplaced as fault:
            raise fault.located(chunks.traced()) from None
        self.homes = self._homes()
        for name, elements in self.lists.items():
            home = self.homes[name]
            for element in elements:
                element.home = home
        for column in _COLUMNS:
            self._hand_out(column)
        self.loaded = {name: list(elements) for name, elements in self.lists.items()}
        self.snapping = Snapping(self.item_part.content) if self.item_part else None
        self.unlimiter = Unlimiter(chunks, replace(self.homes["blocks"], shift=0))
        part = None if "macroblock" in self.errors else chunks.find(GbxMap.Macroblocks)
        self._macroblocks = part and (
            list(part.macroblocks),
            {*part.block_macroblocks, *part.item_macroblocks},
        )

    def _part(self, cls: Any, name: str) -> Node | None:
        try:
            return self.chunks.find(cls)
        except ParseError as error:
            self.errors[name] = error
            return None

    @property
    def blocks_are_nodes(self) -> bool:
        return isinstance(self.layout, GbxBlock.NodeLayout)

    def _blocks(self) -> list[Node]:
        if self.blocks_are_nodes:
            return _unwrap([target(ref) or ref for ref in self.layout.blocks], "direction")
        blocks: list[Node] = self.layout.block_list.blocks if self.layout else []
        return blocks

    def _homes(self) -> dict[str, Home]:
        version = getattr(self.layout, "version", 0)
        blocks = Home(version, int(version >= 6), self.chunks.has_old_ids, self.chunks.file_ref_version)
        blocks.has_free_blocks, blocks.errors = self.chunks.has(GbxBlock.FreeBlocks), self.errors
        blocks.names_tell_waypoints = version < 2 or (
            not self.chunks.is_trackmania_2020
            and not any(hasattr(one, "waypoint") for one in self.lists["blocks"])
        )
        baked_version = self.baked_part.block_version if self.baked_part else 6
        # An item's version follows its chunk's in real maps, which settles it where there is no item yet.
        chunk_version = self.item_part.version if self.item_part else 8
        item_version = (
            self.lists["items"][0].version
            if self.lists["items"]
            else (5, 5, 5, 6, 7, 8)[min(chunk_version, 5)]
        )
        return {
            "blocks": blocks,
            "baked": replace(blocks, version=baked_version, shift=1, names_tell_waypoints=False),
            "items": replace(blocks, version=item_version, names_tell_waypoints=False),
        }

    def _members(self, column: _Column) -> list[Node]:
        elements = chain.from_iterable(self.lists[name] for name in column.lists)
        return [one for one in elements if one.flags & FREE] if column.name == "free" else list(elements)

    def _hand_out(self, column: _Column) -> None:
        if (part := self._part(column.cls, column.name)) is None:
            return
        values, members, name = (
            column.codec.load(getattr(part, column.field)),
            self._members(column),
            column.name,
        )
        if lacking := next((self.errors[one] for one in column.lists if one in self.errors), None):
            self.errors[name] = lacking
        elif len(values) != len(members) or (getattr(part, column.field) and not values):
            (key,) = keys_for(GbxMap.Skippable, column.cls)
            cause = f"chunk 0x{key:08X} has {len(values)} entries for {len(members)} blocks and items"
            self.errors[name] = self.chunks.under(part, ParseError(cause, "", part._io.base, part._io.name))
        elif values.count(column.default) < len(values):
            is_set = values if not column.default else [value != column.default for value in values]
            deque(map(setattr, compress(members, is_set), repeat(name), compress(values, is_set)), maxlen=0)

    def unreadable(self) -> list[ParseError]:
        """Why each list or attribute that cannot be had is missing."""
        return list(filter(None, [*self.errors.values(), self.unlimiter.error]))

    def gather(self) -> None:
        """Makes the chunks agree with the lists. It can be done any number of times."""
        seen: set[Node] = set()
        for elements in self.lists.values():
            for at, element in enumerate(elements):
                if element in seen:
                    elements[at] = duplicate(element)
                seen.add(element)
        self._require_room()
        if self.blocks_are_nodes:
            self.layout.blocks = [
                node(GbxBlock.Ref, index=0, node=one.wrapper) for one in self.lists["blocks"]
            ]
        if self.item_part and self.snapping:
            self.item_part.content.item_list.items = [one.wrapper for one in self.lists["items"]]
            self.snapping.follow(self._moves("blocks"), self._moves("items"), len(self.lists["items"]))
        elif (
            "items" in self.errors
            and self.lists["blocks"][: len(self.loaded["blocks"])] != self.loaded["blocks"]
        ):
            raise WriteError(
                f"the items may refer to blocks by their order, but {self.errors['items'].cause}", "blocks"
            )
        self.unlimiter.follow(self._moves("blocks"), self.lists["blocks"] != self.loaded["blocks"])
        for column in _COLUMNS:
            self._collect(column)
        if self._macroblocks:
            records, were_used = self._macroblocks
            part: Node = self.chunks.find(GbxMap.Macroblocks)
            gone = were_used - {*part.block_macroblocks, *part.item_macroblocks}
            part.macroblocks = [record for record in records if record.number not in gone]

    def _require_room(self) -> None:
        for name, part in (("blocks", self.layout), ("baked", self.baked_part), ("items", self.item_part)):
            if self.lists[name] and part is None:
                raise WriteError("this map's game has none", "baked_blocks" if name == "baked" else name)

    def _moves(self, name: str) -> list[int | None]:
        """For each element as it was loaded, its index now, or None if it was removed."""
        now = {element: at for at, element in enumerate(self.lists[name])}
        return [now.get(element) for element in self.loaded[name]]

    def _collect(self, column: _Column) -> None:
        name, members = column.name, self._members(column)
        field = "position" if name == "free" else name
        values = [getattr(member, name, column.default) for member in members]
        is_needed = values.count(column.default) < len(values)
        if error := self.errors.get(name):
            was = [
                one for key in column.lists for one in self.loaded[key] if name != "free" or one.flags & FREE
            ]
            if members != was or is_needed:
                raise WriteError(f"the edit has to change a chunk that cannot be read: {error.cause}", field)
            return
        part = self.chunks.find(column.cls)
        if part is None and is_needed:
            if name == "macroblock" or not self.chunks.is_trackmania_2020:
                raise WriteError("this map has no place for it", field)
            part = self.chunks.add(node(column.cls, version=dict(column.cls._ksy.newest)["version"]))
        if part is not None:
            try:
                setattr(part, column.field, column.codec.store(values))
            except (TypeError, ValueError) as fault:
                raise WriteError(str(fault), field) from None

    def geometry(self) -> Iterator[tuple[Any, ...]]:
        """What the lightmap, the baked blocks and the validation depend on."""
        for block in chain(self.lists["blocks"], self.unlimiter.blocks):
            free = getattr(block, "free", None)
            yield block.name.value, block.x, block.y, block.z, block.direction, block.flags, free
        for item in self.lists["items"]:
            names = ("x", "y", "z", "yaw", "pitch", "roll", "pivot_x", "pivot_y", "pivot_z", "scale")
            yield item.model.value, *(repr(getattr(item, name, None)) for name in names)


def _unwrap(wrappers: list[Node], field: str) -> list[Node]:
    """The chunk that places each node, which from now on leads to the node as its `wrapper`."""
    elements = []
    for at, wrapper in enumerate(wrappers):
        element: Node = getattr(wrapper.chunks[0], "body", None) if hasattr(wrapper, "chunks") else None
        if not hasattr(element, field):
            element = first_with(wrapper, field) if hasattr(wrapper, "chunks") else None
            if element is None:
                raise Unplaced(isinstance(wrapper, GbxItem), at)
        element.wrapper = wrapper
        elements.append(element)
    return elements
