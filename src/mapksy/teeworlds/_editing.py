"""Edits through the specs' own tree."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import stores
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._datafile import lay_out, new_block, new_head
from mapksy.teeworlds._item_nodes import NUMBERED, Kind, block_fields, fields_of
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._saving import Writer
from mapksy.teeworlds._text import LONG_NAME, NAME

_LISTED = (*NUMBERED, Kind.group, Kind.layer)


@contextmanager
def editing(content: MapContent, data: bytes) -> Iterator[TeeworldsMap]:
    """The tree is a copy, so the map changes only once the result has loaded."""
    limits, writer = content.loaded.context.limits, Writer(content)
    writer.write()
    root = tree.parse(TeeworldsMap, data, limits, stock=True)
    old = tree.parse(TeeworldsDatafile, data, limits)
    models, order = dict(zip(root.datafile.items, writer.models, strict=True)), _order(root)
    yield root
    if _order(root) != order:
        raise WriteError(
            "add, remove and move images, envelopes, sounds, groups and layers through the map's lists"
        )
    try:
        edited = MapContent(_write(root, old), limits)
        heads = (entry.item for section in root.sections for entry in section.entries)
        reused = {at: model for at, head in enumerate(heads) if (model := models.get(head))}
        unchanged = {head.body for head in old.items}
        for item in (*edited.all_layers(), *(one for kind in NUMBERED for one in edited.resources[kind])):
            if edited.loaded.file.items[item._index].body not in unchanged:
                _require_readable(item, reused[item._index])
    except ParseError as error:
        raise WriteError(error.cause, error.field) from None
    edited.loaded.context.inflated = 0
    content.read(edited.loaded, reused)


def _order(root: TeeworldsMap) -> list[object]:
    """What others refer to by position, and the tables that follow from `sections`."""
    listed = (entry.item for section in root.sections if section.kind in _LISTED for entry in section.entries)
    return [*root.datafile.item_types, *root.datafile.items, *listed]


def _require_readable(item: Item, old: Item) -> None:
    for name, value in item.to_dict().items():
        if isinstance(value, dict) and "error" in value and "error" not in str(old.to_dict().get(name)):
            raise WriteError(value["error"], name)


def _write(root: TeeworldsMap, old: TeeworldsDatafile) -> bytes:
    file, sections = root.datafile, []
    stored = {head: one.body for head, one in zip(file.items, old.items, strict=True)}
    for at, section in enumerate(root.sections):
        heads = []
        for place, entry in enumerate(section.entries):
            body = entry.item.body
            try:
                if not isinstance(opened := vars(entry).get("_m_body", b""), bytes):
                    _store_views(opened, file)
                    body = written if (written := tree.serialize(opened)) != stored.get(entry.item) else body
            except WriteError as error:
                raise WriteError(error.cause, f"sections[{at}].entries[{place}].body.{error.field}") from None
            heads.append(new_head(section.range.type_id, entry.item.id, body))
        sections += [(section.range.type_id, heads)] if heads or not section.range.count else []
    is_compressed = stores(file, "block_sizes")
    blocks = [
        one if one.is_compressed == is_compressed else new_block(one.data, is_compressed)
        for one in file.blocks
    ]
    return lay_out(sections, blocks, file)


def _store_views(body: Any, file: TeeworldsDatafile) -> None:
    """Packs a name that was set as text, and puts the tiles, quads or sources that were opened into their block."""
    fields: Any = fields_of(body)
    if isinstance(name := getattr(fields, "__dict__", {}).get("name"), str):
        fields.name = (LONG_NAME if "channels" in fields._ksy.fields else NAME).store(name)
    if not isinstance(body, TeeworldsLayer) or isinstance(fields, bytes):
        return
    for view in fields._ksy.views:
        if isinstance(records := vars(fields).get(f"_m_{view}"), list):
            number, data = getattr(fields, block_fields(fields)[-1]), b"".join(map(tree.serialize, records))
            if (count := f"num_{view.removeprefix('old_')}") in fields._ksy.fields:
                setattr(fields, count, len(records))
            elif not fields.has_runs and len(records) != fields.width * fields.height:
                raise WriteError(f"{len(records)} tiles do not fill {fields.width} by {fields.height}", view)
            if not file.blocks[number].data.startswith(data):
                file.blocks[number] = new_block(data, file.blocks[number].is_compressed)
