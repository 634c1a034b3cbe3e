"""The chunks that hold a value for each block or item, in the order of the lists. Each is columns of the tables."""

import re
from array import array
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits, keys_for
from mapksy._kaitai.tree import node, row
from mapksy.gbx._file.columns import Columns, Unreadable, little_endian
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements

if TYPE_CHECKING:
    from mapksy.gbx._map.tables import Table

NO_MACROBLOCK = -1
PLACEMENT = tuple(f"free_{name}" for name in GbxBlock.FreePlacement._ksy.fields)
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
_SHARED = {"color": bytearray(1), "lightmap_quality": bytearray(1), "macroblock": array("i", [NO_MACROBLOCK])}
_OF_A_BLOCK = _SHARED | {"is_free": bytearray(1)} | dict.fromkeys(PLACEMENT, array("f", [0]))
_OF_AN_ITEM = _SHARED | {"animation_offset": bytearray(1), "foreground": [None]}


def _defaults(name: str) -> dict[str, Any]:
    """The columns of one member of a list whose map has none of these chunks."""
    return _OF_AN_ITEM if name == "items" else _OF_A_BLOCK


def default_row(name: str) -> dict[str, Any]:
    """The same as the values of a new member."""
    return {column: values[0] for column, values in _defaults(name).items()}


def free_bits(flags: Sequence[int]) -> bytes:
    """For each block, 1 if it has the flag of a free one."""
    return little_endian(array("I", flags)).tobytes()[_FREE.shift // 8 :: 4].translate(_HAS_BIT)


class Carried:
    def __init__(
        self, file: MapFile, lists: Mapping[str, Columns[Any]], errors: Mapping[str, ParseError]
    ) -> None:
        """`errors` has the lists that cannot be read."""
        self.file = file
        self.errors: dict[Carrier, ParseError] = {}
        self.loaded: dict[Carrier, Any] = {}
        self._spans: dict[tuple[Carrier, str], slice] = {}
        """Which of a chunk's values are those of a list."""
        can_be_free = FREE.lists if file.has(FREE.cls) else ()
        self._is_free = {name: free_bits(lists[name].column("flags")) for name in can_be_free}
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
        values, step = getattr(part, carrier.field), _SIZE if carrier == FREE else 1
        counts = [
            self._is_free[one].count(1) if carrier == FREE else len(lists[one]) for one in carrier.lists
        ]
        if lacking := [errors[name] for name in carrier.lists if name in errors]:
            self.errors[carrier] = lacking[0]
        elif len(values) != sum(counts) * step:
            (key,) = keys_for(GbxMap.Skippable, carrier.cls)
            cause = f"chunk 0x{key:08X} has {len(values) // step} entries for {sum(counts)} blocks and items"
            self.errors[carrier] = self.file.under(part, ParseError(cause, "", part._io.base, part._io.name))
        else:
            self.loaded[carrier] = values
            for name, (start, stop) in zip(
                carrier.lists, pairwise(accumulate(counts, initial=0)), strict=True
            ):
                self._spans[carrier, name] = slice(start * step, stop * step)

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

    def columns(self, name: str, count: int) -> dict[str, Any]:
        """Those of one list, as it was loaded."""
        made: dict[str, Any] = {"is_free": bytearray(self._is_free[name])} if name in self._is_free else {}
        for carrier, values in self.loaded.items():
            if (span := self._spans.get((carrier, name))) is None:
                continue
            if carrier == FREE:
                made |= _spread(memoryview(values)[span], self._is_free[name])
            elif carrier == FOREGROUNDS:
                made[carrier.column] = [getattr(skin, "file", None) for skin in values[span]]
            else:
                made[carrier.column] = bytearray(values[span]) if isinstance(values, bytes) else values[span]
        for carrier, error in self.errors.items():
            if name in carrier.lists:
                made |= dict.fromkeys(PLACEMENT if carrier == FREE else [carrier.column], Unreadable(error))
        return {one: made[one] if one in made else value * count for one, value in _defaults(name).items()}

    def collect(self, tables: Mapping[str, "Table"], carriers: Sequence[Carrier] = CARRIERS) -> None:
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
        before = {NO_MACROBLOCK}.union(*(self.loaded[one] for one in CARRIERS[-2:]))
        now = {*part.block_macroblocks, *part.item_macroblocks}
        kept = [one for one in self._macroblocks if one.number in now or one.number not in before]
        new = sorted(now - before - {one.number for one in kept})
        part.macroblocks = kept + [blank(GbxMapElements.Macroblock, number=number) for number in new]


def _is_changed(table: "Table", carrier: Carrier) -> bool:
    before, after = (
        [row for row in one.order if carrier != FREE or one.is_free[row]]
        for one in (table.before or table, table)
    )
    return before != after


def _stored(carrier: Carrier, values: list[Any], tables: list["Table"]) -> object:
    if carrier == FREE:
        return b"".join(map(_gathered, tables))
    if carrier == FOREGROUNDS:
        return [
            node(GbxMapElements.ForegroundSkin, has_file=int(one is not None), file=one) for one in values
        ]
    return values if carrier.cls is GbxMap.Macroblocks else bytes(values)


def _spread(data: memoryview, is_free: bytes) -> dict[str, Any]:
    """The placements of the free blocks, as columns that have a row for every block."""
    numbers, done = array("f", [0]) * (len(is_free) * len(PLACEMENT)), 0
    with memoryview(numbers).cast("B") as rows:
        for start, stop in map(re.Match.span, re.finditer(b"\1+", is_free)):
            size = (stop - start) * _SIZE
            rows[start * _SIZE : stop * _SIZE] = data[done : done + size]
            done += size
    little_endian(numbers)
    return {name: numbers[at :: len(PLACEMENT)] for at, name in enumerate(PLACEMENT)}


def _gathered(table: "Table") -> bytes:
    is_free = table.listed("is_free")
    if free_bits(table.listed("flags")) != is_free:
        raise WriteError("a block has the flag of a free one, but no position", "position")
    numbers = array("f", [0]) * (is_free.count(1) * len(PLACEMENT))
    for at, name in enumerate(PLACEMENT):
        numbers[at :: len(PLACEMENT)] = array("f", compress(table.listed(name), is_free))
    return little_endian(numbers).tobytes()
