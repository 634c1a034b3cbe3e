"""A map's tree: the datafile with its items parsed, and their references turned into links."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.streams import Context
from mapksy._limits import Limits
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._items import Item, Kind, block_fields, parse_body
from mapksy.teeworlds._parts import Block, Part
from mapksy.teeworlds._points import Points, Table

_REQUIRED = {
    Kind.image: TeeworldsItems.Image,
    Kind.envelope: TeeworldsEnvelope,
    Kind.group: TeeworldsItems.Group,
    Kind.layer: TeeworldsLayer,
    Kind.sound: TeeworldsItems.Sound,
}
_OPTIONAL = {
    Kind.version: TeeworldsItems.Version,
    Kind.info: TeeworldsItems.Info,
    Kind.uuid_type: TeeworldsItems.UuidType,
    Kind.automapper: TeeworldsItems.Automapper,
    Kind.group_extension: TeeworldsItems.GroupExtension,
}
"""The games do without these, so one that is too short stays bytes."""
_FIXED = {int(kind): kind for kind in Kind if Kind.version <= kind <= Kind.uuid_type}
_MAX_SHARERS = 16
"""Real maps share a layer between two groups at most. Without a bound, a small file could list millions."""


class Section(NamedTuple):
    """The items of one type, as they were loaded."""

    type_id: int
    kind: Any
    items: tuple[Item, ...]


class Store:
    """`items` holds the lists that are edited. A layer belongs to its group, and the rest says what was loaded."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.context = Context(limits)
        self.datafile = file = tree.parse(TeeworldsDatafile, data, limits)
        self.blocks = [
            Block(block, number, file.blocks_start + offset, self.context)
            for number, (block, offset) in enumerate(zip(file.blocks, file.block_offsets, strict=True))
        ]
        self.is_map = any(one.type_id == Kind.version and one.count for one in file.item_types)
        self.too_short: list[Item] = []
        with tree.paused_collector:
            self.sections = self._read_sections()
        self.loaded: dict[Any, tuple[Item, ...]] = dict.fromkeys(Kind, ())
        self.loaded |= {one.kind: one.items for one in self.sections if one.kind != Kind.unknown}
        self.items = {kind: list(items) for kind, items in self.loaded.items()}
        self.versions = item_versions(item for kind in _REQUIRED for item in self.loaded[kind])
        self.spare_blocks = self._link_blocks()
        self.spare_layers = self._link_layers()
        self.table = self._link_points()

    def _read_sections(self) -> list[Section]:
        ranges = list(self._ranges())
        kinds = dict(_FIXED) if self.is_map else {}
        for item in next((items for type_id, items in ranges if kinds.get(type_id) == Kind.uuid_type), ()):
            self._parse(item, Kind.uuid_type)
            if item.content and item.content.kind not in kinds.values():
                kinds.setdefault(item.head.id, item.content.kind)
        sections = [Section(type_id, kinds.pop(type_id, Kind.unknown), items) for type_id, items in ranges]
        for section in sections:
            for item in section.items if section.kind != Kind.uuid_type else ():
                self._parse(item, section.kind)
        return sections

    def _ranges(self) -> Iterator[tuple[int, tuple[Item, ...]]]:
        file, first = self.datafile, 0
        items = tuple(
            Item(None, head.body, head, index, file.items_start + offset + head.body_start)
            for index, (head, offset) in enumerate(zip(file.items, file.item_offsets, strict=True))
        )
        for entry in file.item_types:
            if entry.first != first:
                break
            yield entry.type_id, items[first : first + entry.count]
            first += entry.count
        else:
            if first == len(items):
                return
        cause = f"the item types do not cover the {len(items)} items in order, each once"
        raise ParseError(cause, "datafile.item_types", file.item_types_start)

    def _parse(self, item: Item, kind: Any) -> None:
        if cls := _REQUIRED.get(kind) or _OPTIONAL.get(kind):
            try:
                item.content = parse_body(cls, item.body, item.offset)
            except ParseError as error:
                if kind in _REQUIRED:
                    field = f"datafile.items[{item.index}].{error.field}"
                    raise ParseError(f"{kind.name} item: {error.cause}", field, error.offset) from None
                self.too_short.append(item)

    def _link_blocks(self) -> list[Part]:
        """Returns a part for each block that no known field refers to."""
        used = set()
        for item in (item for section in self.sections for item in section.items):
            fields = item.fields
            for name in block_fields(fields):
                number = getattr(fields, name)
                used.add(number)
                expanded = fields.num_tiles if getattr(fields, "has_runs", False) else None
                item.parts[name] = (
                    Part(self.blocks[number], expanded) if 0 <= number < len(self.blocks) else None
                )
        return [Part(block) for block in self.blocks if block.number not in used]

    def _link_layers(self) -> list[Item]:
        """Returns the layers that are in no group."""
        groups, sharers = self.loaded[Kind.group], Counter[Item]()
        for group in groups:
            group.layers = self.loaded_layers(group)
            sharers.update(group.layers)
            if any(sharers[layer] > _MAX_SHARERS for layer in group.layers):
                cause = f"a layer is in more than {_MAX_SHARERS} groups"
                raise ParseError(cause, f"datafile.items[{group.index}].first", group.offset)
        for extension, group in zip(self.loaded[Kind.group_extension], groups, strict=False):
            extension.subject = (group,)
        for item in self.loaded[Kind.automapper]:
            rule = item.content
            if rule and 0 <= rule.group < len(groups) and 0 <= rule.layer < len(groups[rule.group].layers):
                item.subject = (groups[rule.group], groups[rule.group].layers[rule.layer])
        return [layer for layer in self.loaded[Kind.layer] if layer not in sharers]

    def loaded_layers(self, group: Item) -> list[Item]:
        return list(self.loaded[Kind.layer][_span(group)])

    def _link_points(self) -> Table:
        points, handles = (
            self.loaded[kind][0].body if self.loaded[kind] else b"" for kind in (Kind.points, Kind.handles)
        )
        table = Table(points, handles, any(one.content.has_wide_points for one in self.loaded[Kind.envelope]))
        for envelope in self.loaded[Kind.envelope]:
            envelope.points = Points(table, _span(envelope), self.context)
        return table

    def all_layers(self) -> list[Item]:
        """Each layer once, those in no group too."""
        grouped = (layer for group in self.items[Kind.group] for layer in group.layers)
        return list(dict.fromkeys((*grouped, *self.spare_layers)))

    def has_unknown_content(self) -> bool:
        """Whether something that mapksy cannot read may refer to blocks by their numbers."""
        return any(
            not item.is_understood
            for section in self.sections
            if section.kind not in (Kind.points, Kind.handles)
            for item in section.items
        )


def item_versions(items: Iterable[Item]) -> dict[type, set[int]]:
    """The versions in use, by the class of the items' fields."""
    versions: dict[type, set[int]] = {}
    for item in items:
        if hasattr(item.fields, "version"):
            versions.setdefault(type(item.fields), set()).add(item.fields.version)
    return versions


def _span(item: Item) -> slice:
    """A group's layers or an envelope's points. What lies outside the list is left out."""
    return slice(max(item.content.first, 0), max(item.content.first + item.content.count, 0))
