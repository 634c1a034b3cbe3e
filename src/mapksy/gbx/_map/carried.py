"""The chunks that hold a value for each block or item, in the order of the lists. Each is columns of the tables."""

from __future__ import annotations

import re
from array import array
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, pairwise
from typing import Any, NamedTuple

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.facts import bits, keys_for
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import node, row
from mapksy.gbx._engine.columns import Columns, little_endian
from mapksy.gbx._map.blocks import PLACEMENT
from mapksy.gbx._map.element import NO_MACROBLOCK
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.tables import Table, Unreadable
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

LISTS = ("blocks", "baked_blocks", "items")
_FREE = bits(GbxBlock.Block, "is_free")
_HAS_BIT = bytes(byte >> _FREE.shift % 8 & 1 for byte in range(256))
_SIZE = row(GbxBlock.FreePlacement).size


class Carrier(NamedTuple):
    """A field of a chunk that has an entry for each member of some lists."""

    cls: type[AnyNode]
    field: str
    column: str
    lists: tuple[str, ...]
    default: Any


FREE = Carrier(GbxBlock.FreeBlocks, "data", "is_free", LISTS[:2], 0)
FOREGROUNDS = Carrier(GbxMapElements.ForegroundSkins, "skins", "foreground", LISTS[2:], None)
CARRIERS = (
    FREE,
    Carrier(GbxMapElements.Colors, "values", "color", LISTS, 0),
    Carrier(GbxMapElements.AnimationOffsets, "values", "animation_offset", LISTS[2:], 0),
    FOREGROUNDS,
    Carrier(GbxMapElements.LightmapQualities, "values", "lightmap_quality", LISTS, 0),
    Carrier(GbxMap.Macroblocks, "block_macroblocks", "macroblock", LISTS[:1], NO_MACROBLOCK),
    Carrier(GbxMap.Macroblocks, "item_macroblocks", "macroblock", LISTS[2:], NO_MACROBLOCK),
)


