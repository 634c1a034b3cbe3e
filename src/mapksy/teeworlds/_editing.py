"""`Map.edit()`: writes the edited tree to a file, and loads that file into the existing models."""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import stores
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._datafile import EMPTY_BLOCK, LoadedFile, new_block, new_item, write_datafile
from mapksy.teeworlds._item_nodes import NUMBERED, Kind, block_fields, fields_of
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._saving import saved_models
from mapksy.teeworlds._text import LONG_NAME, NAME

_LISTED = (*NUMBERED, Kind.group, Kind.layer)


@contextmanager
def editing(content: MapContent, data: bytes) -> Iterator[TeeworldsMap]:
    """Yields the tree of `data`, which is the saved map. The map changes only after the result has been validated."""
    limits = content.limits
    root, before = tree.parse(TeeworldsMap, data, limits, stock=True), LoadedFile(data, limits)
    models, order = dict(zip(root.datafile.items, saved_models(content), strict=True)), _order(root)
    yield root
    if _order(root) != order:
        raise WriteError(
            "add, remove and move images, envelopes, sounds, groups and layers through the map's lists"
        )
    try:
        edited = MapContent(_write(root, before.file), limits)
        if dropped := before.used_blocks() - edited.loaded.used_blocks():
            edited = MapContent(_write(root, before.file, dropped), limits)
        entries = (entry for section in root.sections for entry in section.entries)
        reused = {at: model for at, entry in enumerate(entries) if (model := models.get(entry.item))}
        unchanged = {item.body for item in before.file.items}
        for item in (*edited.all_layers(), *(one for kind in NUMBERED for one in edited.resources[kind])):
            if edited.loaded.file.items[item._index].body not in unchanged:
                _require_readable(item, reused[item._index])
    except ParseError as error:
        raise WriteError(error.cause, error.field) from None
    edited.loaded.context.inflated = 0
    content.read(edited.loaded, reused)


def _order(root: TeeworldsMap) -> list[object]:
    """Returns the entries that the tree must keep in place: those referred to by index, and the derived tables."""
    listed = (entry.item for section in root.sections if section.kind in _LISTED for entry in section.entries)
    return [*root.datafile.item_types, *root.datafile.items, *listed]


def _require_readable(item: Item, old: Item) -> None:
    """Raises `WriteError` if the edit has made an attribute unreadable."""
    for name, value in item.to_dict().items():
        if isinstance(value, dict) and "error" in value and "error" not in str(old.to_dict().get(name)):
            raise WriteError(value["error"], name)


def _write(root: TeeworldsMap, old: TeeworldsDatafile, dropped: Container[int] = ()) -> bytes:
    """Writes the tree. The `dropped` blocks, which nothing refers to any more, are emptied."""
    file, sections = root.datafile, []
    stored = {head: one.body for head, one in zip(file.items, old.items, strict=True)}
    for at, section in enumerate(root.sections):
        items = []
        for place, entry in enumerate(section.entries):
            body = entry.item.body
            try:
                if not isinstance(opened := vars(entry).get("_m_body", b""), bytes):
                    _store_views(opened, file)
                    body = written if (written := tree.serialize(opened)) != stored.get(entry.item) else body
            except WriteError as error:
                raise WriteError(error.cause, f"sections[{at}].entries[{place}].body.{error.field}") from None
            items.append(new_item(section.range.type_id, entry.item.id, body))
        sections += [(section.range.type_id, items)] if items or not section.range.count else []
    is_compressed = stores(file, "block_sizes")
    blocks = list(file.blocks)
    for number, block in enumerate(blocks):
        if number in dropped or block.is_compressed != is_compressed:
            blocks[number] = new_block(EMPTY_BLOCK if number in dropped else block.data, is_compressed)
    return write_datafile(sections, blocks, file)


def _store_views(body: Any, file: TeeworldsDatafile) -> None:
    """Packs a name that was set as text, and stores opened tiles, quads or sources in their data block."""
    fields: Any = fields_of(body)
    if isinstance(name := getattr(fields, "__dict__", {}).get("name"), str):
        fields.name = (LONG_NAME if "channels" in fields._ksy.fields else NAME).store(name)
    if not isinstance(body, TeeworldsLayer) or isinstance(fields, bytes):
        return
    for view in fields._ksy.views:
        if isinstance(records := vars(fields).get(f"_m_{view}"), list):
            number, data = getattr(fields, block_fields(fields)[-1]), b"".join(map(tree.serialize, records))
            is_same = file.blocks[number].data.startswith(data)
            if (count := f"num_{view.removeprefix('old_')}") in fields._ksy.fields:
                is_same &= len(records) >= getattr(fields, count)
                setattr(fields, count, len(records))
            elif not fields.has_runs and len(records) != fields.width * fields.height:
                raise WriteError(f"{len(records)} tiles do not fill {fields.width} by {fields.height}", view)
            if not is_same:
                file.blocks[number] = new_block(data or EMPTY_BLOCK, file.blocks[number].is_compressed)
