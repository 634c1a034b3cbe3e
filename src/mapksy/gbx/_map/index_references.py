"""The chunks that refer to blocks and items by their place in a list.

Each keeps what was loaded, and `update` makes the chunk again from that and from `moves`: for each element as it
was loaded, its index now, or None if it was removed.
"""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING, Any

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import N
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_map import GbxMap

if TYPE_CHECKING:
    from mapksy.generated.gbx.gbx_item import GbxItem
    from mapksy.generated.gbx.gbx_unlimiter import GbxUnlimiter
    from mapksy.generated.gbx.gbx_unlimiter_legacy import GbxUnlimiterLegacy
    from mapksy.generated.gbx.gbx_unlimiter_scrambled import GbxUnlimiterScrambled

    _Tweaked = GbxUnlimiterLegacy | GbxUnlimiterScrambled.Content

Moves = list[int | None]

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


class Snapping:
    """What the items of chunk 040 are attached to. An item whose support is removed stays, unattached."""

    def __init__(self, content: GbxItem.ItemsContent) -> None:
        self.content = content
        names = (*_TARGET_COLUMNS, "stacks", "item_targets")
        self.loaded = {name: getattr(content, name) for name in names if hasattr(content, name)}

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


def _scramble(data: bytes) -> bytes:
    """Its own inverse. The formula is in the doc of gbx_unlimiter_scrambled."""
    size = len(data)
    masks = (((size * (2 * size - at)) ^ 0xB3) + at * 3 % 127 for at in range(size))
    return bytes(
        (byte ^ (mask if at % 5 < 2 else ~mask)) & 0xFF
        for at, (byte, mask) in enumerate(zip(data, masks, strict=True))
    )


class Unlimiter:
    """TMUnlimiter 1 keeps tweaks for blocks by index. TMUnlimiter 2 keeps the blocks themselves."""

    def __init__(self, chunks: MapFile) -> None:
        self._entries: list[GbxUnlimiter.PlacedBlock] = []
        self.error: ParseError | None = None
        """Why the blocks of TMUnlimiter 2 cannot be had."""
        self._refusal: str | None = None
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
            self._refusal = (
                "TMUnlimiter 2 keeps this map's blocks in a chunk of its own, and ignores this list"
            )

    def _parts(self) -> list[GbxUnlimiter]:
        from mapksy.generated.gbx.gbx_unlimiter import GbxUnlimiter

        return self._chunks.find_all(GbxUnlimiter)

    def _read_blocks(self, part: GbxUnlimiter) -> None:
        if undecoded := getattr(part, "undecoded", None):
            cause = "TMUnlimiter's blocks follow scripts or models whose layout is not known"
            offset = part._io.base + part._io.size() - len(undecoded)
            raise self._chunks.under(part, ParseError(cause, "undecoded", offset, part._io.name))
        self._entries += (one for one in getattr(part, "blocks", ()) if hasattr(one.body, "name"))

    @property
    def blocks(self) -> list[Any]:
        return [entry.body for entry in self._entries]

    def replace(self, blocks: list[Any]) -> None:
        for entry, block in zip(self._entries, blocks, strict=True):
            entry.body = block

    def update(self, blocks: Moves, is_edited: bool) -> None:
        if is_edited and self._refusal:
            raise WriteError(self._refusal, "blocks")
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
                    f"TMUnlimiter's tweaks cannot follow the blocks: {error.cause}", "blocks"
                ) from None
            if not part.is_known:
                raise WriteError(
                    "TMUnlimiter's tweaks cannot follow the blocks: their layout is not known", "blocks"
                )
            self._tweaks.append((part, part.blocks, holder))
