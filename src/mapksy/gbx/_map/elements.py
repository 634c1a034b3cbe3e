"""A map's blocks and items in use. A list gets a table when it is opened, and `gather` puts edits back."""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from functools import cache, cached_property
from math import isfinite
from typing import Any, NamedTuple

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.spec_constants import newest, since
from mapksy.gbx._file.columns import Columns, Rest
from mapksy.gbx._file.text import FileRef
from mapksy.gbx._map import attachments, environments
from mapksy.gbx._map.blocks import FIRST_WITH_GHOSTS, FIRST_WITH_WAYPOINTS, GHOST, Block
from mapksy.gbx._map.element_chunks import LISTS
from mapksy.gbx._map.element_lists import ElementList
from mapksy.gbx._map.items import NO_CELL, Item
from mapksy.gbx._map.loaded import BLOCK_COLUMNS, Loaded
from mapksy.gbx._map.tables import Home, Table
from mapksy.gbx._map.values import Int3, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

_FIRST_SHIFTED = since(GbxBlock.Block, "is_shifted")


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
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.opened: dict[str, Table] = {}
        """The tables that are in use, by the name of the map's list."""

    def table(self, name: str) -> Table:
        if name not in self.opened:
            if name == "unlimiter_blocks":
                records = Columns.of([Rest(one, one) for one in self.loaded.unlimiter.blocks], BLOCK_COLUMNS)
            else:
                records = self.loaded.lists[name]
            columns = (
                records.fields | self.loaded.carried.columns(name, len(records)) | {"rest": records.rests}
            )
            self.opened[name] = Table(self._home(name), self.loaded.file, columns)
        return self.opened[name]

    @property
    def tables(self) -> dict[str, Table]:
        return {name: self.table(name) for name in ("unlimiter_blocks", *LISTS)}

    def members(self, name: str) -> ElementList[Any]:
        """It raises for a list that cannot be had."""
        loaded = self.loaded
        if error := loaded.unlimiter.error if name == "unlimiter_blocks" else loaded.errors.get(name):
            raise copy(error)
        return ElementList(self.table(name), Item if name == "items" else Block, loaded.refusal(name))

    @cached_property
    def _common(self) -> Home:
        """Made with the first table, and so before any edit of one."""
        file, layout, blocks = self.loaded.file, self.loaded.layout, self.loaded.lists["blocks"]
        version, collection = getattr(layout, "version", 0), layout.ident.collection if layout else None
        environment = environments.environment(collection) if collection else None
        size = environments.cell_size(environment)
        # The first maps of ManiaPlanet have a place for waypoints, but store none.
        by_name = version < FIRST_WITH_WAYPOINTS or (
            not file.is_trackmania_2020
            and not any(hasattr(rest.holder, "waypoint") for rest in blocks.distinct())
            and any(attachments.kind_of_name(slot.value) for slot in set(blocks.fields["name"]))
        )
        return Home(
            self.loaded.kind,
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
        loaded, common = self.loaded, self._common
        own: dict[str, Any] = {}
        if name == "blocks":
            own["shift"] = int(common.version >= _FIRST_SHIFTED)
            own["names_bring_waypoints"] = not common.names_tell_waypoints
        elif name == "baked_blocks":
            version = loaded.baked_part.block_version if loaded.baked_part else newest(GbxBlock.Layout)
            own.update(kind=GbxBlock.Block, version=version, shift=1, names_tell_waypoints=False)
        elif name == "items":
            rests = loaded.lists["items"].rests
            version = rests[0].holder.version if rests else (loaded.item_part or _no_items()).item_version
            own.update(kind=GbxItem.ItemPlacement, version=version)
            own.update(names_tell_waypoints=False, names_bring_waypoints=True)
        return common._replace(lacks=self.loaded.carried.lacks(name), **own)

    def _ground(self, environment: str | int | None, size: Int3) -> int:
        """The layer of cells at 0 metres. The map stores it in Stadium only, but elsewhere its items show it."""
        with suppress(ParseError):
            if stored := getattr(self.loaded.file.find(GbxMapScene.DecorationHeight), "base_height", 0):
                return max(stored, 0)
        items = self.loaded.lists["items"]
        heights = zip(items.column("cell_y"), items.column("y"), strict=True)
        layers = [cell - int(y // size.y) for cell, y in heights if cell != NO_CELL.y and isfinite(y)]
        return sorted(layers)[len(layers) // 2] if layers else environments.ground_layer(environment)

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
        return list(dict.fromkeys(slot.value for slot in dict.fromkeys(self.table("blocks").listed("name"))))

    def item_models(self) -> list[tuple[str, str]]:
        """With their authors."""
        table = self.table("items")
        slots = dict.fromkeys(zip(table.listed("model"), table.listed("author"), strict=True))
        return list(dict.fromkeys((model.value, author.value) for model, author in slots))

    def gather(self) -> None:
        """Makes the chunks agree with the tables. It can be done any number of times."""
        if not self.is_edited:
            return
        self.follow()
        loaded = self.loaded
        loaded.carried.collect(self.tables)
        if isinstance(loaded.layout, GbxBlock.NodeLayout):
            loaded.layout.blocks = [blank(GbxBlock.Ref, node=one) for one in self._listed("blocks")]
        elif loaded.layout:
            loaded.layout.block_list.blocks = self._listed("blocks")
        if loaded.baked_part:
            loaded.baked_part.block_list.blocks = self._listed("baked_blocks")
        if loaded.item_part:
            loaded.item_part.content.item_list.items = self._listed("items")
        table = self.table("unlimiter_blocks")
        loaded.unlimiter.replace(Columns({name: table.columns[name] for name in BLOCK_COLUMNS}, table.rest))

    def _listed(self, name: str) -> Any:
        table, old = self.table(name), self.loaded.lists[name]
        made = Columns({one: table.listed(one) for one in old.fields}, table.listed("rest"), old.forms)
        is_versioned = table.home.kind is GbxBlock.Block
        if is_versioned and any(rest.holder.version != table.home.version for rest in set(made.rests)):
            raise WriteError("a block is of the version that the list had before its tree was edited", name)
        return made if old.forms else list(made)

    def follow(self) -> None:
        """Makes the chunks that refer to blocks and items by their index agree with the tables."""
        blocks, items = self.table("blocks"), self.table("items")
        moves = blocks.moves()
        is_in_place = moves == list(range(len(moves)))
        if self.loaded.snapping:
            self.loaded.snapping.follow(moves, items.moves(), len(items.order))
        elif "items" in self.loaded.errors and not is_in_place:
            cause = self.loaded.errors["items"].cause
            raise WriteError(f"the items may refer to blocks by their order, but {cause}", "blocks")
        self.loaded.unlimiter.follow(moves, not is_in_place or len(moves) != len(blocks.order))
