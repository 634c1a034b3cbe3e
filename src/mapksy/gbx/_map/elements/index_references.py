"""The chunks that refer to blocks and items by their index in a list.

Each class keeps the chunk as it was loaded. `update` rebuilds the chunk from that and from `Moves`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import N
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map import GbxMap

if TYPE_CHECKING:
    from mapksy.generated.gbx.gbx_unlimiter import GbxUnlimiter
    from mapksy.generated.gbx.gbx_unlimiter_legacy import GbxUnlimiterLegacy
    from mapksy.generated.gbx.gbx_unlimiter_scrambled import GbxUnlimiterScrambled

    _Tweaked = GbxUnlimiterLegacy | GbxUnlimiterScrambled.Content

Moves = list[int | None]
"""For each index that a loaded chunk can refer to, the index of that object now, or None if it was removed."""

_TARGET_COLUMNS = (
    "target_blocks",
    "target_items",
    "old_target_groups",
    "target_groups",
    "unknown_target_values",
)


def _moved(index: int, moves: Moves) -> int | None:
    """A value that is not an index of the list, such as -1, stays as it is."""
    return moves[index] if 0 <= index < len(moves) else index


def _moved_records(records: list[N], fields: tuple[str, ...], moves: Moves) -> list[N]:
    kept = []
    for record in records:
        indices = {name: _moved(getattr(record, name), moves) for name in fields}
        if None not in indices.values():
            kept.append(copy(record))
            kept[-1].__dict__.update(indices)
    return kept


class Attachment(NamedTuple):
    """An item that was snapped to a block or another item, so that the editor deletes them together."""

    item: int
    support_list: str
    """Either "blocks" or "items"."""
    support: int
    group: int | None
    """The group of snap points on the support. It is None for an item that was only placed on top of another."""


class Snapping:
    """The attachments of the items in chunk 040. An item whose support is removed stays, unattached."""

    def __init__(self, content: GbxItem.ItemsContent) -> None:
        self.content = content
        names = (*_TARGET_COLUMNS, "stacks", "item_targets")
        self.loaded = {name: getattr(content, name) for name in names if hasattr(content, name)}

    @staticmethod
    def attachments(columns: Mapping[str, Any]) -> Iterator[Attachment]:
        """The attachments in these fields of the chunk. An item that is snapped to the ground has none."""
        for one in columns.get("stacks", ()):
            if min(one.item, one.support) >= 0:
                yield Attachment(one.item, "items", one.support, None)
        groups = columns.get("target_groups") or columns.get("old_target_groups", [])
        for item, row in enumerate(columns.get("item_targets", ())):
            for name in ("blocks", "items") if 0 <= row < len(groups) else ():
                supports = columns.get(f"target_{name}", [])
                if row < len(supports) and supports[row] >= 0:
                    yield Attachment(item, name, supports[row], groups[row])

    def can_store(self, one: Attachment) -> bool:
        return ("stacks" if one.group is None else f"target_{one.support_list}") in self.loaded

    def add(self, attachments: Iterable[Attachment], item_count: int) -> None:
        """Adds attachments to the result of `update`. The next `update` removes them again."""
        content = self.content
        rows: dict[tuple[object, ...], int] = {}
        for one in attachments:
            if one.group is None:
                content.stacks.append(tree.node(GbxItem.Stack, support=one.support, item=one.item))
                continue
            if one[1:] not in rows:
                rows[one[1:]] = len(content.target_blocks)
                values = {f"target_{one.support_list}": one.support}
                values |= dict.fromkeys(("target_groups", "old_target_groups"), one.group)
                for name in self.loaded.keys() & _TARGET_COLUMNS:
                    getattr(content, name).append(values.get(name, -1))
            content.item_targets += [-1] * (item_count - len(content.item_targets))
            content.item_targets[one.item] = rows[one[1:]]

    def update(self, blocks: Moves, items: Moves, item_count: int) -> None:
        if "stacks" in self.loaded:
            self.content.stacks = _moved_records(self.loaded["stacks"], ("support", "item"), items)
        if "item_targets" not in self.loaded:
            return
        columns = {name: self.loaded[name] for name in _TARGET_COLUMNS if name in self.loaded}
        count, rows = len(columns["target_blocks"]), self.loaded["item_targets"]
        for name, moves in (("target_blocks", blocks), ("target_items", items)):
            if name in columns:
                columns[name] = [_moved(index, moves) for index in columns[name]]
        users = [(now, row) for now, row in zip(items, rows, strict=False) if now is not None]
        gone = set(rows) - {row for _, row in users}
        gone |= {row for column in columns.values() for row, value in enumerate(column) if value is None}
        numbers = {row: now for now, row in enumerate(row for row in range(count) if row not in gone)}
        for name, column in columns.items():
            setattr(self.content, name, [one for row, one in enumerate(column) if row not in gone])
        if len(rows) == len(items):
            self.content.item_targets = [-1] * item_count
            for now, row in users:
                self.content.item_targets[now] = numbers.get(row, -1) if 0 <= row < count else row
        elif rows and items != list(range(item_count)):
            raise WriteError(f"chunk 0x03043040 has {len(rows)} targets for {len(items)} items", "items")
        else:
            self.content.item_targets = list(rows)


def _scramble(data: bytes) -> bytes:
    """Scrambles or unscrambles the data. The spec gbx_unlimiter_scrambled documents the formula."""
    size = len(data)
    masks = (((size * (2 * size - at)) ^ 0xB3) + at * 3 % 127 for at in range(size))
    return bytes(
        (byte ^ (mask if at % 5 < 2 else ~mask)) & 0xFF
        for at, (byte, mask) in enumerate(zip(data, masks, strict=True))
    )


class Unlimiter:
    """The chunks of TMUnlimiter, a mod of Forever. Version 1 stores tweaks by block index, and 2 the blocks."""

    def __init__(self, chunks: MapFile) -> None:
        self._entries: list[GbxUnlimiter.PlacedBlock] = []
        self.error: ParseError | None = None
        """Why the blocks of TMUnlimiter 2 cannot be read."""
        self.refusal: str | None = None
        """Why no block can be added, moved or removed."""
        self._tweaks: list[tuple[_Tweaked, list[Any], GbxUnlimiterScrambled | None]] = []
        if legacy := getattr(chunks.find(GbxMap.MarkerOrUnlimiter), "unlimiter", None):
            self._tweaks.append((legacy, legacy.blocks, None))
        self._chunks = chunks
        try:
            for part in self._parts() if chunks.uses("gbx_unlimiter") else ():
                self._read_blocks(part)
        except ParseError as error:
            self.error = error
        if self.blocks or self.error:
            self.refusal = (
                "TMUnlimiter 2 keeps this map's blocks in a chunk of its own, and ignores this list"
            )

    def _parts(self) -> list[GbxUnlimiter]:
        from mapksy.generated.gbx.gbx_unlimiter import GbxUnlimiter

        return self._chunks.find_all(GbxUnlimiter)

    def _read_blocks(self, part: GbxUnlimiter) -> None:
        if undecoded := getattr(part, "undecoded", None):
            cause = "TMUnlimiter's blocks follow scripts or models whose layout is not known"
            offset = part._io.base + part._io.size() - len(undecoded)
            raise self._chunks.errors.under(part, ParseError(cause, "undecoded", offset, part._io.name))
        self._entries += (one for one in getattr(part, "blocks", ()) if hasattr(one.body, "name"))

    @property
    def blocks(self) -> list[Any]:
        return [entry.body for entry in self._entries]

    def replace(self, blocks: list[Any]) -> None:
        for entry, block in zip(self._entries, blocks, strict=True):
            entry.body = block

    def update(self, blocks: Moves, is_edited: bool) -> None:
        if is_edited and self.refusal:
            raise WriteError(self.refusal, "blocks")
        if is_edited and all(holder is None for *_, holder in self._tweaks):
            self._unscramble()
        for part, loaded, holder in self._tweaks:
            part.blocks = _moved_records(loaded, ("block_index",), blocks)
            if holder:
                holder.data = _scramble(tree.serialize(part))

    def _unscramble(self) -> None:
        from mapksy.generated.gbx.gbx_unlimiter_scrambled import GbxUnlimiterScrambled

        if holder := self._chunks.find(GbxUnlimiterScrambled):
            try:
                part = tree.parse(type(holder).Content, _scramble(holder.data), self._chunks.limits)
            except ParseError as error:
                raise WriteError(
                    f"TMUnlimiter's tweaks cannot be updated for the edited blocks: {error.cause}", "blocks"
                ) from None
            if not part.is_known:
                raise WriteError(
                    "TMUnlimiter's tweaks cannot be updated for the edited blocks: their layout is not known",
                    "blocks",
                )
            self._tweaks.append((part, part.blocks, holder))
