"""Saves a map: numbers its layers, points and data blocks, and calls the generated writers.

Saving changes no model. Whatever was not edited keeps its number, its id and its stored bytes.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence, Set
from copy import copy
from itertools import accumulate
from typing import Any

from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile as Datafile
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._data_blocks import BlockBuffer
from mapksy.teeworlds._datafile import EMPTY_BLOCK, LoadedFile, new_block, new_item, write_datafile
from mapksy.teeworlds._envelopes import PointTable
from mapksy.teeworlds._item_nodes import NUMBERED, TABLES, Body, Kind, fields_of, set_version, versions_of
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import TileLayer
from mapksy.teeworlds._opaque_flags import OpaqueFlags


class _Draft:
    """A copy of an item that the writer may change. `index` is its index in the loaded file, or None."""

    def __init__(self, body: Body, index: int | None = None, model: Item | None = None) -> None:
        self.body: Any = copy(body)
        if isinstance(self.body, TeeworldsLayer):
            self.body.body = copy(self.body.body)
        if model:
            model._require_all_writes()
        self.index, self.model, self.buffers = index, model, model._all_buffers() if model else {}


def empty_map() -> bytes:
    """Returns a file with a version item, and an info item, without which the InfClass server crashes."""
    bodies = {Kind.version: blank(TeeworldsItems.Version), Kind.info: blank(TeeworldsItems.Info)}
    return write_datafile(
        [(kind, [new_item(kind, 0, tree.serialize(body))]) for kind, body in bodies.items()], []
    )


def write(content: MapContent, tidy: bool = False) -> bytes:
    """Returns the map as a file. `tidy` also corrects wrong sizes and ids, and drops unused blocks."""
    return _Writer(content, tidy).write()


def saved_models(content: MapContent) -> list[Item | None]:
    """Returns the model of each item of the file that `write` gives, or None for an item without a model."""
    return [draft.model for _, _, drafts in _Writer(content, tidy=False).arrange() for draft in drafts]


class _Writer:
    def __init__(self, content: MapContent, tidy: bool) -> None:
        self._content, self._tidy = content, tidy
        self._loaded = loaded = content.loaded
        self._lists = {kind: [_Draft(loaded.bodies[at], at) for at in loaded.indices(kind)] for kind in Kind}
        self._lists |= {kind: self._drafts(content.resources[kind]) for kind in (Kind.info, *NUMBERED)}
        self._lists[Kind.group] = self._drafts(content.groups)
        if not (tidy or loaded.indices(Kind.info) or any(self._lists[Kind.info][0].buffers.values())):
            self._lists[Kind.info] = []
        if tidy:
            self._lists[Kind.version] = [_Draft(blank(TeeworldsItems.Version))]

    def _drafts(self, items: Iterable[Item]) -> list[_Draft]:
        return [_Draft(one._node, one._index if one._loaded is self._loaded else None, one) for one in items]

    def arrange(self) -> list[tuple[int, Kind, list[_Draft]]]:
        """Returns the items to write, in sections of one type id."""
        if not self._loaded.is_map and any(self._lists[kind] for kind in Kind if kind != Kind.unknown):
            raise WriteError("this datafile holds no modern map, so nothing can be added to it")
        self._number_layers()
        self._number_points()
        self._even_out_versions()
        return self._sections()

    def write(self) -> bytes:
        sections = self.arrange()
        self._update_opaque_flags()
        blocks = self._number_blocks([draft for _, _, drafts in sections for draft in drafts])
        items = [(type_id, self._items(type_id, kind, some)) for type_id, kind, some in sections]
        return write_datafile(items, blocks, None if self._tidy else self._loaded.file)

    def _update_opaque_flags(self) -> None:
        flags = OpaqueFlags(self._content.resources)
        for draft in self._lists[Kind.layer]:
            layer = draft.model
            if isinstance(layer, TileLayer) and not layer._fields.flags and (buffer := flags.updated(layer)):
                draft.buffers["tiles_block"] = buffer

    def _is_as_loaded(self, item: Item) -> bool:
        buffers = filter(None, item._all_buffers().values())
        is_same = tree.serialize(_Draft(item._node).body) == self._loaded.file.items[item._index].body
        return is_same and all(buffer.is_as_stored() for buffer in buffers)

    def _number_layers(self) -> None:
        """Lists the layers group by group, unless the groups still have the layers that they were loaded with."""
        content, lists = self._content, self._lists
        layers = content.all_layers()
        is_same = [(group, group._layers) for group in content.groups] == content.loaded_groups
        if is_same and not self._tidy and len(layers) == sum(content.group_counts.values()):
            shared = (layer for layer in layers if content.group_counts[layer._index] > 1)
            if all(map(self._is_as_loaded, shared)):
                by_index = {layer._index: layer for layer in layers}
                lists[Kind.layer] = self._drafts(by_index[at] for at in sorted(by_index))
                return
        lists[Kind.layer], seen = self._drafts(layers), set[int | None]()
        for draft, layer in zip(lists[Kind.layer], layers, strict=True):
            if draft.index is not None and draft.index in seen:  # DDNet refuses two layers on one block.
                draft.buffers = layer.copy()._all_buffers()
            seen.add(draft.index)
        firsts = accumulate((len(group._layers) for group in content.groups), initial=0)
        for draft, group, first in zip(lists[Kind.group], content.groups, firsts, strict=False):
            draft.body.first, draft.body.count = first, len(group._layers)
        self._follow_owners()

    def _follow_owners(self) -> None:
        """Updates the editor's items that refer by position: automappers to layers, and extensions to groups."""
        content, lists = self._content, self._lists
        places = {
            one: (at, place)
            for at, group in enumerate(content.groups)
            for place, one in enumerate(group._layers)
        }
        owners = {
            (at, place): one
            for at, (_, some) in enumerate(content.loaded_groups)
            for place, one in enumerate(some)
        }
        for draft in list(lists[Kind.automapper]):
            rule = draft.body
            owner = (
                owners.get((rule.group, rule.layer)) if isinstance(rule, TeeworldsItems.Automapper) else None
            )
            if owner in places:
                rule.group, rule.layer = places[owner]
                if self._tidy and not 0 <= rule.config < 0x10000:  # Leftover memory, which twmap refuses.
                    rule.config = -1
            elif owner or self._tidy:
                lists[Kind.automapper].remove(draft)
        old = [group for group, _ in content.loaded_groups]
        if lists[Kind.group_extension] and content.groups != old:
            extensions = dict(zip(old, lists[Kind.group_extension], strict=False))
            lists[Kind.group_extension] = [
                extensions.get(group)
                or _Draft(
                    blank(TeeworldsItems.GroupExtension, parallax_zoom=min(max(*group.parallax, 0), 100))
                )
                for group in content.groups
            ]

    def _number_points(self) -> None:
        """Rebuilds the table of envelope points, if an envelope has changed."""
        envelopes = self._content.resources[Kind.envelope]
        drafts = self._lists[Kind.envelope]
        old = PointTable.of(self._loaded)
        is_wide = any(one._node.has_wide_points for one in envelopes)
        is_same = self._has_loaded_order(Kind.envelope, drafts) and is_wide == old.is_wide
        if is_same and not self._tidy and all(one._has_stored_points() for one in envelopes):
            return
        contents, first = [one._points().used() for one in envelopes], 0
        for draft, content in zip(drafts, contents, strict=True):
            draft.body.first = first
            draft.body.count = len(content) // dtype(TeeworldsEnvelope.WidePoint).itemsize
            first += draft.body.count
            if is_wide:
                set_version(draft.body, max(draft.body.version, since(TeeworldsEnvelope, "has_wide_points")))
        for kind, body in zip(TABLES, old.with_points(b"".join(contents), is_wide)[:2], strict=True):
            stored = self._lists[kind]
            is_kept = body or (stored and kind == Kind.points)
            stored[:1] = [_Draft(body, stored[0].index if stored else None)] if is_kept else []

    def _even_out_versions(self) -> None:
        """Gives all items of a kind one version if the file did. Some readers require that, though no game does."""
        bodies = [draft.body for kind in (*NUMBERED, Kind.group, Kind.layer) for draft in self._lists[kind]]
        newest = {
            cls: max(versions)
            for cls, versions in versions_of(bodies).items()
            if len(versions) > 1 and len(self._loaded.versions.get(cls, ())) <= 1
        }
        if TeeworldsLayer.TileLayer in newest:  # Whether a layer has runs was decided when it was added.
            newest[TeeworldsLayer.TileLayer] = since(TeeworldsLayer.TileLayer, "has_runs") - 1
        for fields in map(fields_of, bodies):
            if hasattr(fields, "version") and fields.version < newest.get(type(fields), fields.version):
                set_version(fields, newest[type(fields)])

    def _sections(self) -> list[tuple[int, Kind, list[_Draft]]]:
        """Keeps the stored order of the types, inserts new types by number, and leaves out those that were emptied."""
        loaded, lists = self._loaded, self._lists
        sections: list[tuple[int, Kind, list[_Draft]]] = []
        emptied = {
            one.type_id
            for one in loaded.sections
            if one.kind != Kind.unknown and one.indices and not lists[one.kind]
        }
        lists[Kind.uuid_type] = [  # twmap refuses a UUID for a type without items.
            draft for draft in lists[Kind.uuid_type] if loaded.file.items[draft.index or 0].id not in emptied
        ]
        for type_id, kind, indices in loaded.sections:
            drafts = (
                [_Draft(loaded.bodies[at], at) for at in indices] if kind == Kind.unknown else lists[kind]
            )
            is_repeated = self._tidy and any(type_id == other for other, _, _ in sections)
            if (drafts and not is_repeated) or not (indices or self._tidy):
                sections.append((type_id, kind, drafts))
        type_ids = {kind: int(kind) for kind in Kind}
        if lists[Kind.handles] and not loaded.indices(Kind.handles):
            taken = {one.type_id for one in loaded.sections}
            taken |= {loaded.file.items[at].id for at in loaded.indices(Kind.uuid_type)}
            type_ids[Kind.handles] = self._handles_id = max(
                set(range(Kind.uuid_type)) - taken, default=Kind.handles
            )
            lists[Kind.uuid_type].append(_Draft(blank(TeeworldsItems.UuidType)))
        for kind in sorted(set(Kind) - {one.kind for one in loaded.sections} - {Kind.unknown}):
            if lists[kind]:
                insort(sections, (type_ids[kind], kind, lists[kind]), key=lambda one: one[0])
        return sections

    def _has_loaded_order(self, kind: Kind, drafts: list[_Draft]) -> bool:
        return [draft.index for draft in drafts] == list(self._loaded.indices(kind))

    def _items(self, type_id: int, kind: Kind, drafts: list[_Draft]) -> list[Datafile.Item]:
        keeps_ids = kind in (Kind.unknown, Kind.uuid_type) or (
            not self._tidy and self._has_loaded_order(kind, drafts)
        )
        if self._tidy and kind == Kind.unknown:  # A mod may rely on its ids, so they stay unless they repeat.
            keeps_ids = len({self._loaded.file.items[draft.index or 0].id for draft in drafts}) == len(drafts)
        items = []
        for position, draft in enumerate(drafts):
            old = None if draft.index is None else self._loaded.file.items[draft.index]
            item_id = position if not keeps_ids else old.id if old else self._handles_id
            body = draft.body if isinstance(draft.body, bytes) else tree.serialize(draft.body)
            items.append(new_item(type_id, item_id, body, None if self._tidy else old))
        return items

    def _number_blocks(self, drafts: Sequence[_Draft]) -> list[Datafile.Block]:
        """Assigns a block number to each buffer, and returns the blocks.

        An edited buffer keeps its number, unless another item still needs the stored block. New blocks go last.
        """
        loaded = self._loaded
        buffers = [buffer for draft in drafts for buffer in draft.buffers.values() if buffer]
        own = {
            buffer: buffer.block.number
            for buffer in buffers
            if buffer.block and buffer.block.context is loaded.context
        }
        as_stored = {buffer for buffer in buffers if buffer.is_as_stored()}
        places = {buffer: number for buffer, number in own.items() if buffer in as_stored}
        blocks, end = {number: buffer for buffer, number in places.items()}, loaded.file.num_blocks
        for buffer in buffers:
            if buffer not in places:
                is_free = buffer in own and own[buffer] not in blocks
                places[buffer], end = (own[buffer], end) if is_free else (end, end + 1)
                blocks[places[buffer]] = buffer
        kept = _blocks_without_owner(
            loaded, blocks.keys(), self._content.keeps_unused_blocks and not self._tidy
        )
        blocks |= kept
        as_stored.update(filter(BlockBuffer.is_as_stored, kept.values()))
        numbers = {place: number for number, place in enumerate(sorted(blocks))}
        for draft in drafts:
            fields = fields_of(draft.body)
            for name, found in draft.buffers.items():
                # A reference to a block that was missing must not lead to a new block.
                if found or 0 <= getattr(fields, name) < len(numbers):
                    setattr(fields, name, numbers[places[found]] if found else -1)
        return [self._block(blocks[place], blocks[place] in as_stored) for place in numbers]

    def _block(self, buffer: BlockBuffer, is_as_stored: bool) -> Datafile.Block:
        is_compressed = self._tidy or stores(self._loaded.file, "block_sizes")
        node = buffer.block.node if buffer.block and is_as_stored else None
        if node and node.is_compressed == is_compressed and (node.len_data or not self._tidy):
            return node
        data = buffer.block.inflate() if buffer.block and is_as_stored else buffer.encode()
        return new_block(data or bytes(self._tidy), is_compressed)


def _blocks_without_owner(loaded: LoadedFile, taken: Set[int], keeps_unused: bool) -> dict[int, BlockBuffer]:
    """Returns the blocks to save although no model refers to them, by number.

    Blocks that no known field ever used can be kept. Those of removed items are dropped, or are emptied if unknown
    content might rely on the numbering.
    """
    used, keeps_numbers = loaded.used_blocks(), loaded.has_unknown_content()
    buffers = {}
    for number in set(range(loaded.file.num_blocks)) - taken:
        if number in used and keeps_numbers:
            buffers[number] = BlockBuffer()
            buffers[number].put(EMPTY_BLOCK)
        elif number not in used and (keeps_numbers or keeps_unused):
            buffers[number] = BlockBuffer(loaded.block(number))
    return buffers