def free_bits(flags: Sequence[int]) -> bytes:
    """For each block, 1 if it has the flag of a free one."""
    return little_endian(array("I", flags)).tobytes()[_FREE.shift // 8 :: 4].translate(_HAS_BIT)


def defaults(name: str, count: int) -> dict[str, Any]:
    """The columns of a list whose map has none of these chunks."""
    made: dict[str, Any] = {name: bytearray(count) for name in ("color", "lightmap_quality")}
    made["macroblock"] = array("i", [NO_MACROBLOCK]) * count
    if name == "items":
        return made | {"animation_offset": bytearray(count), "foreground": [None] * count}
    return made | {"is_free": bytearray(count)} | {name: array("f", [0]) * count for name in PLACEMENT}


class Carried:
    def __init__(
        self, file: MapFile, lists: Mapping[str, Columns[Any]], errors: Mapping[str, ParseError]
    ) -> None:
        """`errors` has the lists that cannot be read."""
        self.file = file
        self.errors: dict[Carrier, ParseError] = {}
        self.loaded: dict[Carrier, Any] = {}
        for carrier in CARRIERS:
            try:
                if part := file.find(carrier.cls):
                    self._load(carrier, part, lists, errors)
            except ParseError as error:
                self.errors[carrier] = error.with_traceback(None)
        numbered = None if CARRIERS[-1] in self.errors else file.find(GbxMap.Macroblocks)
        self._macroblocks = numbered.macroblocks if numbered else []

    def _load(
        self,
        carrier: Carrier,
        part: AnyNode,
        lists: Mapping[str, Columns[Any]],
        errors: Mapping[str, ParseError],
    ) -> None:
        values, members = getattr(part, carrier.field), [lists[name] for name in carrier.lists]
        found, wanted = len(values), sum(map(len, members))
        if carrier == FREE:
            found, wanted = found // _SIZE, sum(free_bits(one.column("flags")).count(1) for one in members)
        if lacking := [errors[name] for name in carrier.lists if name in errors]:
            self.errors[carrier] = lacking[0]
        elif found != wanted or (carrier == FREE and len(values) % _SIZE):
            (key,) = keys_for(GbxMap.Skippable, carrier.cls)
            cause = f"chunk 0x{key:08X} has {found} entries for {wanted} blocks and items"
            self.errors[carrier] = self.file.under(part, ParseError(cause, "", part._io.base, part._io.name))
        else:
            self.loaded[carrier] = values

    @cached_property
    def _possible(self) -> list[Carrier]:
        can_add = self.file.is_trackmania_2020
        return [
            one
            for one in CARRIERS
            if self.file.has(one.cls) or (can_add and one.cls is not GbxMap.Macroblocks)
        ]

    def lacks(self, name: str) -> dict[str, object]:
        """The columns of a list that the map has no chunk for, and can be given none."""
        room = {one.column for one in self._possible if name in one.lists}
        return {one.column: one.default for one in CARRIERS if one.column not in room}

    def columns(self, lists: Mapping[str, Columns[Any]]) -> dict[str, dict[str, Any]]:
        made = {name: defaults(name, len(lists[name])) for name in LISTS}
        for carrier, values in self.loaded.items():
            if carrier == FOREGROUNDS:
                values = [getattr(skin, "file", None) for skin in values]
            if carrier != FREE:
                ends = accumulate((len(lists[name]) for name in carrier.lists), initial=0)
                for name, (start, stop) in zip(carrier.lists, pairwise(ends), strict=True):
                    part = values[start:stop]
                    made[name][carrier.column] = bytearray(part) if isinstance(part, bytes) else part
        done = 0
        for name in FREE.lists if self.file.has(FREE.cls) else ():
            made[name]["is_free"][:] = is_free = free_bits(lists[name].fields["flags"])
            if FREE in self.loaded and (size := is_free.count(1) * _SIZE):
                data = memoryview(self.loaded[FREE])[done : done + size]
                _spread(data, is_free, [made[name][column] for column in PLACEMENT])
                done += size
        for carrier, error in self.errors.items():
            for name in carrier.lists:
                made[name] |= dict.fromkeys(
                    PLACEMENT if carrier == FREE else [carrier.column], Unreadable(error)
                )
        return made

    def collect(self, tables: Mapping[str, Table], carriers: Sequence[Carrier] = CARRIERS) -> None:
        """Makes the chunks again from the tables."""
        for carrier in carriers:
            members = [tables[name] for name in carrier.lists]
            field = "position" if carrier == FREE else carrier.column
            if error := self.errors.get(carrier):
                if any(_is_changed(table, carrier) for table in members):
                    raise WriteError(
                        f"the edit has to change a chunk that cannot be read: {error.cause}", field
                    )
                continue
            values = list(chain.from_iterable(table.listed(carrier.column) for table in members))
            part = self.file.find(carrier.cls)
            if part is None and values.count(carrier.default) < len(values):
                part = self.file.add(blank(carrier.cls))
            if part is not None:
                setattr(part, carrier.field, _stored(carrier, values, members))
        if CARRIERS[-1] in self.loaded and CARRIERS[-1] in carriers:
            self._list_macroblocks()

    def _list_macroblocks(self) -> None:
        """Each number that is in use has a record, and one that is no longer loses it."""
        part = self.file.find(GbxMap.Macroblocks)
        assert part
        before = {number for one in CARRIERS[-2:] for number in self.loaded[one]} | {NO_MACROBLOCK}
        now = {*part.block_macroblocks, *part.item_macroblocks}
        kept = [one for one in self._macroblocks if one.number in now or one.number not in before]
        new = sorted(now - before - {one.number for one in kept})
        part.macroblocks = kept + [blank(GbxMapElements.Macroblock, number=number) for number in new]


def _is_changed(table: Table, carrier: Carrier) -> bool:
    before, after = (
        [row for row in one.order if carrier != FREE or one.is_free[row]]
        for one in (table.before or table, table)
    )
    return before != after


def _stored(carrier: Carrier, values: list[Any], tables: list[Table]) -> object:
    if carrier == FREE:
        return b"".join(map(_gathered, tables))
    if carrier == FOREGROUNDS:
        return [
            node(GbxMapElements.ForegroundSkin, has_file=int(one is not None), file=one) for one in values
        ]
    return values if carrier.cls is GbxMap.Macroblocks else bytes(values)


def _spread(data: memoryview, is_free: bytes, columns: list[array[float]]) -> None:
    """Puts the placements of the free blocks in columns that have a row for every block."""
    runs = [run.span() for run in re.finditer(b"\1+", is_free)]
    for at, column in enumerate(columns):
        numbers, done = data.cast("f")[at :: len(columns)], 0
        with memoryview(column) as view:
            for start, stop in runs:
                view[start:stop] = numbers[done : done + stop - start]
                done += stop - start
        little_endian(column)


def _gathered(table: Table) -> bytes:
    is_free = table.listed("is_free")
    if free_bits(table.listed("flags")) != is_free:
        raise WriteError("a block has the flag of a free one, but no position", "position")
    numbers = array("f", [0]) * (is_free.count(1) * len(PLACEMENT))
    for at, name in enumerate(PLACEMENT):
        numbers[at :: len(PLACEMENT)] = array("f", compress(table.listed(name), is_free))
    return little_endian(numbers).tobytes()
