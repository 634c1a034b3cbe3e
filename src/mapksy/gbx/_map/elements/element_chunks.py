"""The side chunks: chunks that store one value for each block or item, such as its colour, in the order of the lists.

They are split into the slots of the objects when a list is opened, and joined again on saving.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from struct import iter_unpack
from typing import Any, NamedTuple, TypeVar

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits, keys_for
from mapksy._kaitai.tree import node, row
from mapksy.gbx._file.columns import Columns
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

T = TypeVar("T")

LISTS = ("blocks", "baked_blocks", "items")
NO_MACROBLOCK = -1
FREE = bits(GbxBlock.Block, "is_free").mask
PLACEMENT = row(GbxBlock.FreePlacement)
"""Packs and unpacks the position and rotation of a free block."""
_STRETCH = 256
"""Free blocks are counted in advance for stretches of this many blocks."""


class SideChunk(NamedTuple):
    """A field of a chunk that has an entry for each member of some lists."""

    cls: type[AnyNode]
    field: str
    slot: str
    """The slot of a block or item that holds its entry."""
    lists: tuple[str, ...]
    default: Any


PLACEMENTS = SideChunk(GbxBlock.FreeBlocks, "data", "_placement", LISTS[:2], None)
"""Unlike the others, this chunk has entries only for the blocks with the flag `FREE`."""
_FOREGROUNDS = SideChunk(GbxMapElements.ForegroundSkins, "skins", "_foreground", LISTS[2:], None)
_MACROBLOCKS = (
    SideChunk(GbxMap.Macroblocks, "block_macroblocks", "_macroblock", LISTS[:1], NO_MACROBLOCK),
    SideChunk(GbxMap.Macroblocks, "item_macroblocks", "_macroblock", LISTS[2:], NO_MACROBLOCK),
)
SIDE_CHUNKS = (
    PLACEMENTS,
    SideChunk(GbxMapElements.Colors, "values", "_color", LISTS, 0),
    SideChunk(GbxMapElements.AnimationOffsets, "values", "_animation_offset", LISTS[2:], 0),
    _FOREGROUNDS,
    SideChunk(GbxMapElements.LightmapQualities, "values", "_lightmap_quality", LISTS, 0),
    *_MACROBLOCKS,
)


def slot_defaults(name: str) -> dict[str, Any]:
    """The slots of a member of the list `name`, with their values in a map that has no side chunks."""
    return {
        one.slot: one.default
        for one in SIDE_CHUNKS
        if ("items" if name == "items" else "blocks") in one.lists
    }


def attribute_of(slot: str) -> str:
    """The public attribute that an error about a slot names."""
    return {"_placement": "position", "_foreground": "skin"}.get(slot, slot[1:])


@dataclass(frozen=True, slots=True)
class Unreadable:
    """The value of a slot whose chunk cannot be read."""

    error: ParseError = field(compare=False)
    index: int
    """The index that the object was loaded at, by which saving notices that the list was reordered."""


def readable(value: T) -> T:
    """The value of a slot. Raises `ParseError` if its chunk cannot be read."""
    if isinstance(value, Unreadable):
        raise copy(value.error)
    return value


class Placements(Sequence[Any]):
    """For each block of a list, the bytes of its position and rotation, or None if it is on the grid."""

    def __init__(self, is_free: bytes, data: bytes) -> None:
        self.is_free, self.data = is_free, data

    @classmethod
    def of(cls, column: Sequence[Any]) -> "Placements":
        if isinstance(column, Placements):
            return column
        return cls(bytes(map(bool, column)), b"".join(map(readable, filter(None, column))))

    def __len__(self) -> int:
        return len(self.is_free)

    @cached_property
    def _counts(self) -> list[int]:
        """The number of free blocks before each stretch of the list."""
        starts = range(0, len(self), _STRETCH)
        return list(accumulate((self.is_free.count(1, at, at + _STRETCH) for at in starts), initial=0))

    def __getitem__(self, row: Any) -> Any:
        if not self.is_free[row]:
            return None
        before = self._counts[row // _STRETCH] + self.is_free.count(1, row - row % _STRETCH, row)
        return self.data[before * PLACEMENT.size : (before + 1) * PLACEMENT.size]

    def __iter__(self) -> Iterator[bytes | None]:
        return iter(self._all)

    @cached_property
    def _all(self) -> list[bytes | None]:
        entries = iter_unpack(f"{PLACEMENT.size}s", self.data)
        return [next(entries)[0] if one else None for one in self.is_free]


class SideChunks:
    """The side chunks of a map, as they were loaded."""

    def __init__(self, file: MapFile, lists: Mapping[str, Columns], errors: Mapping[str, ParseError]) -> None:
        """Checks that each chunk has the right number of entries. `errors` has the lists that cannot be read."""
        self.file, self._lists = file, lists
        self.errors: dict[SideChunk, ParseError] = {}
        self.loaded: dict[SideChunk, Any] = {}
        self._spans: dict[tuple[SideChunk, str], slice] = {}
        """The entries of a chunk that belong to a list."""
        self._split: dict[tuple[str, str], Sequence[Any]] = {}
        for side in SIDE_CHUNKS:
            try:
                if part := file.find(side.cls):
                    self._load(side, part, errors)
            except ParseError as error:
                self.errors[side] = error.with_traceback(None)
        numbered = None if _MACROBLOCKS[1] in self.errors else file.find(GbxMap.Macroblocks)
        self.macroblocks = list(numbered.macroblocks) if numbered else []
        """The records of the macroblocks, as they were loaded."""
        self.new_macroblocks: dict[int, Any] = {}
        """The records of the macroblocks that came from other maps, by their new number."""

    def _load(self, side: SideChunk, part: AnyNode, errors: Mapping[str, ParseError]) -> None:
        values, step = getattr(part, side.field), PLACEMENT.size if side == PLACEMENTS else 1
        counts = [
            self._lists[name].has_bit("flags", FREE).count(1)
            if side == PLACEMENTS
            else len(self._lists[name])
            for name in side.lists
        ]
        if lacking := [errors[name] for name in side.lists if name in errors]:
            self.errors[side] = lacking[0]
        elif len(values) != sum(counts) * step:
            (key,) = keys_for(GbxMap.Skippable, side.cls)
            cause = f"chunk 0x{key:08X} has {len(values) // step} entries for {sum(counts)} blocks and items"
            self.errors[side] = self.file.errors.under(
                part, ParseError(cause, "", part._io.base, part._io.name)
            )
        else:
            self.loaded[side] = values
            for name, (start, stop) in zip(side.lists, pairwise(accumulate(counts, initial=0)), strict=True):
                self._spans[side, name] = slice(start * step, stop * step)

    @property
    def can_edit_macroblocks(self) -> bool:
        return self.errors.keys().isdisjoint(_MACROBLOCKS)

    def fixed(self, name: str) -> dict[str, object]:
        """The slots of a list for which the map has no chunk and cannot get one, with their defaults."""
        can_add = self.file.is_trackmania_2020
        stored = {
            side.slot for side in SIDE_CHUNKS if name in side.lists and (can_add or self.file.has(side.cls))
        }
        return {slot: default for slot, default in slot_defaults(name).items() if slot not in stored}

    def split(self, name: str, slot: str) -> Sequence[Any]:
        """The loaded value of a slot, for each member of a list."""
        if (name, slot) not in self._split:
            self._split[name, slot] = self._values(name, slot)
        return self._split[name, slot]

    def _values(self, name: str, slot: str) -> Sequence[Any]:
        records = self._lists[name]
        side = next((one for one in SIDE_CHUNKS if one.slot == slot and name in one.lists), None)
        if side is None or (side not in self.loaded and side not in self.errors):
            return [slot_defaults(name)[slot]] * len(records)
        has_entry = records.has_bit("flags", FREE) if side == PLACEMENTS else b"\1" * len(records)
        if side in self.errors:
            return [Unreadable(self.errors[side], at) if one else None for at, one in enumerate(has_entry)]
        values: Sequence[Any] = self.loaded[side][self._spans[side, name]]
        if side == PLACEMENTS:
            return Placements(has_entry, bytes(values))
        return [getattr(skin, "file", None) for skin in values] if side == _FOREGROUNDS else values

    def join(
        self, values_of: Callable[[str, str], Sequence[Any]], only: Collection[SideChunk] = SIDE_CHUNKS
    ) -> None:
        """Rewrites the chunks. `values_of(name, slot)` gives the value of a slot for each member of a list."""
        entries = {side: _entries(side, values_of) for side in only}
        for side, values in entries.items():
            if (error := self.errors.get(side)) and values != _entries(side, self.split):
                cause = f"the edit has to change a chunk that cannot be read: {error.cause}"
                raise WriteError(cause, attribute_of(side.slot))
            if not self.file.has(side.cls) and values.count(side.default) < len(values):
                self.file.add(blank(side.cls))
        for side, values in entries.items():
            if side not in self.errors and (part := self.file.find(side.cls)):
                setattr(part, side.field, _stored(side, values))
        is_joined = self.can_edit_macroblocks and all(side in only for side in _MACROBLOCKS)
        if is_joined and (numbered := self.file.find(GbxMap.Macroblocks)):
            self._list_macroblocks(numbered)

    def _list_macroblocks(self, part: GbxMap.Macroblocks) -> None:
        """Adds a record for each new macroblock number, and removes those whose members are all gone."""
        before = {NO_MACROBLOCK}.union(*(self.loaded.get(side, ()) for side in _MACROBLOCKS))
        now = {*part.block_macroblocks, *part.item_macroblocks}
        kept = [one for one in self.macroblocks if one.number in now or one.number not in before]
        new = sorted(now - before - {one.number for one in kept})
        part.macroblocks = kept + [
            self.new_macroblocks.get(one) or blank(GbxMapElements.Macroblock, number=one) for one in new
        ]


def _entries(side: SideChunk, values_of: Callable[[str, str], Sequence[Any]]) -> list[Any]:
    values: list[Any] = []
    for name in side.lists:
        values += (
            filter(None, values_of(name, side.slot)) if side == PLACEMENTS else values_of(name, side.slot)
        )
    return values


def _stored(side: SideChunk, values: list[Any]) -> object:
    if side == PLACEMENTS:
        return b"".join(values)
    if side == _FOREGROUNDS:
        return [
            node(GbxMapElements.ForegroundSkin, has_file=int(one is not None), file=one) for one in values
        ]
    return values if side in _MACROBLOCKS else bytes(values)
