"""A map's blocks and items as they were loaded. Loading only checks that their chunks agree."""

from __future__ import annotations

from typing import Any, TypeVar

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy.gbx._file.chunks import content, is_newer, locate, type_of
from mapksy.gbx._file.columns import Columns, Rest
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.element_chunks import LISTS, Carried
from mapksy.gbx._map.index_references import Snapping, Unlimiter
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Rotation
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem

N = TypeVar("N", bound=AnyNode)

BLOCK_COLUMNS = ("name", "direction", *"xyz", "flags")
CELL, PIVOT = ("cell_x", "cell_y", "cell_z"), ("pivot_x", "pivot_y", "pivot_z")
_IDENT = ("model", "collection", "author")
ITEM_COLUMNS = (*_IDENT, *Rotation._fields, *CELL, "anchor", *"xyz", "flags", *PIVOT, "scale")
_ESSENTIAL = [cls._ksy.path for cls in (GbxItem.Items, GbxBlock.BakedBlocks, GbxBlock.FreeBlocks)]


def _as_columns(records: Any, kind: type[AnyNode]) -> Columns[Any]:
    if isinstance(records, Columns):
        return records
    names = ITEM_COLUMNS if kind is GbxItem.ItemPlacement else BLOCK_COLUMNS
    return Columns.of([Rest.of(record, kind) for record in records], names)


class Loaded:
    def __init__(self, file: MapFile) -> None:
        self.file = file
        self.errors: dict[str, ParseError] = {}
        """The lists that cannot be had."""
        for body in map(content, file.body.chunks):
            if isinstance(body, Undecoded) and type_of(body) in _ESSENTIAL and not is_newer(body.partial):
                raise locate(file.body, body)
        self.layout = file.find(GbxBlock.Layout) or file.find(GbxBlock.NodeLayout)
        self.baked_part = self._part(GbxBlock.BakedBlocks, "baked_blocks")
        self.item_part = self._part(GbxItem.Items, "items")
        self.kind = GbxBlock.Placement if isinstance(self.layout, GbxBlock.NodeLayout) else GbxBlock.Block
        self.snapping = Snapping(self.item_part.content) if self.item_part else None
        self.unlimiter = Unlimiter(file)
        kinds = (self.kind, GbxBlock.Block, GbxItem.ItemPlacement)
        self.lists = {
            name: _as_columns(self.records(name), kind) for name, kind in zip(LISTS, kinds, strict=True)
        }
        """As they were loaded, and in step with the tables until the first edit."""
        for name in ("blocks", "items") if self.kind is GbxBlock.Placement else ("items",):
            self._require_places(name)
        self.carried = Carried(file, self.lists, self.errors)

    def _part(self, cls: type[N], name: str) -> N | None:
        try:
            return self.file.find(cls)
        except ParseError as error:
            self.errors[name] = error.with_traceback(None)
            return None

    def records(self, name: str) -> Any:
        """A list as the tree has it."""
        if name == "items":
            return self.item_part.content.item_list.items if self.item_part else []
        part = self.layout if name == "blocks" else self.baked_part
        if isinstance(part, GbxBlock.NodeLayout):
            return [target(ref) or ref for ref in part.blocks]
        return part.block_list.blocks if part else []

    def _require_places(self, name: str) -> None:
        """An item, or a block of TrackMania 1.0, is a node, which may lack the chunk that places it."""
        if bare := next((rest for rest in self.lists[name].distinct() if rest.holder is None), None):
            at, traced = self.lists[name].rests.index(bare), self.file.traced()
            part: Any = traced.find(GbxItem.Items if name == "items" else GbxBlock.NodeLayout)
            holder, path = (part.content.item_list, "content.item_list.") if name == "items" else (part, "")
            offset = holder._io.base + holder._debug[name]["arr"][at]["start"]
            cause = "no chunk gives its name and place"
            raise traced.under(part, ParseError(cause, f"{path}{name}[{at}]", offset, holder._io.name))

    def refusal(self, name: str) -> WriteError | None:
        """Why nothing can be put in a list."""
        part = {"baked_blocks": self.baked_part, "items": self.item_part}.get(name, self.layout)
        return None if part and self.layout else WriteError("this map's game has none", name)

    def unreadable(self) -> list[ParseError]:
        return [*self.errors.values(), *self.carried.errors.values(), *filter(None, [self.unlimiter.error])]
