"""A map's blocks and items.

Loading only checks that the chunks agree. The tables are made when a list is first used, and after an edit `gather`
makes the chunks again from them.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from functools import cache, cached_property
from math import isfinite
from typing import Any, NamedTuple, TypeVar

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.facts import newest, since
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy.gbx._engine.chunks import content, first, is_newer, type_of
from mapksy.gbx._engine.columns import Columns, Rest
from mapksy.gbx._engine.links import target
from mapksy.gbx._engine.text import FileRef
from mapksy.gbx._map import attachments, environments
from mapksy.gbx._map.blocks import COLUMNS as _OF_BLOCKS
from mapksy.gbx._map.blocks import FIRST_WITH_GHOSTS, FIRST_WITH_WAYPOINTS, GHOST, Block
from mapksy.gbx._map.carried import LISTS, Carried
from mapksy.gbx._map.element_lists import ElementList
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.indices import Snapping, Unlimiter
from mapksy.gbx._map.items import COLUMNS as _OF_ITEMS
from mapksy.gbx._map.items import NO_CELL, Item
from mapksy.gbx._map.tables import Home, Table
from mapksy.gbx._map.values import Int3, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

N = TypeVar("N", bound=AnyNode)

_ESSENTIAL = [cls._ksy.path for cls in (GbxItem.Items, GbxBlock.BakedBlocks, GbxBlock.FreeBlocks)]
_FIRST_SHIFTED = since(GbxBlock.Block, "is_shifted")


def _as_columns(records: Any, kind: type[AnyNode]) -> Columns[Any]:
    if isinstance(records, Columns):
        return records
    names = _OF_ITEMS if kind is GbxItem.ItemPlacement else _OF_BLOCKS
    return Columns.of([Rest.of(record, kind) for record in records], names)


@cache
def _no_items() -> GbxItem.Items:
    return blank(GbxItem.Items)


class Census(NamedTuple):
    """What other parts of a map repeat of its blocks and items."""

    has_ghost_blocks: bool
    files: list[FileRef]
    """Those of all skins."""
    checkpoints: list[tuple[Int3, Waypoint | None]]
    """With their stored cells."""


class Elements:
    def __init__(self, file: MapFile) -> None:
        self.file = file
        self.errors: dict[str, ParseError] = {}
        """The lists that cannot be had."""
        for body in map(content, file.body.chunks):
            if isinstance(body, Undecoded) and type_of(body) in _ESSENTIAL and not is_newer(body.partial):
                raise file.locate(body)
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
        self.opened: dict[str, Table] = {}
        """The tables that are in use, by the name of the map's list."""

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

    def _table(self, name: str) -> Table:
        if name not in self.opened:
            if name == "unlimiter_blocks":
                loaded = Columns.of([Rest(one, one) for one in self.unlimiter.blocks], _OF_BLOCKS)
            else:
                loaded = self.lists[name]
            columns = loaded.fields | self.carried.columns(name, len(loaded)) | {"rest": loaded.rests}
            self.opened[name] = Table(self._home(name), self.file, columns)
        return self.opened[name]

    @property
    def tables(self) -> dict[str, Table]:
        """All, also of lists that cannot be had."""
        return {name: self._table(name) for name in ("unlimiter_blocks", *LISTS)}

    def table(self, name: str) -> Table:
        if error := self.unlimiter.error if name == "unlimiter_blocks" else self.errors.get(name):
            raise copy(error)
        return self._table(name)

    def count(self, name: str) -> int | None:
        """None for a list that cannot be had."""
        if name in self.errors:
            return None
        return len(self.opened[name].order if name in self.opened else self.lists[name])

    def refusal(self, name: str) -> WriteError | None:
        """Why nothing can be put in a list."""
        part = {"baked_blocks": self.baked_part, "items": self.item_part}.get(name, self.layout)
        return None if part and self.layout else WriteError("this map's game has none", name)

    @cached_property
    def _common(self) -> Home:
        """Made with the first table, and so before any edit of one."""
        file, version, blocks = self.file, getattr(self.layout, "version", 0), self.lists["blocks"]
        collection = self.layout.ident.collection if self.layout else None
        environment = environments.environment(collection) if collection else None
        size = environments.cell_size(environment)
        # The first maps of ManiaPlanet have a place for waypoints, but store none.
        by_name = version < FIRST_WITH_WAYPOINTS or (
            not file.is_trackmania_2020
            and not any(hasattr(rest.holder, "waypoint") for rest in blocks.distinct())
            and any(attachments.kind_of_name(slot.value) for slot in set(blocks.fields["name"]))
        )
        return Home(
            self.kind,
            version,
            has_old_ids=file.has_old_ids,
            file_ref_version=file.file_ref_version,
            collection=collection,
            cell_size=size,
            ground=self._ground(environment, size),
            has_free_blocks=file.has(GbxBlock.FreeBlocks),
            names_tell_waypoints=by_name,
        )

    def _home(self, name: str) -> Home:
        common = self._common
        own: dict[str, Any] = {}
        if name == "blocks":
            own["shift"] = int(common.version >= _FIRST_SHIFTED)
            own["names_bring_waypoints"] = not common.names_tell_waypoints
        elif name == "baked_blocks":
            version = self.baked_part.block_version if self.baked_part else newest(GbxBlock.Layout)
            own.update(kind=GbxBlock.Block, version=version, shift=1, names_tell_waypoints=False)
        elif name == "items":
            rests = self.lists["items"].rests
            version = rests[0].holder.version if rests else (self.item_part or _no_items()).item_version
            own.update(kind=GbxItem.ItemPlacement, version=version)
            own.update(names_tell_waypoints=False, names_bring_waypoints=True)
        return common._replace(lacks=self.carried.lacks(name), **own)

    def _ground(self, environment: str | int | None, size: Int3) -> int:
        """The layer of cells at 0 metres. The map stores it in Stadium only, but elsewhere its items show it."""
        if stored := getattr(first(self.file.body, GbxMapScene.DecorationHeight), "base_height", 0):
            return max(stored, 0)
        items = self.lists["items"]
        heights = zip(items.column("cell_y"), items.column("y"), strict=True)
        layers = [cell - int(y // size.y) for cell, y in heights if cell != NO_CELL.y and isfinite(y)]
        return sorted(layers)[len(layers) // 2] if layers else environments.ground_layer(environment)

    def unreadable(self) -> list[ParseError]:
        return [*self.errors.values(), *self.carried.errors.values(), *filter(None, [self.unlimiter.error])]

    @property
    def is_edited(self) -> bool:
        return any(table.before is not None for table in self.opened.values())

    @property
    def is_reshaped(self) -> bool:
        """Whether an edit changed what the lightmap, the baked blocks and the validation depend on."""
        return any(table.is_reshaped for name, table in self.opened.items() if name != "baked_blocks")

    def census(self, as_loaded: bool = False) -> Census:
        tables = {name: (as_loaded and one.before) or one for name, one in self.tables.items()}
        blocks, files, checkpoints = tables["blocks"], dict[FileRef | None, None](), []
        for name, table in tables.items():
            members: ElementList[Any] = ElementList(table, Item if name == "items" else Block)
            with suppress(ParseError):  # `unreadable` has it.
                files |= {
                    file: None for skin in members._alike("skin")[1].values() if skin for file in skin[:3]
                }
            if name in ("blocks", "items"):
                found = members._of_kinds({WaypointKind.CHECKPOINT})
                checkpoints += [(one.cell if name == "items" else one.coord, one.waypoint) for one in found]
        has_ghosts = blocks.home.version >= FIRST_WITH_GHOSTS and any(
            map(GHOST.__and__, set(blocks.listed("flags")))
        )
        return Census(has_ghosts, list(filter(None, files)), checkpoints)

    def block_names(self) -> list[str]:
        """Each once, in the order of first use."""
        return list(dict.fromkeys(slot.value for slot in dict.fromkeys(self._table("blocks").listed("name"))))

    def item_models(self) -> list[tuple[str, str]]:
        """With their authors."""
        table = self._table("items")
        slots = dict.fromkeys(zip(table.listed("model"), table.listed("author"), strict=True))
        return list(dict.fromkeys((model.value, author.value) for model, author in slots))

    def gather(self) -> None:
        """Makes the chunks agree with the tables. It can be done any number of times."""
        if not self.is_edited:
            return
        self.follow()
        self.carried.collect(self.tables)
        if isinstance(self.layout, GbxBlock.NodeLayout):
            self.layout.blocks = [blank(GbxBlock.Ref, node=one) for one in self._listed("blocks")]
        elif self.layout:
            self.layout.block_list.blocks = self._listed("blocks")
        if self.baked_part:
            self.baked_part.block_list.blocks = self._listed("baked_blocks")
        if self.item_part:
            self.item_part.content.item_list.items = self._listed("items")
        table = self._table("unlimiter_blocks")
        self.unlimiter.replace(Columns({name: table.columns[name] for name in _OF_BLOCKS}, table.rest))

    def _listed(self, name: str) -> Any:
        table, loaded = self._table(name), self.lists[name]
        made = Columns({one: table.listed(one) for one in loaded.fields}, table.listed("rest"), loaded.forms)
        if table.home.kind is GbxBlock.Block and {one.holder.version for one in set(made.rests)} - {
            table.home.version
        }:
            raise WriteError("a block is of the version that the list had before its tree was edited", name)
        return made if loaded.forms else list(made)

    def follow(self) -> None:
        """Makes the chunks that refer to blocks and items by their index agree with the tables."""
        blocks, items = self._table("blocks"), self._table("items")
        moves = blocks.moves()
        is_in_place = moves == list(range(len(moves)))
        if self.snapping:
            self.snapping.follow(moves, items.moves(), len(items.order))
        elif "items" in self.errors and not is_in_place:
            cause = self.errors["items"].cause
            raise WriteError(f"the items may refer to blocks by their order, but {cause}", "blocks")
        self.unlimiter.follow(moves, not is_in_place or len(moves) != len(blocks.order))
